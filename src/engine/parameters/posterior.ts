import {
  type Beta,
  beta,
  type Continuous,
  type Dirichlet,
  dirichlet,
  gaussian,
  isFixed,
} from "../../base/continuous.ts";
import { sum } from "../../base/sum.ts";
import type { Point } from "./draws.ts";
import { smoothMeans } from "./quadrature.ts";

/** One observation may shrink a variance this far at most, so that a few lucky points cannot end the learning. */
const LEAST_SHRINKAGE = 0.01;
const LEAST_ALPHA = 1e-3;

/**
 * The member of the prior's family whose shares (proportions that sum to 1) have these means and this total variance.
 */
function withShares(prior: Dirichlet | Beta, shares: readonly number[], variance: number): Continuous {
  const total = sum(shares.map((share) => share * (1 - share))) / variance - 1;
  if (!Number.isFinite(total)) return prior;
  const alphas = shares.map((share) => Math.max(LEAST_ALPHA, share * total));
  return withAlphas(prior, alphas);
}

export function withAlphas(prior: Dirichlet | Beta, alphas: readonly number[]): Continuous {
  return prior.family === "beta" ? beta(alphas, prior.min, prior.max) : dirichlet(alphas);
}

/** The points at which one share is 1. */
export function corners(prior: Dirichlet | Beta): Point[] {
  if (prior.family === "beta") return [[prior.max], [prior.min]];
  return prior.alphas.map((_, corner) => prior.alphas.map((_, i) => (i === corner ? 1 : 0)));
}

/**
 * The closed form for a likelihood that is linear in the shares, given by its value at each corner. The posterior is a
 * mixture with one more count for each share. It is exact if one share was observed, and has exact means otherwise.
 */
export function conjugatePosterior(prior: Dirichlet | Beta, atCorners: readonly number[]): Continuous {
  const { alphas } = prior;
  const weights = alphas.map((alpha, i) => alpha * Math.max(0, atCorners[i]));
  const [evidence, total] = [sum(weights), sum(alphas) + 1];
  if (!(evidence > 0)) return prior;
  const counts = weights.map((weight) => weight / evidence);
  const raised = alphas.map((alpha, i) => alpha + counts[i]);
  if (counts.some((count) => count > 1 - 1e-9)) return withAlphas(prior, raised);
  const within = (alpha: number) => (alpha * (total - alpha)) / (total * total * (total + 1));
  const variances = counts.map((count, i) => {
    return count * within(alphas[i] + 1) + (1 - count) * within(alphas[i]) + (count * (1 - count)) / (total * total);
  });
  const shares = raised.map((alpha) => alpha / total);
  return withShares(prior, shares, sum(variances));
}

function moments(points: readonly Point[], i: number, weights?: ArrayLike<number>): [mean: number, variance: number] {
  // Measured from the first point, so that a narrow distribution far from 0 keeps its precision.
  const origin = points[0][i];
  let [total, first, second] = [0, 0, 0];
  for (let n = 0; n < points.length; n++) {
    const weight = weights ? weights[n] : 1;
    const x = points[n][i] - origin;
    total += weight;
    first += weight * x;
    second += weight * x * x;
  }
  return [origin + first / total, second / total - (first / total) ** 2];
}

/**
 * Assumed-density filtering: the member of the family with the moments of the weighted points. Only the change that the
 * weights make is applied, so the points' own noise does not add up over the turns.
 */
export function weightedPosterior(prior: Continuous, points: readonly Point[], weights: ArrayLike<number>): Continuous {
  if (isFixed(prior)) return prior;
  const mean: number[] = [];
  const variance: number[] = [];
  prior.mean.forEach((priorMean, i) => {
    const [plainMean, plainVariance] = moments(points, i);
    const [weightedMean, weightedVariance] = moments(points, i, weights);
    mean.push(priorMean + weightedMean - plainMean);
    variance.push(
      plainVariance > 0 ? prior.variance[i] * Math.max(LEAST_SHRINKAGE, weightedVariance / plainVariance) : 0,
    );
  });
  if (!mean.every(Number.isFinite)) return prior;
  if (prior.family === "gaussian") return gaussian(mean, variance);
  if (prior.family === "dirichlet") return withShares(prior, mean, sum(variance));
  const width = prior.max - prior.min;
  const share = (mean[0] - prior.min) / width;
  return withShares(prior, [share, 1 - share], (2 * variance[0]) / (width * width));
}

/** As `weightedPosterior`, by quadrature. Undefined if `smoothMeans` fails, or the evidence is too unlikely. */
export function smoothPosterior(prior: Continuous, likelihood: (point: Point) => number): Continuous | undefined {
  const [mean, deviation] = [prior.mean[0], Math.sqrt(prior.variance[0])];
  const [total, first, second] =
    smoothMeans(prior, (point) => {
      const [weight, z] = [likelihood(point), (point[0] - mean) / deviation];
      return [weight, weight * z, weight * z * z];
    }) ?? [];
  if (!(total > 0.1)) return undefined;
  return gaussian([mean + (deviation * first) / total], [prior.variance[0] * (second / total - (first / total) ** 2)]);
}
