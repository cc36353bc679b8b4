import { sum } from "./sum.ts";

/** Independent normal components. */
export interface Gaussian {
  readonly family: "gaussian";
  readonly mean: readonly number[];
  readonly variance: readonly number[];
}

export interface Dirichlet {
  readonly family: "dirichlet";
  readonly alphas: readonly number[];
  readonly mean: readonly number[];
  readonly variance: readonly number[];
}

/** A number between `min` and `max`. With both alphas 1, it is uniform. */
export interface Beta {
  readonly family: "beta";
  readonly alphas: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly mean: readonly number[];
  readonly variance: readonly number[];
}

/** A parameter's distribution. Learning keeps it in its family, so it cannot collapse onto a few samples. */
export type Continuous = Gaussian | Dirichlet | Beta;

export type Parameters = ReadonlyMap<string, Continuous>;

export function gaussian(mean: readonly number[], variance: readonly number[]): Gaussian {
  return { family: "gaussian", mean, variance };
}

export function dirichlet(alphas: readonly number[]): Dirichlet {
  const total = sum(alphas);
  const mean = alphas.map((alpha) => alpha / total);
  return { family: "dirichlet", alphas, mean, variance: mean.map((share) => (share * (1 - share)) / (total + 1)) };
}

export function beta(alphas: readonly number[], min: number, max: number): Beta {
  const { mean, variance } = dirichlet(alphas);
  const width = max - min;
  return { family: "beta", alphas, min, max, mean: [min + width * mean[0]], variance: [width * width * variance[0]] };
}

/** A distribution that is sure of `point`. */
export function fixedAt(point: readonly number[]): Gaussian {
  return gaussian(
    point,
    point.map(() => 0),
  );
}

export function isFixed({ variance }: Continuous): boolean {
  return variance.every((spread) => spread === 0);
}
