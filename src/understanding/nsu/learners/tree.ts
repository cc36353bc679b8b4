import { argmax, normalised, range } from "../../../base/numeric.ts";
import { sum } from "../../../base/sum.ts";
import type { Row, Table } from "../features/table.ts";
import type { Predictor } from "./learner.ts";

/** A branch for each value of a nominal column, or two: up to the threshold, and above it. */
export interface Split {
  readonly column: number;
  readonly threshold?: number;
}

export interface Tree {
  /** Of the training rows that reach it, by class. */
  readonly counts: readonly number[];
  readonly split?: Split;
  readonly branches: readonly Tree[];
}

export function branchOf({ column, threshold }: Split, row: Row): number {
  return threshold === undefined ? row[column] : Number(row[column] > threshold);
}

export function partition({ columns, rows }: Table, members: readonly number[], split: Split): number[][] {
  const parts = range(columns[split.column].values?.length ?? 2).map((): number[] => []);
  for (const member of members) parts[branchOf(split, rows[member])].push(member);
  return parts;
}

export function errorsOf(counts: readonly number[]): number {
  return sum(counts) - counts[argmax(counts)];
}

export function treeErrors({ split, branches, counts }: Tree): number {
  return split ? sum(branches.map(treeErrors)) : errorsOf(counts);
}

function outcome({ counts }: Tree, classes: readonly string[]): string {
  return `${classes[argmax(counts)]} (${sum(counts)}${errorsOf(counts) > 0 ? `/${errorsOf(counts)}` : ""})`;
}

function linesOf(tree: Tree, table: Table): string[] {
  if (!tree.split) return [outcome(tree, table.classes)];
  const { column, threshold } = tree.split;
  const { name, values } = table.columns[column];
  return tree.branches.flatMap((branch, at) => {
    if (sum(branch.counts) === 0) return [];
    const test = values ? `${name} = ${values[at]}` : `${name} ${at ? ">" : "<="} ${threshold}`;
    const below = linesOf(branch, table);
    return branch.split ? [test, ...below.map((line) => `|   ${line}`)] : [`${test}: ${below[0]}`];
  });
}

export function treePredictor(tree: Tree, table: Table): Predictor {
  return {
    predict(row) {
      let node = tree;
      while (node.split) {
        const next = node.branches[branchOf(node.split, row)];
        // A value that training never saw here gets the answer of the node above.
        if (sum(next.counts) === 0) break;
        node = next;
      }
      return normalised(node.counts);
    },
    describe: () => linesOf(tree, table).join("\n"),
  };
}
