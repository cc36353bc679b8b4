import { zeros } from "../../../base/numeric.ts";
import type { Column } from "./feature.ts";

export type Row = readonly number[];

/** What every learner trains on. */
export interface Table {
  readonly columns: readonly Column[];
  readonly classes: readonly string[];
  readonly rows: readonly Row[];
  /** For each row, the place of its class. */
  readonly targets: readonly number[];
}

/** How many of the rows at `members` each class has. */
export function classCounts({ classes, targets }: Table, members: Iterable<number> = targets.keys()): number[] {
  const counts = zeros(classes.length);
  for (const member of members) counts[targets[member]]++;
  return counts;
}

export function withRows(table: Table, rows: readonly Row[], targets: readonly number[]): Table {
  return { ...table, rows: [...table.rows, ...rows], targets: [...table.targets, ...targets] };
}

/** Maps each numeric column's range in the table onto 0 to 1, and leaves the nominal ones alone. */
export function scalerOf({ columns, rows }: Table): (row: Row) => Row {
  const ranges = columns.map(({ values }, at) => {
    if (values) return { low: 0, width: 1 };
    const low = rows.reduce((least, row) => Math.min(least, row[at]), Infinity);
    return { low, width: rows.reduce((most, row) => Math.max(most, row[at] - low), 0) || 1 };
  });
  return (row) => row.map((value, at) => (value - ranges[at].low) / ranges[at].width);
}

/** The squared distance of two scaled rows, as if each nominal column of more than two values were one-hot. */
export function metricOf(columns: readonly Column[]): (a: Row, b: Row) => number {
  const mismatch = columns.map(({ values }) => (!values ? 0 : values.length > 2 ? 2 : 1));
  return (a, b) => {
    let total = 0;
    for (let at = 0; at < mismatch.length; at++) {
      const gap = a[at] - b[at];
      if (gap !== 0) total += mismatch[at] || gap * gap;
    }
    return total;
  };
}

/** In the format of the Weka toolkit. */
export function writeArff({ columns, classes, rows, targets }: Table): string {
  const quoted = (value: string) => (/^\w+$/.test(value) ? value : `'${value}'`);
  const all = [...columns, { name: "class", values: classes }];
  const header = all.map(({ name, values }) => `@attribute ${name} ${values ? `{${values.map(quoted)}}` : "numeric"}`);
  const data = rows.map((row, at) =>
    [...row, targets[at]].map((value, column) => {
      const { values } = all[column];
      return values ? quoted(values[value]) : value;
    }),
  );
  return ["@relation nsu", ...header, "@data", ...data, ""].join("\n");
}
