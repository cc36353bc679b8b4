// The features of what an utterance does as a whole.

import { isCue } from "../../text/word-classes.ts";
import type { Mode, Scene } from "../scene/scene.ts";
import { tagAt, wordAt } from "./surroundings.ts";
import { amount, type Emit } from "./templates.ts";

/** Only the first three go with moves about questions, and `inform` needs one. `begin` asks for the task in hand. */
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

/** They count for a reading only if none of its moves explains the word. */
export function wordFeatures(scene: Scene, at: number, emit: Emit): void {
  const { word, tag, negator, continues, isStrange } = scene.words[at];
  const setting = SETTINGS[scene.mode];
  // What is an aside to one task is the business of another, so such words count only where a form is waiting.
  if (!isStrange && tag !== "OWN") emit("word", word);
  if (tag !== "OWN") emit("mode-word", word, setting);
  emit("words", wordAt(scene, at - 1), word, isStrange || scene.words[at - 1]?.isStrange ? setting : undefined);
  if (continues) return;
  emit("word", tag);
  emit("mode-word", tag, setting);
  emit("words", tagAt(scene, at - 1), tag);
  if (isCue(tag)) emit("three-words", tagAt(scene, at - 1), tag, tagAt(scene, at + 1));
  if (!negator) return;
  emit("negated-word", tag, negator);
  emit("negated-word", word);
}

export function utteranceFeatures(scene: Scene, emit: Emit): void {
  const { words, mode } = scene;
  const setting = SETTINGS[mode];
  const cues = scene.cues.slice(0, MOST_CUES);
  const last = words.length - 1;
  emit("mode", "any-stage");
  emit("mode", mode);
  emit("first", wordAt(scene, 0));
  emit("first", tagAt(scene, 0), setting);
  emit("last", wordAt(scene, last));
  emit("last", tagAt(scene, last));
  emit("length", amount(words.length), setting);
  emit("class", scene.fragment, setting);
  if (words.some(({ clause }) => clause.isQuestion))
    emit("question", setting, scene.tokens[last].mark === "?" ? "marked" : "unmarked");
  const rest = words.some(({ isStrange }) => isStrange) ? "with-more" : "alone";
  emit("outline", cues.join("+") || "none", rest);
  emit("outline", cues.join("+") || "none", rest, setting);
  const agrees = scene.cues.some((cue) => ASSENT.has(cue));
  const objects = scene.cues.some((cue) => !ASSENT.has(cue) && !HARMLESS.has(cue));
  emit("stance", `${agrees ? "assent" : "no-assent"}-and-${objects ? "an" : "no"}-objection`, setting);
  emit("stance", `${agrees ? "assent" : "no-assent"}-and-${objects ? "an" : "no"}-objection`, setting, rest);
  for (let second = 1; second < cues.length; second++) {
    for (let first = 0; first < second; first++) emit("cues", cues[first], cues[second]);
  }
}

/** Of a whole reading: what sorts of moves it makes, and how many words that say something it leaves unexplained. */
export function readingFeatures({ mode }: Scene, sorts: readonly string[], unexplained: number, emit: Emit): void {
  for (const sort of sorts) emit("does", sort, mode);
  emit("unexplained", amount(unexplained), sorts.length > 0 ? "with-moves" : "bare", SETTINGS[mode]);
  emit("unexplained", amount(unexplained));
}
