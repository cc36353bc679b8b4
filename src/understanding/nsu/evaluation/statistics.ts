import jStat from "jstat";
import { mean } from "../../../base/numeric.ts";
import { sum } from "../../../base/sum.ts";
import { accuracyOf, type Outcome } from "./scores.ts";

/** Student's two-sided test of whether paired scores differ. */
export function pairedTTest(
  first: readonly number[],
  second: readonly number[],
): { difference: number; t: number; degrees: number; p: number } {
  const differences = first.map((score, at) => score - second[at]);
  const difference = mean(differences);
  const degrees = differences.length - 1;
  const variance = sum(differences.map((value) => (value - difference) ** 2)) / degrees;
  const t = difference === 0 ? 0 : difference / Math.sqrt(variance / differences.length);
  return { difference, t, degrees, p: Number.isFinite(t) ? 2 * jStat.studentt.cdf(-Math.abs(t), degrees) : 0 };
}

/** Cohen's kappa: the agreement of two labellings, beyond what their shares of the labels would give by chance. */
export function kappa(pairs: readonly Outcome[]): number {
  const share = (side: keyof Outcome, label: string) =>
    pairs.filter((pair) => pair[side] === label).length / pairs.length;
  const chance = sum(
    [...new Set(pairs.map(({ truth }) => truth))].map((label) => share("truth", label) * share("guess", label)),
  );
  return chance === 1 ? 1 : (accuracyOf(pairs) - chance) / (1 - chance);
}
