// What a topic's examples have in common, and what sets them apart from the others'.
import type { Point } from "./space.ts";

const RIDGE = 0.4;
const PASSES = 8;
/** A topic is set against this many of the others' examples, the likest, which keeps the training linear. */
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

export function likestOf(points: readonly Point[], centroid: Float32Array): readonly Point[] {
  if (points.length <= MOST_RIVALS) return points;
  // The letters alone are enough for this, and the cheapest.
  const ranked = points.map((point) => ({ point, likeness: project(point, centroid, 0, point.ends[0]) }));
  return ranked
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_RIVALS)
    .map(({ point }) => point);
}

/**
 * Ridge regression of at least 1 for `own` and at most 0 for `rivals`, by coordinate descent on the dual. A point that is
 * beyond its bound has no say, which leaves the fit to the rivals that are close.
 */
export function discriminantOf(own: readonly Point[], rivals: readonly Point[], size: number): Float32Array {
  const points = [...own, ...rivals];
  const weights = new Float32Array(size);
  const duals = new Float64Array(points.length);
  const order = scattered(points.length);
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

/** Neighbours are alike, and descent is slow if it takes them in turn. Multiples of the golden ratio part them. */
function scattered(count: number): number[] {
  const place = (at: number) => (at * 0.618034) % 1;
  return Array.from({ length: count }, (_, at) => at).sort((a, b) => place(a) - place(b));
}
