// Sequential minimal optimisation (Platt, 1999), choosing the pair that most violates optimality.
import { zeros } from "../../../base/numeric.ts";

/** The kernel's values between one point and all the points. */
export type KernelRow = (point: number) => Float32Array;

export interface Problem {
  readonly points: readonly number[];
  /** 1 or -1 for each point. Both occur. */
  readonly signs: readonly number[];
  /** The cost of each point's error. */
  readonly costs: readonly number[];
}

export interface Machine {
  /** The support vectors. */
  readonly points: readonly number[];
  readonly weights: readonly number[];
  readonly bias: number;
}

const TOLERANCE = 1e-3;
const STEPS_PER_POINT = 1000;

export function solve({ points, signs, costs }: Problem, kernel: KernelRow): Machine {
  const count = points.length;
  // Each multiplier times its sign, and what the decision without its bias lacks of the sign.
  const weights = zeros(count);
  const residuals = Float64Array.from(signs);
  const ceilings = signs.map((sign, at) => Math.max(0, sign * costs[at]));
  const floors = signs.map((sign, at) => Math.min(0, sign * costs[at]));
  let bias = 0;
  for (let steps = 0; steps < STEPS_PER_POINT * count; steps++) {
    let [up, down] = [-1, -1];
    for (let at = 0; at < count; at++) {
      if (weights[at] < ceilings[at] - 1e-12 && (up < 0 || residuals[at] > residuals[up])) up = at;
      if (weights[at] > floors[at] + 1e-12 && (down < 0 || residuals[at] < residuals[down])) down = at;
    }
    bias = (residuals[up] + residuals[down]) / 2;
    const gap = residuals[up] - residuals[down];
    if (gap < TOLERANCE) break;
    const [a, b] = [kernel(points[up]), kernel(points[down])];
    const curvature = Math.max(a[points[up]] + b[points[down]] - 2 * a[points[down]], 1e-9);
    const step = Math.min(gap / curvature, ceilings[up] - weights[up], weights[down] - floors[down]);
    weights[up] += step;
    weights[down] -= step;
    for (let at = 0; at < count; at++) residuals[at] -= step * (a[points[at]] - b[points[at]]);
  }
  return {
    points: points.filter((_, at) => weights[at] !== 0),
    weights: weights.filter((weight) => weight !== 0),
    bias,
  };
}

/** Positive for the class of sign 1. `similarities` is the kernel between the case and every point. */
export function decide({ points, weights, bias }: Machine, similarities: Float32Array): number {
  let total = bias;
  for (let at = 0; at < points.length; at++) total += weights[at] * similarities[points[at]];
  return total;
}
