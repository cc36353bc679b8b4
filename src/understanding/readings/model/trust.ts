// Doubts that the data has too few cases to teach. They stand whatever the weights say, so such a value is checked.
import { isNoun } from "../../text/word-classes.ts";
import { ASSENT } from "../features/act.ts";
import { type Candidate, namesQuestion } from "../scene/candidates.ts";
import type { Placed } from "../scene/mentions.ts";
import type { QuestionProfile } from "../scene/profile.ts";
import type { Scene } from "../scene/scene.ts";
import { leavesOutItem } from "./items.ts";
import type { Option } from "./lattice.ts";
import { mended } from "./parts.ts";
import { optionsOf, type Parse } from "./search.ts";

/** Likelier than not, and less than the policy goes on with. */
const DOUBTFUL = 0.6;
/** Too little to be checked, for a word that the user would agree to having said. */
const UNLIKELY = 0.25;
const REACH = 3;
const OWNERS = new Set(["MY", "THEIR"]);
const TELLING = new Set(["BE", "WAS", "HAVE"]);
const GUESSED_FORMS = ["misspelt", "shortened", "learnt", "foreign"];

/** "Two weeks" or "three dogs", where the question counts nights. */
function countsOther({ words }: Scene, { to }: Candidate, { sort, words: own }: QuestionProfile): boolean {
  const [next, further] = words.slice(to, Math.min(to + 2, words[to - 1].clause.to));
  if (sort !== "number" || !next) return false;
  if (next.tag === "THAN") return true;
  if (!next.isStrange || further?.tag === "OWN") return false;
  // People are counted under many names.
  return next.tag === "UNIT" || !own.has("PEOPLE");
}

/** "Until the 9th", where the only question for a date asks for no end. */
function endsOther({ words }: Scene, { from }: Candidate, { sort, rivals, words: own }: QuestionProfile): boolean {
  if (sort !== "date" || rivals.length > 0 || own.has("END") || own.has("LEAVE")) return false;
  return words.slice(Math.max(words[from].clause.from, from - REACH), from).some(({ tag }) => tag === "END");
}

/** A return before the departure, whether that is given along with it or was given before. */
function endsTooSoon({ held }: Scene, { value, profile }: Candidate, all: readonly Option[]): boolean {
  if (profile?.sort !== "date" || profile.side !== "LATE" || value === undefined) return false;
  return profile.rivals.some((rival) => {
    const given = all.filter(({ candidate }) => candidate.profile === rival);
    const [start] =
      given.length > 0
        ? given.map(({ move }) => (move.type === "answer" ? move.value : undefined))
        : (held.get(rival.question.id) ?? []);
    return rival.side === "EARLY" && start !== undefined && start !== "any" && start > value;
  });
}

/** In "my current address" an everyday word of the list of accounts describes something else. */
function describesOther({ words, asked }: Scene, { from, to }: Candidate, profile: QuestionProfile): boolean {
  const { clause } = words[from];
  if (profile.sort !== "list" || asked.includes(profile.question.id) || to >= clause.to) return false;
  if (words.slice(from, to).some(({ plainTag }) => plainTag === "UNKNOWN")) return false;
  const next = words[to];
  const isThing = next.isStrange || next.tag === "OWN" || isNoun(next.tag);
  if (!isThing || profile.words.has(next.stem) || profile.words.has(next.tag)) return false;
  // "A cheap place" describes what is wanted. What the user owns or tells of is there already.
  const isOwned = from > clause.from && OWNERS.has(words[from - 1].tag);
  const isSubject = from <= clause.from + 1 && to + 1 < clause.to && TELLING.has(words[to + 1].tag);
  return isOwned || (isSubject && !words.slice(to, clause.to).some(({ tag }) => ASSENT.has(tag)));
}

/** "After ten days" may count from today or from another date, but hardly from the answer that it replaces. */
function hasUnclearStart({ held }: Scene, { form, probability, mass }: Placed, { question }: QuestionProfile): boolean {
  return form === "offset" && probability < mass && held.has(question.id);
}

/** In "with callback", where a question is called that, "callback" is nobody's name. */
function isTasksWord(
  { words, task, asked }: Scene,
  { from, to }: Candidate,
  { sort, question }: QuestionProfile,
): boolean {
  if (sort !== "name" || to - from > 1 || asked.includes(question.id)) return false;
  return task.questions.some((each) => namesQuestion(words[from], each));
}

function trustInValue(scene: Scene, option: Option, all: readonly Option[]): number {
  const { candidate } = option;
  const { mention, profile } = candidate;
  if (!mention || !profile) return 1;
  if (isTasksWord(scene, candidate, profile)) return 0;
  if (describesOther(scene, candidate, profile)) return UNLIKELY;
  const part = mended(scene, option);
  if (part) return part.isSure ? 1 : DOUBTFUL;
  if (GUESSED_FORMS.includes(mention.form)) return Math.min(1, mention.mass);
  const isOdd =
    countsOther(scene, candidate, profile) ||
    endsOther(scene, candidate, profile) ||
    hasUnclearStart(scene, mention, profile) ||
    endsTooSoon(scene, candidate, all);
  return isOdd ? DOUBTFUL : 1;
}

/** The share of its probability that a parse keeps. The rest is "not understood". */
export function trustIn(scene: Scene, { path }: Parse): number {
  const all = optionsOf(path);
  const trust = all.reduce((product, option) => product * trustInValue(scene, option, all), 1);
  return leavesOutItem(scene, all) ? Math.min(trust, DOUBTFUL) : trust;
}
