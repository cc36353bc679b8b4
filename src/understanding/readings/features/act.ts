// The features of what an utterance does as a whole.

import { isCue } from "../../text/word-classes.ts";
import type { Analysis, Mode } from "../analysis/analysis.ts";
import { tagAt, wordAt } from "./surroundings.ts";
import { amount, type Emit } from "./templates.ts";

/** Only the first three can come with moves, and `inform` must. `begin` asks for the task that is in focus. */
export const ACTS = [
  "inform",
  "yes",
  "no",
  "unclear",
  "doubt",
  "other",
  "begin",
  "repeat",
  "help",
  "why",
  "pause",
  "skip",
  "undo",
  "cancel",
  "restart",
  "handover",
  "greet",
  "thanks",
  "bye",
] as const;
export type Act = (typeof ACTS)[number];
export const ACTS_WITH_MOVES = 3;

/** Coarser groups of modes, which share their weights. */
const SETTINGS: Readonly<Record<Mode, string>> = {
  check: "polar",
  "read-back": "polar",
  "yes-no": "polar",
  proposal: "open",
  question: "asking",
  opening: "open",
  statement: "open",
  done: "open",
  idle: "idle",
};
const MOST_CUES = 6;
export const ASSENT = new Set(["YES", "RIGHT", "GOOD", "OK", "PROCEED"]);
const HARMLESS = new Set(["THANKS", "BYE", "GREET", "THINK"]);

/** The features of one word. They count for a reading only if none of its moves covers the word. */
export function wordFeatures(analysis: Analysis, at: number, emit: Emit): void {
  const { word, tag, negator, continues, isOffTopic } = analysis.words[at];
  const setting = SETTINGS[analysis.mode];
  // A word that is off topic in one task is on topic in another, so it counts only together with the setting.
  if (!isOffTopic && tag !== "OWN") emit("word", word);
  if (tag !== "OWN") emit("mode-word", word, setting);
  emit("words", wordAt(analysis, at - 1), word, isOffTopic || analysis.words[at - 1]?.isOffTopic ? setting : undefined);
  if (continues) return;
  emit("word", tag);
  emit("mode-word", tag, setting);
  emit("words", tagAt(analysis, at - 1), tag);
  if (isCue(tag)) emit("three-words", tagAt(analysis, at - 1), tag, tagAt(analysis, at + 1));
  if (!negator) return;
  emit("negated-word", tag, negator);
  emit("negated-word", word);
}

export function utteranceFeatures(analysis: Analysis, emit: Emit): void {
  const { words, mode } = analysis;
  const setting = SETTINGS[mode];
  const cues = analysis.cues.slice(0, MOST_CUES);
  const last = words.length - 1;
  emit("mode", "any-stage");
  emit("mode", mode);
  emit("first", wordAt(analysis, 0));
  emit("first", tagAt(analysis, 0), setting);
  emit("last", wordAt(analysis, last));
  emit("last", tagAt(analysis, last));
  emit("length", amount(words.length), setting);
  emit("class", analysis.fragment, setting);
  if (words.some(({ clause }) => clause.isQuestion))
    emit("question", setting, analysis.tokens[last].mark === "?" ? "marked" : "unmarked");
  const rest = words.some(({ isOffTopic }) => isOffTopic) ? "with-more" : "alone";
  emit("outline", cues.join("+") || "none", rest);
  emit("outline", cues.join("+") || "none", rest, setting);
  const agrees = analysis.cues.some((cue) => ASSENT.has(cue));
  const objects = analysis.cues.some((cue) => !ASSENT.has(cue) && !HARMLESS.has(cue));
  emit("stance", `${agrees ? "assent" : "no-assent"}-and-${objects ? "an" : "no"}-objection`, setting);
  emit("stance", `${agrees ? "assent" : "no-assent"}-and-${objects ? "an" : "no"}-objection`, setting, rest);
  for (let second = 1; second < cues.length; second++) {
    for (let first = 0; first < second; first++) emit("cues", cues[first], cues[second]);
  }
}

/** The features of a whole reading: its sorts of move, and how many content words no move covers. */
export function readingFeatures({ mode }: Analysis, sorts: readonly string[], unexplained: number, emit: Emit): void {
  for (const sort of sorts) emit("does", sort, mode);
  emit("unexplained", amount(unexplained), sorts.length > 0 ? "with-moves" : "bare", SETTINGS[mode]);
  emit("unexplained", amount(unexplained));
}
