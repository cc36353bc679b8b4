// The further features of the classifier for plain text: that without capitals, punctuation or marks of pitch.
import { type Item, WINDOW } from "../item.ts";
import { CONTENT } from "../text/lexicon.ts";
import type { Token } from "../text/tokens.ts";
import { antecedentCues, type Emit, type LabelCues, utteranceCues } from "./cues.ts";
import type { MarkGuesser } from "./question-marks.ts";
import type { Scene } from "./scene.ts";

/** A cue for each step lets a weighted sum follow the probability smoothly. */
const STEPS = [0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.5, 0.7, 0.9];
const WORDS_READ = 12;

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

/** The longest run of words that both have, and how many words of `earlier` follow it. */
function longestRun(later: readonly Token[], earlier: readonly Token[]): { length: number; after: number } {
  let run = { length: 0, after: 0 };
  for (let from = 0; from < Math.min(later.length, WORDS_READ); from++) {
    for (let at = 0; at < earlier.length; at++) {
      let length = 0;
      while (from + length < later.length && later[from + length].word === earlier[at + length]?.word) length++;
      if (length > run.length) run = { length, after: earlier.length - at - length };
    }
  }
  return run;
}

function wordingCues(scene: Scene, distance: number, emit: Emit): void {
  const { analysis, act, shared } = scene[distance];
  const { core, lead, tags } = scene[0].analysis;
  const functionWords = analysis.words.slice(0, WORDS_READ).filter(({ tag }) => !CONTENT.has(tag));
  for (const word of new Set(functionWords.map(({ word }) => word))) emit("a word", word);
  if (core.length === 0) return;
  const { length, after } = longestRun(core, analysis.core);
  emit("run", `${Math.min(length, 3)} ${length === core.length} ${analysis.question !== "none"}`);
  if (length > 0) emit("after run", Math.min(after, 3));
  const [last, earlier] = [core.at(-1), analysis.core.at(-1)];
  emit("parallel ends", `${earlier?.tag === last?.tag} ${earlier?.word === last?.word} ${lead[0]?.tag}`);
  emit("negations", `${analysis.tags.has("not")} ${tags.has("not")} ${tags.has("no")} ${shared > 0}`);
  emit("a act+first tag", `${act} ${core[0].tag}`);
}

export function plainCues(guessMark: MarkGuesser): LabelCues {
  return {
    utterance(scene, emit) {
      utteranceCues(scene, emit);
      stepCues("mark", guessMark(scene[0].analysis), emit);
    },
    antecedent(scene, distance, emit) {
      antecedentCues(scene, distance, emit);
      if (!scene[distance]) return;
      stepCues("a mark", guessMark(scene[distance].analysis), emit);
      wordingCues(scene, distance, emit);
    },
  };
}
