import type { Point } from "./space.ts";

/** For a text, how like the likest example of each topic it is, in letters and pairs of words. */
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
  const likeness = new Float32Array(owners.length);
  return ({ axes, values, ends }) => {
    likeness.fill(0);
    for (let at = 0; at < ends[1]; at++)
      for (const { example, value } of postings.get(axes[at]) ?? []) likeness[example] += value * values[at];
    const likest = new Float32Array(topics.length);
    for (let at = 0; at < owners.length; at++) likest[owners[at]] = Math.max(likest[owners[at]], likeness[at]);
    return likest;
  };
}
