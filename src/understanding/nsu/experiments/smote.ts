import { argmax, range, topPlaces } from "../../../base/numeric.ts";
import type { Rng } from "../../../base/rng.ts";
import { metricOf, type Row, scalerOf, type Table, withRows } from "../features/table.ts";

const NEIGHBOURS = 5;

function commonest(values: readonly number[]): number {
  return values[argmax(values.map((value) => values.filter((other) => other === value).length))];
}

/**
 * SMOTE (Chawla et al., 2002): fills each class up to the mean class size with made-up rows. Each lies between a real
 * row and a neighbour of its class, and has the nominal values that are commonest around it.
 */
export function smote(table: Table, rng: Rng): Table {
  const scale = scalerOf(table);
  const distance = metricOf(table.columns);
  const present = new Set(table.targets);
  const size = Math.floor(table.rows.length / present.size);
  let result = table;
  for (const target of present) {
    const members = table.rows.filter((_, at) => table.targets[at] === target);
    const scaled = members.map(scale);
    const made = range(Math.max(0, size - members.length)).map((at): Row => {
      const seed = at % members.length;
      const near = topPlaces(
        scaled.map((other) => -distance(scaled[seed], other)),
        NEIGHBOURS + 1,
      ).map((place) => members[place]);
      const [partner, share] = [rng.pick(near.length > 1 ? near.slice(1) : near), rng.uniform()];
      return members[seed].map((value, column) =>
        table.columns[column].values
          ? commonest(near.map((row) => row[column]))
          : value + share * (partner[column] - value),
      );
    });
    result = withRows(
      result,
      made,
      made.map(() => target),
    );
  }
  return result;
}
