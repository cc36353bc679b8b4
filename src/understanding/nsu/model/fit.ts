// Stochastic gradient descent for a log-linear model whose outputs compete across several candidates.

import { softmax, zeros } from "../../../base/numeric.ts";
import type { Rng } from "../../../base/rng.ts";
import { sum } from "../../../base/sum.ts";
import { countOf } from "./cue-index.ts";
import { converted, type Example, type TrainingSet } from "./examples.ts";
import { addRows, quantised, type Weights } from "./weights.ts";

export interface FitOptions {
  readonly outputs: number;
  readonly epochs: number;
  /** The step size, which falls evenly to nothing. */
  readonly rate: number;
  /** The share of cues hidden at each step, so that no decision rests on one cue. */
  readonly dropout: number;
  /** How much every weight shrinks in an epoch, at the full rate. */
  readonly decay: number;
  /** The share of its step that each output but the last passes to the others. It teaches the rare classes too. */
  readonly pooling: number;
  /** The weight of a second loss: that of the choice among the outputs but the last, with the right candidate given. */
  readonly given: number;
  /** How often each of an item's views is drawn. */
  readonly views: readonly number[];
}

/** Dropout takes millions of draws, so it runs on a congruential generator seeded from the Rng. */
function thinner(dropout: number, rng: Rng): (rows: Int32Array) => number[] {
  let state = rng.below(2 ** 31);
  return (rows) => {
    const kept: number[] = [];
    for (let at = 0; at < rows.length; at++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      if ((state >>> 8) / 2 ** 24 >= dropout) kept.push(rows[at]);
    }
    return kept;
  };
}

/** The slope of the log probability of the right cells, for the score of each cell. */
function slopesOf(scores: readonly number[], isRight: (cell: number) => boolean): number[] {
  const predicted = softmax(scores);
  const right = predicted.map((probability, cell) => (isRight(cell) ? probability + Number.EPSILON : 0));
  const mass = sum(right);
  return predicted.map((probability, cell) => right[cell] / mass - probability);
}

/** The same as one more weight for each cue, which counts for all the pooled outputs alike. */
function pooled(slopes: number[], { outputs, pooling }: FitOptions): number[] {
  for (let first = 0; first < slopes.length; first += outputs) {
    const passed = pooling * sum(slopes.slice(first, first + outputs - 1));
    for (let at = first; at < first + outputs - 1; at++) slopes[at] += passed;
  }
  return slopes;
}

function cellSlopes(scores: readonly number[], { output, candidate }: Example<unknown>, options: FitOptions): number[] {
  const { outputs, given } = options;
  const first = candidate * outputs;
  const isRight = (cell: number) => (candidate < 0 ? cell % outputs === output : cell === first + output);
  const slopes = pooled(slopesOf(scores, isRight), options);
  if (given > 0 && candidate >= 0 && output < outputs - 1) {
    const further = slopesOf(scores.slice(first, first + outputs - 1), (at) => at === output);
    for (let at = 0; at < further.length; at++) slopes[first + at] += given * further[at];
  }
  return slopes;
}

function learn(weights: Float64Array, example: Example<number[]>, options: FitOptions, rate: number): void {
  const { outputs } = options;
  const base = addRows(weights, example.shared, zeros(outputs));
  const scores: number[] = [];
  for (const rows of example.candidates) scores.push(...addRows(weights, rows, base));
  const slopes = cellSlopes(scores, example, options);
  const sharedSlopes = zeros(outputs);
  const move = (rows: readonly number[], by: readonly number[], from: number) => {
    for (const row of rows) for (let at = 0; at < outputs; at++) weights[row * outputs + at] += rate * by[from + at];
  };
  example.candidates.forEach((rows, candidate) => {
    move(rows, slopes, candidate * outputs);
    for (let at = 0; at < outputs; at++) sharedSlopes[at] += slopes[candidate * outputs + at];
  });
  move(example.shared, sharedSlopes, 0);
}

/**
 * The weights begin as those of `base`, whose cues must be the set's first, and shrink back towards them.
 * Each further sample gets a bias that is dropped at the end, so that its shares of the outputs do not become the model's.
 */
export function fit(
  { cues, items }: TrainingSet,
  options: FitOptions,
  rng: Rng,
  { base, onProgress }: { base?: Weights; onProgress?: (done: number) => void } = {},
): Weights {
  const { outputs, epochs, rate, dropout, decay } = options;
  // With no cue hidden, the scores would be too large by the share that training hides.
  const shown = 1 - dropout;
  const count = countOf(cues);
  const samples = items.reduce((most, [{ sample = -1 }]) => Math.max(most, sample + 1), 0);
  const prior = new Float64Array((count + samples) * outputs);
  if (base) prior.set(Float64Array.from(base.rows, (units) => (units * base.unit) / shown));
  const weights = prior.slice();
  const thin = thinner(dropout, rng);
  const order = [...items];
  for (let epoch = 0; epoch < epochs; epoch++) {
    const pace = 1 - epoch / epochs;
    for (const views of rng.shuffle(order)) {
      const example = converted(views[rng.weighted(options.views)], thin);
      if (example.sample !== undefined) example.shared.push(count + example.sample);
      learn(weights, example, options, rate * pace * example.weight);
    }
    for (let at = 0; at < weights.length; at++) weights[at] -= decay * pace * (weights[at] - prior[at]);
    onProgress?.((epoch + 1) / epochs);
  }
  return quantised(
    cues,
    weights.subarray(0, count * outputs).map((weight) => weight * shown),
  );
}
