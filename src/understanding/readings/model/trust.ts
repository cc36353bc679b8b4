// Fixed discounts for suspect values, which logs have too few cases to teach. They apply whatever the weights
// say.
import { isNoun } from "../../text/word-classes.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { type Candidate, namesQuestion } from "../analysis/candidates.ts";
import type { PlacedMention } from "../analysis/mentions.ts";
import type { QuestionProfile } from "../analysis/profile.ts";
import { DOUBTFUL } from "../doubtful.ts";
import { ASSENT } from "../features/act.ts";
import type { Option } from "./lattice.ts";
import { leavesOutItem } from "./missing-items.ts";
import { partialCorrectionOf } from "./partial-corrections.ts";
import { optionsOf, type Parse } from "./search.ts";

/** Too low even for a check, which the user might confirm only because they did say the word. */
const UNLIKELY = 0.25;
const REACH = 3;
const OWNERS = new Set(["MY", "THEIR"]);
const TELLING = new Set(["BE", "WAS", "HAVE"]);
const GUESSED_FORMS = ["misspelt", "shortened", "learnt", "foreign"];

/** "Two weeks" or "three dogs", where the question counts nights. */
function countsOther({ words }: Analysis, { to }: Candidate, { sort, words: own }: QuestionProfile): boolean {
  const [next, further] = words.slice(to, Math.min(to + 2, words[to - 1].clause.to));
  if (sort !== "number" || !next) return false;
  if (next.tag === "THAN") return true;
  if (!next.isOffTopic || further?.tag === "OWN") return false;
  // People are counted under many names.
  return next.tag === "UNIT" || !own.has("PEOPLE");
}

/** "Until the 9th", where the only question for a date asks for no end. */
function endsOther({ words }: Analysis, { from }: Candidate, { sort, rivals, words: own }: QuestionProfile): boolean {
  if (sort !== "date" || rivals.length > 0 || own.has("END") || own.has("LEAVE")) return false;
  return words.slice(Math.max(words[from].clause.from, from - REACH), from).some(({ tag }) => tag === "END");
}

/** A return before the departure, whether that is given along with it or was given before. */
function endsTooSoon({ held }: Analysis, { value, profile }: Candidate, all: readonly Option[]): boolean {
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
function describesOther({ words, asked }: Analysis, { from, to }: Candidate, profile: QuestionProfile): boolean {
  const { clause } = words[from];
  if (profile.sort !== "list" || asked.includes(profile.question.id) || to >= clause.to) return false;
  if (words.slice(from, to).some(({ plainTag }) => plainTag === "UNKNOWN")) return false;
  const next = words[to];
  const isThing = next.isOffTopic || next.tag === "OWN" || isNoun(next.tag);
  if (!isThing || profile.words.has(next.stem) || profile.words.has(next.tag)) return false;
  // "A cheap place" describes what is wanted. What the user owns or tells of is there already.
  const isOwned = from > clause.from && OWNERS.has(words[from - 1].tag);
  const isSubject = from <= clause.from + 1 && to + 1 < clause.to && TELLING.has(words[to + 1].tag);
  return isOwned || (isSubject && !words.slice(to, clause.to).some(({ tag }) => ASSENT.has(tag)));
}

/** "After ten days" may count from today or from another date, but hardly from the answer that it replaces. */
function hasUnclearStart(
  { held }: Analysis,
  { form, probability, mass }: PlacedMention,
  { question }: QuestionProfile,
): boolean {
  return form === "offset" && probability < mass && held.has(question.id);
}

/** In "with callback", where a question is called that, "callback" is nobody's name. */
function isTasksWord(
  { words, task, asked }: Analysis,
  { from, to }: Candidate,
  { sort, question }: QuestionProfile,
): boolean {
  if (sort !== "name" || to - from > 1 || asked.includes(question.id)) return false;
  return task.questions.some((each) => namesQuestion(words[from], each));
}

function trustInValue(analysis: Analysis, option: Option, all: readonly Option[]): number {
  const { candidate } = option;
  const { mention, profile } = candidate;
  if (!mention || !profile) return 1;
  if (isTasksWord(analysis, candidate, profile)) return 0;
  if (describesOther(analysis, candidate, profile)) return UNLIKELY;
  const part = partialCorrectionOf(analysis, option);
  if (part) return part.isSure ? 1 : DOUBTFUL;
  if (GUESSED_FORMS.includes(mention.form)) return Math.min(1, mention.mass);
  const isOdd =
    countsOther(analysis, candidate, profile) ||
    endsOther(analysis, candidate, profile) ||
    hasUnclearStart(analysis, mention, profile) ||
    endsTooSoon(analysis, candidate, all);
  return isOdd ? DOUBTFUL : 1;
}

/** The share of its probability that a parse keeps. The rest is "not understood". */
export function trustIn(analysis: Analysis, { path }: Parse): number {
  const all = optionsOf(path);
  const trust = all.reduce((product, option) => product * trustInValue(analysis, option, all), 1);
  return leavesOutItem(analysis, all) ? Math.min(trust, DOUBTFUL) : trust;
}
