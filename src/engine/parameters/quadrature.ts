import type { Continuous } from "../../base/continuous.ts";
import type { Point } from "./draws.ts";

/** Points with weights that sum to 1. */
interface Quadrature {
  readonly points: readonly Point[];
  readonly weights: readonly number[];
}

// Gauss-Hermite rules for the standard normal, of 4 and of 7 points: each non-negative abscissa with its weight.
const COARSE = [
  [0.7419637843027259, 0.4541241452319315],
  [2.3344142183389773, 0.0458758547680685],
];
const FINE = [
  [0, 0.45714285714285713],
  [1.1544053947399682, 0.2401231786050127],
  [2.366759410734541, 0.030757123967586498],
  [3.7504397177257425, 0.0005482688559722178],
];
const TOLERANCE = 1e-4;

function scaled(rule: readonly number[][], mean: number, deviation: number): Quadrature {
  const points: Point[] = [];
  const weights: number[] = [];
  for (const [x, weight] of rule) {
    for (const side of x === 0 ? [0] : [-x, x]) {
      points.push([mean + deviation * side]);
      weights.push(weight);
    }
  }
  return { points, weights };
}

function average(values: readonly (readonly number[])[], weights: readonly number[]): number[] {
  return values[0].map((_, i) => values.reduce((sum, value, n) => sum + weights[n] * value[i], 0));
}

/**
 * The means of smooth functions of one normal number, from 11 values instead of thousands. Undefined for any other
 * distribution, and if two rules disagree, as they do over a kink or a steep slope.
 */
export function smoothMeans(distribution: Continuous, functions: (point: Point) => number[]): number[] | undefined {
  if (distribution.family !== "gaussian" || distribution.mean.length > 1) return undefined;
  const [coarse, fine] = [COARSE, FINE].map((rule) => {
    const { points, weights } = scaled(rule, distribution.mean[0], Math.sqrt(distribution.variance[0]));
    return average(points.map(functions), weights);
  });
  return fine.every((mean, i) => Math.abs(mean - coarse[i]) <= TOLERANCE) ? fine : undefined;
}
