// Doubts that the data has too few cases to teach. They stand whatever the weights say, so such a value is checked.
import type { Candidate } from "../scene/candidates.ts";
import type { QuestionProfile } from "../scene/profile.ts";
import type { Scene } from "../scene/scene.ts";
import { optionsOf, type Parse } from "./search.ts";

/** Likelier than not, and less than the policy goes on with. */
const DOUBTFUL = 0.6;
const REACH = 3;
const GUESSED_FORMS = ["misspelt", "shortened", "learnt"];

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

function trustInValue(scene: Scene, candidate: Candidate): number {
  const { mention, profile } = candidate;
  if (!mention || !profile) return 1;
  if (GUESSED_FORMS.includes(mention.form)) return Math.min(1, mention.mass);
  return countsOther(scene, candidate, profile) || endsOther(scene, candidate, profile) ? DOUBTFUL : 1;
}

/** The share of its probability that a parse keeps. The rest is "not understood". */
export function trustIn(scene: Scene, { path }: Parse): number {
  return optionsOf(path).reduce((trust, { candidate }) => trust * trustInValue(scene, candidate), 1);
}
