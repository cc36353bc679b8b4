import type { Continuous } from "../../base/continuous.ts";
import { sum } from "../../base/sum.ts";

/** One component of a parameter. */
export interface Density {
  readonly mean: number;
  readonly deviation: number;
  /** The range that is worth drawing. */
  readonly from: number;
  readonly to: number;
  /** The logarithm of the density, up to a constant. */
  logAt(x: number): number;
}

const DEVIATIONS = 3.5;

export function densityOf(parameter: Continuous, component: number): Density {
  const mean = parameter.mean[component];
  const deviation = Math.sqrt(parameter.variance[component]);
  if (parameter.family === "gaussian") {
    const reach = DEVIATIONS * deviation || 1;
    return {
      mean,
      deviation,
      from: mean - reach,
      to: mean + reach,
      logAt: (x) => -(((x - mean) / deviation) ** 2) / 2,
    };
  }
  // A Dirichlet's component has a beta distribution: its own count against all the others.
  const a = parameter.alphas[component];
  const b = sum(parameter.alphas) - a;
  const [from, to] = parameter.family === "beta" ? [parameter.min, parameter.max] : [0, 1];
  return { mean, deviation, from, to, logAt: (x) => (a - 1) * Math.log(x - from) + (b - 1) * Math.log(to - x) };
}

/** The share of the mass in each of `count` equal slices of a range. */
export function slices({ mean, deviation, logAt }: Density, from: number, to: number, count: number): number[] {
  const width = (to - from) / count;
  const logs = Array.from({ length: count }, (_, i) =>
    deviation > 0 ? logAt(from + (i + 0.5) * width) : Number(Math.floor((mean - from) / width) === i) * 1000,
  );
  const top = Math.max(...logs);
  const heights = logs.map((log) => Math.exp(log - top));
  const total = sum(heights);
  return heights.map((height) => height / total);
}
