// Guesses from its words alone whether an utterance would be written with a question mark.
import type { Rng } from "../../base/rng.ts";
import { type CorpusItem, groupOf } from "../item.ts";
import { range, softmax, zeros } from "../numeric.ts";
import { type Analysis, analyse } from "../text/analysis.ts";
import { recognised } from "../text/recognised.ts";
import type { Token } from "../text/tokens.ts";
import { type Emit, tagsOf } from "./cues.ts";
import { type FitOptions, fit } from "./fit.ts";
import { CueIndex, commonCues, countOf, scorerOf, type Weights } from "./weights.ts";

/** The outputs are "no mark" and "mark". */
export const MARK_OUTPUTS = 2;
const FIT: FitOptions = { outputs: MARK_OUTPUTS, epochs: 3, rate: 0.028, dropout: 0, decay: 0, pooling: 0 };
const FOLDS = 4;
/** A cue is kept if one utterance in so many has it. */
const RAREST = 6000;

const wordsOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(" ");

function markCues({ tokens, words, core, question, clause, open }: Analysis, emit: Emit): void {
  emit("bias", "");
  emit("question", question);
  emit("clause", clause);
  emit("form", `${question} ${clause} ${open}`);
  emit("size", Math.min(words.length, 13));
  emit("last", tokens.at(-1)?.word ?? "");
  emit("first two", wordsOf(core.slice(0, 2)));
  emit("first three", wordsOf(core.slice(0, 3)));
  emit("first tags", tagsOf(core.slice(0, 3)));
  emit("last two", wordsOf(words.slice(-2)));
  emit("last tags", tagsOf(words.slice(-3)));
  for (let at = 0; at <= words.length; at++) {
    const [before, token] = [words[at - 1], words[at]];
    if (token) emit("word", token.word);
    emit("words", `${before?.word ?? ""} ${token?.word ?? ""}`);
    emit("tags", `${before?.tag ?? ""} ${token?.tag ?? ""}`);
  }
}

/** The probability of a question mark. */
export type MarkGuesser = (analysis: Analysis) => number;

export function markGuesserOf(weights: Weights): MarkGuesser {
  const score = scorerOf(weights);
  // An utterance is asked about once itself, and then as context.
  const guesses = new WeakMap<Analysis, number>();
  return (analysis) => {
    const guess = guesses.get(analysis) ?? softmax(score((emit) => markCues(analysis, emit), zeros(MARK_OUTPUTS)))[1];
    guesses.set(analysis, guess);
    return guess;
  };
}

export interface TrainedMarks {
  readonly weights: Weights;
  /** A guesser that never saw the item's dialogue, and so is no surer of it than it will be of new ones. */
  readonly guesserFor: (item: CorpusItem) => MarkGuesser;
}

/** Learns from punctuated utterances, which need no labels. */
export function trainMarks(utterances: readonly CorpusItem[], rng: Rng): TrainedMarks {
  const sources = utterances.map((said) => (emit: Emit) => markCues(analyse(recognised(said)), emit));
  const cues = commonCues(sources, utterances.length / RAREST);
  const index = new CueIndex(cues);
  const examples = utterances.map((said, at) => {
    const output = Number(analyse(said).asks);
    return [{ shared: index.rowsOf(sources[at]), candidates: [[]], output, candidate: 0, weight: 1 }];
  });
  const groups = utterances.map(groupOf);
  const folds = new Map([...new Set(groups)].map((group, at) => [group, at % FOLDS]));
  const without = (fold?: number): Weights => {
    const kept = examples.filter((_, at) => folds.get(groups[at]) !== fold);
    return { cues, rows: fit(kept, zeros(countOf(cues) * MARK_OUTPUTS), FIT, rng) };
  };
  const weights = without();
  const whole = markGuesserOf(weights);
  // A single dialogue cannot be left out.
  const partial = range(folds.size > 1 ? FOLDS : 0).map((fold) => markGuesserOf(without(fold)));
  return { weights, guesserFor: (item) => partial[folds.get(groupOf(item)) ?? FOLDS] ?? whole };
}
