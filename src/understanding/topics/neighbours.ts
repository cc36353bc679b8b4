import type { Point } from "./space.ts";

/** For a text, its similarity to the nearest example of each topic, by letters and word pairs. */
export function neighboursAmong(topics: readonly (readonly Point[])[]): (point: Point) => Float32Array {
  const owners = topics.flatMap((points, topic) => points.map(() => topic));
  const postings = new Map<number, { example: number; value: number }[]>();
  for (const [example, { axes, values, ends }] of topics.flat().entries()) {
    for (let at = 0; at < ends[1]; at++) {
      const list = postings.get(axes[at]) ?? [];
      list.push({ example, value: values[at] });
      postings.set(axes[at], list);
    }
  }
  const similarity = new Float32Array(owners.length);
  return ({ axes, values, ends }) => {
    similarity.fill(0);
    for (let at = 0; at < ends[1]; at++)
      for (const { example, value } of postings.get(axes[at]) ?? []) similarity[example] += value * values[at];
    const nearest = new Float32Array(topics.length);
    for (let at = 0; at < owners.length; at++) nearest[owners[at]] = Math.max(nearest[owners[at]], similarity[at]);
    return nearest;
  };
}
