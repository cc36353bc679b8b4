import { compose, type States, totals } from "./node.ts";

/** A column's entries are whole numbers below its size. */
export interface Column {
  readonly entries: States;
  readonly size: number;
}

/** Joint values and their weights, one row each. */
export interface Table {
  readonly columns: readonly Column[];
  readonly weights: readonly number[];
}

/** Codes stay small integers, which maps and arrays handle fastest. */
const MOST_CODES = 2 ** 30;

/** Renumbers the codes from 0, in place, and returns the first row with each. */
function densify(codes: number[], range: number): number[] {
  const firsts: number[] = [];
  const dense = range <= 8 * codes.length + 64 ? new Array<number>(range).fill(-1) : undefined;
  const sparse = dense ? undefined : new Map<number, number>();
  for (let row = 0; row < codes.length; row++) {
    let code = dense ? dense[codes[row]] : (sparse?.get(codes[row]) ?? -1);
    if (code < 0) {
      code = firsts.push(row) - 1;
      if (dense) dense[codes[row]] = code;
      else sparse?.set(codes[row], code);
    }
    codes[row] = code;
  }
  return firsts;
}

/** Numbers the distinct rows: `classes` for each row, and the first row of each class. */
export function classify(columns: readonly Column[], rows: number): { classes: number[]; firsts: number[] } {
  const classes = new Array<number>(rows).fill(0);
  let range = 1;
  for (const { entries, size } of columns) {
    if (range * size > MOST_CODES) range = densify(classes, range).length;
    for (let row = 0; row < rows; row++) classes[row] = classes[row] * size + entries[row];
    range *= size;
  }
  return { classes, firsts: densify(classes, range) };
}

export function selectRows(columns: readonly Column[], rows: States): Column[] {
  const selected: Column[] = [];
  for (const { entries, size } of columns) selected.push({ entries: compose(rows, entries), size });
  return selected;
}

/** Adds up equal rows. */
export function merged(table: Table): Table {
  const { classes, firsts } = classify(table.columns, table.weights.length);
  if (firsts.length === classes.length) return table;
  return { columns: selectRows(table.columns, firsts), weights: totals(classes, table.weights, firsts.length) };
}

/** The table over some of its columns. */
export function projected({ columns, weights }: Table, positions: readonly number[]): Table {
  return merged({ columns: positions.map((position) => columns[position]), weights });
}

/** Multiplies each row's weight by its factor, and leaves out the rows that this rules out. */
export function weighed({ columns, weights }: Table, factors: readonly number[]): Table {
  const rows: number[] = [];
  const products: number[] = [];
  for (let row = 0; row < weights.length; row++) {
    const product = weights[row] * factors[row];
    if (!(product > 0)) continue;
    rows.push(row);
    products.push(product);
  }
  return merged({ columns: rows.length === weights.length ? columns : selectRows(columns, rows), weights: products });
}
