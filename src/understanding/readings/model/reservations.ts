// What keeps a yes from agreeing to a read-back, whatever the weights say. Logs have too few such cases to teach them.
import { isConcept } from "../../text/word-classes.ts";
import type { Analysis, Word } from "../analysis/analysis.ts";
import { isShown, namesQuestion } from "../analysis/candidates.ts";
import { ASSENT } from "../features/act.ts";
import type { Option } from "./lattice.ts";

const PREPOSITIONS = new Set(["AT", "FOR", "TO", "FROM", "WITH", "PREPOSITION", "EXCEPT"]);
const COURTESIES = new Set(["FILLER", "THANKS", "PLEASE", "VERY"]);

/** "Should I book it?" has words of assent but only asks. A word of the class YES, like "why not?", still agrees. */
function onlyAsks({ words }: Analysis): boolean {
  const agrees = words.some(({ tag, clause }) => tag === "YES" || (ASSENT.has(tag) && !clause.isQuestion));
  return !agrees && words.some(({ clause }) => clause.isQuestion);
}

/** "Right..." has more to come. */
const trailsOff = ({ text }: Analysis): boolean => /(?:\.\.|…)$/.test(text.trimEnd());

/** "Yes, hello?" only answers the phone. */
const greets = ({ cues }: Analysis): boolean => cues.includes("GREET");

const saysSomething = ({ isOffTopic, tag }: Word): boolean =>
  isOffTopic || tag === "OWN" || tag[0] === "@" || (isConcept(tag) && !PREPOSITIONS.has(tag));

/** "Yes, in euros" and "yes, every month" add a fragment that no move accounts for. */
function addsCondition({ words, cues }: Analysis, options: readonly Option[]): boolean {
  const start = words.findIndex(({ tag }) => !ASSENT.has(tag) && tag !== "FILLER");
  if (start <= 0) return false;
  const isExplained = (at: number): boolean => options.some(({ candidate: { from, to } }) => from <= at && at < to);
  const rest = words.filter(({ tag }, at) => at >= start && !isExplained(at) && !COURTESIES.has(tag));
  if (rest[0] !== words[start]) return false;
  if (PREPOSITIONS.has(rest[0].tag))
    return rest.some(saysSomething) && !options.some(({ candidate }) => candidate.from > start);
  // Before a word of thanks, a stray word is praise.
  return !cues.includes("THANKS") && rest.every(({ isOffTopic, tag }) => isOffTopic || tag[0] === "@");
}

const isAgreedBefore = (words: readonly Word[], at: number): boolean =>
  words.slice(0, at).some(({ tag }) => tag === "RIGHT" || tag === "GOOD");

/** "An hour is fine" and "the day is right" begin with one answer of several, and say no yes to the whole. */
function agreesInPart(analysis: Analysis, options: readonly Option[]): boolean {
  const { words, context, cues, task } = analysis;
  if (cues.includes("YES") || cues.includes("PROCEED")) return false;
  const echoed = options.filter(({ move }) => move.type === "answer" && isShown(analysis, move.question, move.value));
  if (context.shown.length < 2 || echoed.length >= context.shown.length) return false;
  const isName = (word: Word): boolean =>
    word.tag[0] !== "@" && task.questions.some((each) => namesQuestion(word, each));
  const part = echoed[0]?.candidate.from ?? words.findIndex(isName);
  return part >= 0 && !isAgreedBefore(words, part);
}

export function hasReservation(analysis: Analysis, options: readonly Option[]): boolean {
  return [onlyAsks, trailsOff, greets, addsCondition, agreesInPart].some((test) => test(analysis, options));
}
