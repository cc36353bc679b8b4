import { totals } from "./node.ts";
import { type Column, classify, type Table } from "./table.ts";

interface Block {
  readonly positions: readonly number[];
  /** The joint value of those columns. */
  readonly column: Column;
}

const TOLERANCE = 1e-9;

function jointColumn(columns: readonly Column[]): Column {
  const { classes, firsts } = classify(columns, columns[0].entries.length);
  return { entries: classes, size: firsts.length };
}

function areIndependent(a: Column, b: Column, weights: readonly number[]): boolean {
  if (a.size * b.size > weights.length) return false;
  const codes = a.entries.map((entry, row) => entry * b.size + b.entries[row]);
  const [left, right] = [totals(a.entries, weights, a.size), totals(b.entries, weights, b.size)];
  return totals(codes, weights, a.size * b.size).every((weight, code) => {
    return Math.abs(weight - left[Math.floor(code / b.size)] * right[code % b.size]) <= TOLERANCE * weight;
  });
}

/** Splits the columns of a table without repeated rows into groups that are independent of each other. */
export function independentGroups({ columns, weights }: Table): (readonly number[])[] {
  let blocks: Block[] = [];
  columns.forEach((column, position) => {
    const linked = blocks.filter((block) => !areIndependent(block.column, column, weights));
    const positions = [...linked.flatMap((block) => block.positions), position];
    const joint = linked.length === 0 ? column : jointColumn([...linked.map((block) => block.column), column]);
    blocks = [...blocks.filter((block) => !linked.includes(block)), { positions, column: joint }];
  });
  // Groups that are independent two by two need not be so all together.
  const marginals = blocks.map(({ column }) => totals(column.entries, weights, column.size));
  const factorises = weights.every((weight, row) => {
    const product = blocks.reduce((all, { column }, i) => all * marginals[i][column.entries[row]], 1);
    return Math.abs(weight - product) <= TOLERANCE * blocks.length * weight;
  });
  return factorises ? blocks.map(({ positions }) => positions) : [columns.map((_, position) => position)];
}

/** Splits the columns at `waiting` into groups with at most `most` joint values. Earlier ones are grouped first. */
export function groupsWithin(table: Table, waiting: readonly number[], most: number): (readonly number[])[] {
  if (waiting.length === 0) return [];
  const group: number[] = [];
  const left: number[] = [];
  let joint: Column | undefined;
  for (const position of waiting) {
    const column = table.columns[position];
    const larger: Column = joint ? jointColumn([joint, column]) : column;
    const fits = !joint || larger.size <= Math.max(most, joint.size);
    if (fits) joint = larger;
    (fits ? group : left).push(position);
  }
  return [group, ...groupsWithin(table, left, most)];
}
