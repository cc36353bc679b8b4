// What a topic's examples have in common, and what sets them apart from the others'.
import type { Point } from "./space.ts";

const RIDGE = 0.4;
const PASSES = 8;
/**
 * A topic is trained against only this many of the others' examples, the nearest, so that training takes linear time.
 */
const MOST_RIVALS = 160;

export function project({ axes, values }: Point, onto: Float32Array, from = 0, to = axes.length): number {
  let total = 0;
  for (let at = from; at < to; at++) total += values[at] * onto[axes[at]];
  return total;
}

function add({ axes, values }: Point, factor: number, onto: Float32Array): void {
  for (let at = 0; at < axes.length; at++) onto[axes[at]] += factor * values[at];
}

export function centroidOf(points: readonly Point[], size: number): Float32Array {
  const centroid = new Float32Array(size);
  for (const point of points) add(point, 1 / points.length, centroid);
  return centroid;
}

export function nearestTo(points: readonly Point[], centroid: Float32Array): readonly Point[] {
  if (points.length <= MOST_RIVALS) return points;
  // The letters alone are enough for this, and the cheapest.
  const ranked = points.map((point) => ({ point, similarity: project(point, centroid, 0, point.ends[0]) }));
  return ranked
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MOST_RIVALS)
    .map(({ point }) => point);
}

/**
 * Ridge regression with targets of at least 1 for `own` and at most 0 for `rivals`, by coordinate descent on the dual.
 * A point that meets its target has no effect, so only close rivals shape the fit.
 */
export function discriminantOf(own: readonly Point[], rivals: readonly Point[], size: number): Float32Array {
  const points = [...own, ...rivals];
  const weights = new Float32Array(size);
  const duals = new Float64Array(points.length);
  const order = shuffledOrder(points.length);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const at of order) {
      const isOwn = at < own.length;
      const free = (Number(isOwn) - project(points[at], weights) - RIDGE * duals[at]) / (1 + RIDGE);
      const step = isOwn ? Math.max(free, -duals[at]) : Math.min(free, -duals[at]);
      if (step === 0) continue;
      duals[at] += step;
      add(points[at], step, weights);
    }
    order.reverse();
  }
  return weights;
}

/** A fixed shuffle by the golden ratio. Adjacent examples are alike, and descent is slow if it takes them in order. */
function shuffledOrder(count: number): number[] {
  const place = (at: number) => (at * 0.618034) % 1;
  return Array.from({ length: count }, (_, at) => at).sort((a, b) => place(a) - place(b));
}
