// Guesses from its words alone whether an utterance would be written with a question mark.

import { memoised } from "../../../base/memoised.ts";
import { range, softmax, zeros } from "../../../base/numeric.ts";
import type { Rng } from "../../../base/rng.ts";
import type { Syntax } from "../../text/syntax.ts";
import { type Analysis, analyse } from "../analysis.ts";
import type { Emit } from "../cues/cue.ts";
import type { MarkGuesser } from "../cues/plain.ts";
import { type CorpusItem, groupOf } from "../item.ts";
import { recognised } from "../recognised.ts";
import { simpleExample, trainingSet } from "./examples.ts";
import { type FitOptions, fit } from "./fit.ts";
import { scorerOf, type Weights } from "./weights.ts";

/** The outputs are "no mark" and "mark". */
export const MARK_OUTPUTS = 2;
const FIT: FitOptions = {
  outputs: MARK_OUTPUTS,
  epochs: 3,
  rate: 0.028,
  dropout: 0,
  decay: 0,
  pooling: 0,
  given: 0,
  views: [1],
};
const FOLDS = 4;
/** A cue is kept if one utterance in so many has it. */
const RAREST = 6000;

function markCues({ tokens, words, core, question, clause, open }: Analysis, emit: Emit): void {
  emit("bias");
  emit("question", question);
  emit("clause", clause);
  emit("form", question, clause, open);
  emit("size", Math.min(words.length, 13));
  emit("last", tokens.at(-1)?.word);
  emit("first two", core[0]?.word, core[1]?.word);
  emit("first three", core[0]?.word, core[1]?.word, core[2]?.word);
  emit("first tags", core[0]?.tag, core[1]?.tag, core[2]?.tag);
  emit("last two", words.at(-2)?.word, words.at(-1)?.word);
  emit("last tags", words.at(-3)?.tag, words.at(-2)?.tag, words.at(-1)?.tag);
  for (let at = 0; at <= words.length; at++) {
    const [before, token] = [words[at - 1], words[at]];
    if (token) emit("word", token.word);
    emit("words", before?.word, token?.word);
    emit("tags", before?.tag, token?.tag);
  }
}

export function markGuesserOf(weights: Weights): MarkGuesser {
  const score = scorerOf(weights);
  // An utterance is asked about once itself, and then as context.
  return memoised((analysis) => softmax(score((emit) => markCues(analysis, emit), zeros(MARK_OUTPUTS)))[1]);
}

export interface TrainedMarks {
  readonly weights: Weights;
  /** A guesser that never saw the item's dialogue, and so is no surer of it than it will be of new ones. */
  readonly guesserFor: (item: CorpusItem) => MarkGuesser;
}

/** Learns from punctuated utterances, which need no labels. */
export function trainMarks(utterances: readonly CorpusItem[], syntax: Syntax, rng: Rng): TrainedMarks {
  const viewsOf = (said: CorpusItem) => [
    simpleExample((emit) => markCues(analyse(recognised(said), syntax), emit), Number(analyse(said, syntax).asks)),
  ];
  const { cues, items } = trainingSet(utterances, viewsOf, utterances.length / RAREST);
  const groups = utterances.map(groupOf);
  const folds = new Map([...new Set(groups)].map((group, at) => [group, at % FOLDS]));
  const without = (fold?: number): Weights =>
    fit({ cues, items: items.filter((_, at) => folds.get(groups[at]) !== fold) }, FIT, rng);
  const weights = without();
  const whole = markGuesserOf(weights);
  // A single dialogue cannot be left out.
  const partial = range(folds.size > 1 ? FOLDS : 0).map((fold) => markGuesserOf(without(fold)));
  return { weights, guesserFor: (item) => partial[folds.get(groupOf(item)) ?? FOLDS] ?? whole };
}
