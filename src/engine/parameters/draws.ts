import type { Continuous } from "../../base/continuous.ts";
import { Rng } from "../../base/rng.ts";
import { sum } from "../../base/sum.ts";

/** One value of a parameter: a number for each component. */
export type Point = readonly number[];

function normal(rng: Rng): number {
  return Math.sqrt(-2 * Math.log(1 - rng.uniform())) * Math.cos(2 * Math.PI * rng.uniform());
}

/** Marsaglia and Tsang's method (2000). */
function gamma(shape: number, rng: Rng): number {
  if (shape < 1) return Math.max(Number.MIN_VALUE, gamma(shape + 1, rng) * rng.uniform() ** (1 / shape));
  const d = shape - 1 / 3;
  for (;;) {
    const x = normal(rng);
    const v = (1 + x / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(rng.uniform()) < (x * x) / 2 + d * (1 - v + Math.log(v))) return d * v;
  }
}

export function drawPoint(distribution: Continuous, rng: Rng): Point {
  if (distribution.family === "gaussian") {
    return distribution.mean.map((mean, i) => mean + Math.sqrt(distribution.variance[i]) * normal(rng));
  }
  const gammas = distribution.alphas.map((alpha) => gamma(alpha, rng));
  const total = sum(gammas);
  if (distribution.family === "dirichlet") return gammas.map((value) => value / total);
  return [distribution.min + ((distribution.max - distribution.min) * gammas[0]) / total];
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Standard normal values, from stratified radii and evenly spread angles, in antithetic pairs. */
function spreadNormals(count: number, rng: Rng): Float64Array {
  const pairs = Math.ceil(count / 2);
  const values = new Float64Array(count).map((_, i) => {
    const radius = Math.sqrt(-2 * Math.log(((i >> 1) + 0.5) / pairs));
    return (i % 2 ? -radius : radius) * Math.cos(Math.PI * (((i >> 1) * GOLDEN) % 1));
  });
  return rng.shuffle(values);
}

function seedOf(name: string): number {
  let hash = 0;
  for (let i = 0; i < name.length; i++) hash = (Math.imul(hash, 31) + name.charCodeAt(i)) | 0;
  return hash;
}

/**
 * Equally likely points that stand for a parameter. They depend on its name and distribution alone: parameters are
 * independent of each other, and a restored dialogue gets the same points.
 */
export class Points {
  private readonly known = new WeakMap<Continuous, Map<string, readonly Point[]>>();
  private readonly normals = new Map<string, Float64Array[]>();

  constructor(readonly count: number) {}

  of(name: string, distribution: Continuous): readonly Point[] {
    const byName = this.known.get(distribution) ?? new Map<string, readonly Point[]>();
    const points = byName.get(name) ?? this.make(name, distribution);
    this.known.set(distribution, byName.set(name, points));
    return points;
  }

  private make(name: string, distribution: Continuous): Point[] {
    const rng = Rng.seeded(seedOf(name));
    if (distribution.family === "beta" && distribution.alphas.every((alpha) => alpha === 1)) {
      const step = (distribution.max - distribution.min) / this.count;
      return rng.shuffle(Array.from({ length: this.count }, (_, n) => [distribution.min + (n + 0.5) * step]));
    }
    if (distribution.family !== "gaussian")
      return Array.from({ length: this.count }, () => drawPoint(distribution, rng));
    const key = `${distribution.mean.length} ${name}`;
    const normals = this.normals.get(key) ?? distribution.mean.map(() => spreadNormals(this.count, rng));
    this.normals.set(key, normals);
    const deviations = distribution.variance.map(Math.sqrt);
    return Array.from({ length: this.count }, (_, n) =>
      distribution.mean.map((mean, i) => mean + deviations[i] * normals[i][n]),
    );
  }
}
