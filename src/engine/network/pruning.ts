import type { Network } from "./network.ts";
import type { Outcomes, Variable } from "./variable.ts";

/** Keeps rounding from deciding on which side of a threshold a probability falls. */
export const EPSILON = 1e-9;
export const RARE = 0.01 - EPSILON;
const MOST_DROPPED = 0.05 + EPSILON;

/** The probability up to which values are dropped: rare ones, smallest first and equals together. 0 if none is. */
export function pruningThreshold({ probabilities }: Variable<unknown>): number {
  if (!probabilities.some((probability) => probability < RARE)) return 0;
  const rare = Float64Array.from(probabilities.filter((probability) => probability < RARE)).sort();
  let [threshold, mass] = [0, 0];
  for (let i = 0; i < rare.length; i++) {
    mass += rare[i];
    if (mass > MOST_DROPPED) break;
    if (i + 1 === rare.length || rare[i + 1] > rare[i] * (1 + EPSILON)) threshold = rare[i];
  }
  return threshold;
}

/** Where the variable has a dropped value, it is drawn again from the others. No other variable changes. */
export function pruned<T>(network: Network, variable: Variable<T>, threshold: number): Variable<T> {
  const kept = variable.outcomes().filter(([, probability]) => probability > threshold);
  const mass = kept.reduce((sum, [, probability]) => sum + probability, 0);
  const again: Outcomes<T> = kept.map(([value, probability]) => [value, probability / mass]);
  const staying = new Set(kept.map(([value]) => value));
  return network.draw(variable, (value): Outcomes<T> => (staying.has(value) ? [[value, 1]] : again));
}

/** The likelihood that rules out the dropped values, and with them all that depends on them. */
export function survival<T>(variable: Variable<T>, threshold: number): Variable<number> {
  const dropped = new Set(variable.values.filter((_, i) => variable.probabilities[i] <= threshold));
  return variable.map((value) => (dropped.has(value) ? 0 : 1));
}
