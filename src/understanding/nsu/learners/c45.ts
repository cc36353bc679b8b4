// C4.5 (Quinlan, 1993), with the choices of its release 8, which Weka's J48 also makes.

import jStat from "jstat";
import { argmax, entropy, range, zeros } from "../../../base/numeric.ts";
import { sum } from "../../../base/sum.ts";
import { classCounts, type Table } from "../features/table.ts";
import type { Learner } from "./learner.ts";
import { errorsOf, partition, type Split, type Tree, treeErrors, treePredictor } from "./tree.ts";

interface Candidate {
  readonly split: Split;
  readonly gain: number;
  readonly ratio: number;
}

/** The information gain and gain ratio of dividing rows into `parts`, each given by its class counts. */
export function gainOf(parts: readonly (readonly number[])[], penalty = 0): { gain: number; ratio: number } {
  const sizes = parts.map(sum);
  const whole = parts[0].map((_, target) => sum(parts.map((part) => part[target])));
  const gain = entropy(whole) - sum(parts.map((part, at) => sizes[at] * entropy(part))) / sum(sizes) - penalty;
  return { gain, ratio: gain / (entropy(sizes) || Infinity) };
}

function nominalCandidate(
  table: Table,
  members: readonly number[],
  column: number,
  leaf: number,
): Candidate | undefined {
  const parts = partition(table, members, { column }).filter((part) => part.length > 0);
  if (parts.filter((part) => part.length >= leaf).length < 2) return undefined;
  return { split: { column }, ...gainOf(parts.map((part) => classCounts(table, part))) };
}

function numericCandidate(
  table: Table,
  members: readonly number[],
  column: number,
  leaf: number,
): Candidate | undefined {
  const { rows, targets, classes } = table;
  const sorted = members.toSorted((a, b) => rows[a][column] - rows[b][column]);
  const least = Math.max(leaf, Math.min(25, (0.1 * members.length) / classes.length));
  const [below, above] = [zeros(classes.length), classCounts(table, members)];
  let best: { threshold: number; gain: number; parts: number[][] } | undefined;
  let tried = 0;
  for (let size = 1; size <= sorted.length - least; size++) {
    const member = sorted[size - 1];
    below[targets[member]]++;
    above[targets[member]]--;
    const threshold = rows[member][column];
    if (size < least || threshold === rows[sorted[size]][column]) continue;
    tried++;
    const { gain } = gainOf([below, above]);
    if (!best || gain > best.gain + 1e-9) best = { threshold, gain, parts: [[...below], [...above]] };
  }
  if (!best) return undefined;
  // Choosing among thresholds costs the bits that name one.
  const score = gainOf(best.parts, Math.log2(tried) / members.length);
  return score.gain > 0 ? { split: { column, threshold: best.threshold }, ...score } : undefined;
}

/** The split of best gain ratio among those of at least average gain. */
function bestSplit(table: Table, members: readonly number[], leaf: number): Split | undefined {
  const candidates = table.columns.flatMap(
    ({ values }, column) => (values ? nominalCandidate : numericCandidate)(table, members, column, leaf) ?? [],
  );
  const average = sum(candidates.map(({ gain }) => gain)) / candidates.length;
  const good = candidates.filter(({ gain, ratio }) => gain >= average - 1e-3 && ratio > 1e-9);
  return good[argmax(good.map(({ ratio }) => ratio))]?.split;
}

function grow(table: Table, members: readonly number[], leaf: number): Tree {
  const counts = classCounts(table, members);
  const split = errorsOf(counts) > 0 && members.length >= 2 * leaf ? bestSplit(table, members, leaf) : undefined;
  if (!split) return { counts, branches: [] };
  const tree = { counts, split, branches: partition(table, members, split).map((part) => grow(table, part, leaf)) };
  return treeErrors(tree) < errorsOf(counts) ? tree : { counts, branches: [] };
}

/** The upper confidence limit on the errors of a leaf with these class counts. */
function pessimism(confidence: number): (counts: readonly number[]) => number {
  const z = jStat.normal.inv(1 - confidence, 0, 1);
  return (counts) => {
    const [size, errors] = [sum(counts), errorsOf(counts)];
    if (size === 0) return 0;
    if (errors === 0) return size * (1 - confidence ** (1 / size));
    const rate = (errors + 0.5) / size;
    const spread = z * Math.sqrt((rate * (1 - rate)) / size + (z / (2 * size)) ** 2);
    return (size * (rate + (z * z) / (2 * size) + spread)) / (1 + (z * z) / size);
  };
}

/** Replaces a subtree by a leaf, or by its largest branch, where that is expected to err no more. */
function pruned(table: Table, grown: Tree, confidence: number): Tree {
  const leafErrors = pessimism(confidence);
  const expected = (tree: Tree, members: readonly number[]): number => {
    if (!tree.split) return leafErrors(classCounts(table, members));
    return sum(partition(table, members, tree.split).map((part, at) => expected(tree.branches[at], part)));
  };
  const prune = (tree: Tree, members: readonly number[]): Tree => {
    const leaf = { counts: classCounts(table, members), branches: [] };
    if (!tree.split) return leaf;
    const parts = partition(table, members, tree.split);
    const kept = { ...leaf, split: tree.split, branches: parts.map((part, at) => prune(tree.branches[at], part)) };
    const largest = kept.branches[argmax(parts.map((part) => part.length))];
    const [asLeaf, asKept, asLargest] = [leaf, kept, largest].map((choice) => expected(choice, members));
    if (asLeaf <= Math.min(asKept, asLargest) + 0.1) return leaf;
    return asLargest <= asKept + 0.1 ? prune(largest, members) : kept;
  };
  return prune(grown, range(table.rows.length));
}

export const c45: Learner = {
  summary: "C4.5 decision tree with pruning, as Weka's J48",
  parameters: {
    confidence: { initial: 0.25, least: 0.001, most: 0.5 },
    leaf: { initial: 2, least: 1, most: 100, whole: true },
  },
  train(table, { settings: { confidence, leaf } }) {
    return treePredictor(pruned(table, grow(table, range(table.rows.length), leaf), confidence), table);
  },
};
