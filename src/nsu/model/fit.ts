// Stochastic gradient descent for a log-linear model whose outputs compete across several candidates.

import type { Rng } from "../../base/rng.ts";
import { sum } from "../../base/sum.ts";
import { softmax, zeros } from "../numeric.ts";
import { addRows, HUNDREDTHS } from "./weights.ts";

/** One view of an item. Its cells are the pairs of a candidate and an output, and one softmax spans them all. */
export interface Example {
  /** The rows of the cues that hold for every candidate. */
  readonly shared: readonly number[];
  readonly candidates: readonly (readonly number[])[];
  readonly output: number;
  /** The right candidate, or -1 if any will do. */
  readonly candidate: number;
  readonly weight: number;
}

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
}

/** Dropout takes millions of draws, so it runs on a congruential generator seeded from the Rng. */
function thinner(dropout: number, rng: Rng): (rows: readonly number[]) => number[] {
  let state = rng.below(2 ** 31);
  return (rows) =>
    rows.filter(() => {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      return (state >>> 8) / 2 ** 24 >= dropout;
    });
}

/** The slope of the log probability of the right cells, for the score of each cell. */
function slopesOf(scores: readonly number[], { output, candidate }: Example, outputs: number): number[] {
  const isRight = (cell: number) =>
    cell % outputs === output && (candidate < 0 || Math.floor(cell / outputs) === candidate);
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

function learn(weights: Float64Array, example: Example, options: FitOptions, rate: number): void {
  const { outputs } = options;
  const base = addRows(weights, example.shared, zeros(outputs));
  const scores: number[] = [];
  for (const rows of example.candidates) scores.push(...addRows(weights, rows, base));
  const slopes = pooled(slopesOf(scores, example, outputs), options);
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
 * The weights, in hundredths. They begin as `start`, and shrink back towards it.
 * Each of `items` lists its views, of which an epoch draws one.
 */
export function fit(
  items: readonly (readonly Example[])[],
  start: readonly number[],
  options: FitOptions,
  rng: Rng,
  onProgress?: (done: number) => void,
): number[] {
  const { epochs, rate, dropout, decay } = options;
  // With no cue hidden, the scores would be too large by the share that training hides.
  const unit = (1 - dropout) * HUNDREDTHS;
  const prior = Float64Array.from(start, (weight) => weight / unit);
  const weights = prior.slice();
  const thin = thinner(dropout, rng);
  const order = [...items];
  for (let epoch = 0; epoch < epochs; epoch++) {
    const pace = 1 - epoch / epochs;
    for (const views of rng.shuffle(order)) {
      const view = rng.pick(views);
      const example = { ...view, shared: thin(view.shared), candidates: view.candidates.map(thin) };
      learn(weights, example, options, rate * pace * view.weight);
    }
    for (let at = 0; at < weights.length; at++) weights[at] -= decay * pace * (weights[at] - prior[at]);
    onProgress?.((epoch + 1) / epochs);
  }
  return Array.from(weights, (weight) => Math.round(weight * unit) | 0);
}
