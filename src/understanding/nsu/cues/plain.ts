// The further cues of the classifier for plain text: that without capitals, punctuation or marks of pitch.

import { CONTENT } from "../../text/tags.ts";
import type { Analysis } from "../analysis.ts";
import { type Item, WINDOW } from "../item.ts";
import { antecedentCues } from "./antecedent.ts";
import { type Emit, type LabelCues, WORDS_READ } from "./cue.ts";
import type { Scene } from "./scene.ts";
import { utteranceCues } from "./utterance.ts";

/** The probability that an utterance has lost a question mark. */
export type MarkGuesser = (analysis: Analysis) => number;

/** A cue for each step lets a weighted sum follow the probability smoothly. */
const STEPS = [0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.5, 0.7, 0.9];
/** Few utterances are questions, so one with this probability stands out. */
const LIKELY = 0.3;

/** Whether nothing would show a question. `rising: false` says that a rise would have been marked. */
export function isPlain({ rising, context }: Item, scene: Scene): boolean {
  return (
    scene.every(({ analysis }) => !analysis.punctuated && !analysis.asks) &&
    rising === undefined &&
    context.slice(-WINDOW).every((said) => said.rising === undefined)
  );
}

function stepCues(kind: string, probability: number, emit: Emit): void {
  for (let step = 1; step <= STEPS.length; step++) emit(kind, probability > STEPS[step - 1] ? step : -step);
}

function questionCues(scene: Scene, distance: number, guessMark: MarkGuesser, emit: Emit): void {
  const { analysis, own } = scene[distance];
  const { words, core } = scene[0].analysis;
  const mark = guessMark(analysis);
  stepCues("a mark", mark, emit);
  emit("a mark+first tag", STEPS.filter((step) => step < mark).length >> 1, words[0]?.tag, core.length > 0);
  const rival = Math.max(...scene.map((turn, at) => (turn.own || at === distance ? 0 : guessMark(turn.analysis))));
  emit("rival mark", mark > rival, mark > LIKELY, rival > LIKELY, own);
  const functionWords = analysis.words.slice(0, WORDS_READ).filter(({ tag }) => !CONTENT.has(tag));
  for (const word of new Set(functionWords.map(({ word }) => word))) emit("a word", word);
}

export function plainCues(guessMark: MarkGuesser): LabelCues {
  return {
    utterance(scene, emit) {
      utteranceCues(scene, emit);
      stepCues("mark", guessMark(scene[0].analysis), emit);
    },
    antecedent(scene, distance, emit) {
      antecedentCues(scene, distance, emit);
      if (scene[distance]) questionCues(scene, distance, guessMark, emit);
    },
  };
}
