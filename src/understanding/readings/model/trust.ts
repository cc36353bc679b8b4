// Doubts that the data has too few cases to teach. They stand whatever the weights say, so such a value is checked.
import { type Candidate, namesQuestion } from "../scene/candidates.ts";
import type { QuestionProfile } from "../scene/profile.ts";
import type { Scene } from "../scene/scene.ts";
import { optionsOf, type Parse } from "./search.ts";

/** Likelier than not, and less than the policy goes on with. */
const DOUBTFUL = 0.6;
const REACH = 3;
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

/** A return before the departure, which the utterance leaves as it is. */
function endsTooSoon({ held }: Scene, { value, profile }: Candidate, others: readonly Candidate[]): boolean {
  if (profile?.sort !== "date" || profile.side !== "LATE" || value === undefined) return false;
  return profile.rivals.some((rival) => {
    const [start] = held.get(rival.question.id) ?? [];
    return (
      rival.side === "EARLY" && start !== "any" && start > value && !others.some((other) => other.profile === rival)
    );
  });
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

function trustInValue(scene: Scene, candidate: Candidate, all: readonly Candidate[]): number {
  const { mention, profile } = candidate;
  if (!mention || !profile) return 1;
  if (isTasksWord(scene, candidate, profile)) return 0;
  if (GUESSED_FORMS.includes(mention.form)) return Math.min(1, mention.mass);
  const isOdd =
    countsOther(scene, candidate, profile) ||
    endsOther(scene, candidate, profile) ||
    endsTooSoon(scene, candidate, all);
  return isOdd ? DOUBTFUL : 1;
}

/** The share of its probability that a parse keeps. The rest is "not understood". */
export function trustIn(scene: Scene, { path }: Parse): number {
  const all = optionsOf(path).map(({ candidate }) => candidate);
  return all.reduce((trust, candidate) => trust * trustInValue(scene, candidate, all), 1);
}
