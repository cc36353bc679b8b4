// Nearest neighbours as the paper ran TiMBL: the modified value difference metric, weighted by gain ratio.

import { normalised, range } from "../../../base/numeric.ts";
import { sum } from "../../../base/sum.ts";
import { classCounts, scalerOf, type Table } from "../features/table.ts";
import { gainOf } from "./c45.ts";
import type { Learner } from "./learner.ts";
import { partition } from "./tree.ts";

/** A numeric column is cut into this many ranges to find its weight. */
const RANGES = 20;

/** The weighted difference between two values of a column of scaled rows. */
function differenceOf(table: Table, column: number): (a: number, b: number) => number {
  const members = range(table.rows.length);
  if (!table.columns[column].values) {
    const inRange = (at: number) => members.filter((member) => Math.round(table.rows[member][column] * RANGES) === at);
    const { ratio } = gainOf(range(RANGES + 1).map((at) => classCounts(table, inRange(at))));
    return (a, b) => ratio * Math.abs(a - b);
  }
  const parts = partition(table, members, { column }).map((part) => classCounts(table, part));
  const { ratio } = gainOf(parts);
  // Two values are as near as the classes that they go with.
  const profiles = parts.map(normalised);
  const differences = profiles.map((a) =>
    profiles.map((b) => (ratio * sum(a.map((share, at) => Math.abs(share - b[at])))) / 2),
  );
  return (a, b) => differences[a][b];
}

export const memoryBased: Learner = {
  summary: "memory-based: k-NN with the value-difference metric, as TiMBL",
  parameters: { k: { initial: 1, least: 1, most: 100, whole: true } },
  train(table, { settings: { k } }) {
    const scale = scalerOf(table);
    const memory = { ...table, rows: table.rows.map(scale) };
    const differences = table.columns.map((_, column) => differenceOf(memory, column));
    const prior = normalised(classCounts(table));
    return {
      predict(row) {
        const scaled = scale(row);
        const distances = memory.rows.map((stored) => {
          let total = 0;
          for (let at = 0; at < stored.length; at++) total += differences[at](scaled[at], stored[at]);
          return total;
        });
        // k counts distances, not rows: all that are equally near vote, and the commoner class wins a tie.
        const reach = Float64Array.from(new Set(distances)).sort().slice(0, k).at(-1) as number;
        const votes = classCounts(
          table,
          range(distances.length).filter((at) => distances[at] <= reach),
        );
        return normalised(votes.map((count, target) => count + prior[target] / 100));
      },
    };
  },
};
