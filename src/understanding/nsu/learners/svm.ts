// A machine for each pair of classes, with a Gaussian kernel.

import { normalised, range, zeros } from "../../../base/numeric.ts";
import { classCounts, metricOf, type Row, scalerOf, type Table } from "../features/table.ts";
import type { Learner, Predictor } from "./learner.ts";
import { decide, type KernelRow, type Machine, type Problem, solve } from "./smo.ts";

/** The kernel values that are kept at once: 256 MB. */
const CACHED_VALUES = 2 ** 26;

export interface Kernel {
  readonly ofPoint: KernelRow;
  ofRow(row: Row): Float32Array;
}

/** Its points are the table's rows, and then `more`. */
export function gaussianKernel(table: Table, gamma: number, more: readonly Row[] = []): Kernel {
  const scale = scalerOf(table);
  const distance = metricOf(table.columns);
  const points = [...table.rows, ...more].map(scale);
  const against = (scaled: Row) => {
    const values = new Float32Array(points.length);
    for (let at = 0; at < points.length; at++) values[at] = Math.exp(-gamma * distance(scaled, points[at]));
    return values;
  };
  const cache = new Map<number, Float32Array>();
  return {
    ofRow: (row) => against(scale(row)),
    ofPoint(point) {
      if (cache.size * points.length > CACHED_VALUES) cache.clear();
      const values = cache.get(point) ?? against(points[point]);
      cache.set(point, values);
      return values;
    },
  };
}

/** The contest of two classes. The first has the sign 1. */
export interface Duel {
  readonly classes: readonly [number, number];
  readonly problem: Problem;
  readonly machine: Machine;
}

export function trainDuels(table: Table, kernel: Kernel, cost: number): Duel[] {
  const { targets } = table;
  const present = [...new Set(targets)].sort((a, b) => a - b);
  return present.flatMap((first, at) =>
    present.slice(at + 1).map((second) => {
      const points = range(targets.length).filter((point) => targets[point] === first || targets[point] === second);
      const problem = {
        points,
        signs: points.map((point) => (targets[point] === first ? 1 : -1)),
        costs: points.map(() => cost),
      };
      return { classes: [first, second] as const, problem, machine: solve(problem, kernel.ofPoint) };
    }),
  );
}

/** Reads each margin as log odds, and couples the pairs into one distribution. */
export function couple(duels: readonly Duel[], similarities: Float32Array, classes: number): number[] {
  const oddsAgainst = zeros(classes);
  for (const {
    classes: [first, second],
    machine,
  } of duels) {
    const odds = Math.exp(Math.max(-50, Math.min(50, 3 * decide(machine, similarities))));
    oddsAgainst[first] += 1 / odds;
    oddsAgainst[second] += odds;
  }
  return normalised(oddsAgainst.map((odds) => odds && 1 / (1 + odds)));
}

export function duelPredictor(table: Table, kernel: Kernel, duels: readonly Duel[]): Predictor {
  if (duels.length === 0) return { predict: () => normalised(classCounts(table)) };
  return { predict: (row) => couple(duels, kernel.ofRow(row), table.classes.length) };
}

export const svm: Learner = {
  summary: "support vector machine: SMO with an RBF kernel",
  parameters: { cost: { initial: 8, least: 0.01, most: 1000 }, gamma: { initial: 0.05, least: 0.0001, most: 10 } },
  train(table, { settings: { cost, gamma } }) {
    const kernel = gaussianKernel(table, gamma);
    return duelPredictor(table, kernel, trainDuels(table, kernel, cost));
  },
};
