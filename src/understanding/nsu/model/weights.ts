import { CueIndex, type Cues, type Source } from "./cue-index.ts";

/** A log-linear model: each cue has a row of weights, one for each output, and the rows of the cues that hold add up. */
export interface Weights {
  readonly cues: Cues;
  /** Row after row, in multiples of `unit`. A byte each keeps the model small and quick to load. */
  readonly rows: Int8Array;
  readonly unit: number;
}

const MOST_UNITS = 127;

export function quantised(cues: Cues, weights: Float64Array): Weights {
  const unit = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1) / MOST_UNITS;
  return { cues, unit, rows: Int8Array.from(weights, (weight) => Math.round(weight / unit)) };
}

/** `start` plus the given rows of `weights`, each times `scale`. */
export function addRows(
  weights: ArrayLike<number>,
  rows: readonly number[],
  start: readonly number[],
  scale = 1,
): number[] {
  const scores = [...start];
  const width = scores.length;
  for (const row of rows) for (let at = 0; at < width; at++) scores[at] += weights[row * width + at] * scale;
  return scores;
}

/** Gives each output its score for the cues that a source emits, on top of `start`. */
export type Scorer = (source: Source, start: readonly number[]) => number[];

export function scorerOf({ cues, rows, unit }: Weights): Scorer {
  const index = new CueIndex(cues);
  return (source, start) => addRows(rows, index.rowsOf(source), start, unit);
}
