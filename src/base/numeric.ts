import { sum } from "./sum.ts";

/** The place of the first greatest value. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}

export function softmax(scores: readonly number[]): number[] {
  const most = scores[argmax(scores)];
  return normalised(scores.map((score) => Math.exp(score - most)));
}

/** Scaled to sum to 1. If all are 0, the result is uniform. */
export function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

/** In bits, of counts or probabilities. */
export function entropy(weights: readonly number[]): number {
  const total = sum(weights);
  let bits = 0;
  for (const weight of weights) if (weight > 0) bits -= (weight / total) * Math.log2(weight / total);
  return bits;
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at);
}

export function zeros(count: number): number[] {
  return new Array<number>(count).fill(0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The places of the `count` greatest values, the greatest first. */
export function topPlaces(values: readonly number[], count: number): number[] {
  return range(values.length)
    .sort((a, b) => values[b] - values[a])
    .slice(0, count);
}
