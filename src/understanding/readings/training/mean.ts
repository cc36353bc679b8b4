// Runs with different seeds err differently, so their mean is more accurate than any one, and has fewer weights.
import type { NamedWeights } from "../model/packed.ts";

export const RUNS = 3;

type Sums = Record<string, Record<string, number>>;

function addTo(sums: Sums, weights: NamedWeights, scale = 1, least = 0): Sums {
  for (const [feature, row] of Object.entries(weights)) {
    for (const [name, weight] of Object.entries(row)) {
      if (Math.abs(scale * weight) < least) continue;
      sums[feature] ??= {};
      sums[feature][name] = Number(((sums[feature][name] ?? 0) + scale * weight).toFixed(2));
    }
  }
  return sums;
}

/** The mean of the runs' changes, added to `base`. Those under `least` are left out. */
export function meanOf(runs: readonly NamedWeights[], least: number, base: NamedWeights = {}): NamedWeights {
  const sums = runs.reduce((all: Sums, run) => addTo(all, run), {});
  return addTo(addTo({}, base), sums, 1 / runs.length, least);
}
