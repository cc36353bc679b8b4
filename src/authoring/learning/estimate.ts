import jStat from "jstat";
import { sum } from "../../base/sum.ts";

export interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% confidence interval. Undefined for a single observation. */
  readonly margin: number | undefined;
  readonly count: number;
}

/** By Student's t, from independent observations. */
export function estimate(observations: readonly number[]): Estimate {
  const count = observations.length;
  const mean = sum(observations) / count;
  if (count < 2) return { mean, margin: undefined, count };
  const variance = observations.reduce((total, value) => total + (value - mean) ** 2, 0) / (count - 1);
  return { mean, margin: jStat.studentt.inv(0.975, count - 1) * Math.sqrt(variance / count), count };
}
