import type { Network } from "./network.ts";
import { identity } from "./node.ts";
import type { Variable } from "./variable.ts";

/** The most probability that a variable may lose at one time. */
const NEGLIGIBLE = 1e-12;

/**
 * The variable without its least likely values beyond `size`, as far as their total is negligible. The likeliest value
 * takes their place, so no other variable changes.
 */
export function truncated<T>(network: Network, variable: Variable<T>, size: number): Variable<T> {
  const { values, probabilities } = variable;
  const unlikeliestFirst = identity(values.length).toSorted((a, b) => probabilities[a] - probabilities[b]);
  const dropped = new Set<T>();
  let mass = 0;
  for (const position of unlikeliestFirst.slice(0, -size)) {
    if (mass + probabilities[position] > NEGLIGIBLE) break;
    mass += probabilities[position];
    dropped.add(values[position]);
  }
  if (dropped.size === 0) return variable;
  network.dropped += mass;
  const likeliest = variable.likeliest();
  return variable.map((value) => (dropped.has(value) ? likeliest : value));
}
