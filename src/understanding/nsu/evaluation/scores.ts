import { zeros } from "../../../base/numeric.ts";
import { sum } from "../../../base/sum.ts";
import { CLASSES, NATURAL_COUNTS } from "../../labels.ts";

/** What an item is, and what it was taken for. */
export interface Outcome {
  readonly truth: string;
  readonly guess: string;
}

export interface ClassScore {
  readonly name: string;
  readonly count: number;
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export interface Scores {
  readonly accuracy: number;
  /** Of the classes that occur. */
  readonly classes: readonly ClassScore[];
  readonly weightedF1: number;
  readonly macroF1: number;
}

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** A row for each true class, and a column for each guess. */
export function confusion(outcomes: readonly Outcome[], names: readonly string[]): number[][] {
  const matrix = names.map(() => zeros(names.length));
  for (const { truth, guess } of outcomes) matrix[names.indexOf(truth)][names.indexOf(guess)]++;
  return matrix;
}

export function scoresOf(matrix: readonly (readonly number[])[], names: readonly string[]): Scores {
  const total = sum(matrix.map(sum));
  const classes = names
    .map((name, at) => {
      const [hits, count, guessed] = [matrix[at][at], sum(matrix[at]), sum(matrix.map((row) => row[at]))];
      return {
        name,
        count,
        precision: ratio(hits, guessed),
        recall: ratio(hits, count),
        f1: ratio(2 * hits, count + guessed),
      };
    })
    .filter(({ count }) => count > 0);
  return {
    accuracy: ratio(sum(matrix.map((row, at) => row[at])), total),
    classes,
    weightedF1: ratio(sum(classes.map(({ count, f1 }) => count * f1)), total),
    macroF1: ratio(sum(classes.map(({ f1 }) => f1)), classes.length),
  };
}

/** The weighted F1 that the outcomes would have if the classes were as frequent as in the papers' corpus. */
export function naturalF1(outcomes: readonly Outcome[]): number {
  const rows = confusion(outcomes, CLASSES).map((row, at) =>
    row.map((count) => ratio(count * NATURAL_COUNTS[at], sum(row))),
  );
  return scoresOf(rows, CLASSES).weightedF1;
}

export function accuracyOf(outcomes: readonly Outcome[]): number {
  return ratio(outcomes.filter(({ truth, guess }) => truth === guess).length, outcomes.length);
}

/** Precision, recall and F1 of telling NSUs from the rest. */
export function detectionScore(outcomes: readonly Outcome[]): ClassScore | undefined {
  const names = ["Nsu", "NoNsu"];
  const coarse = (label: string) => (label === "NoNsu" ? label : "Nsu");
  const matrix = confusion(
    outcomes.map(({ truth, guess }) => ({ truth: coarse(truth), guess: coarse(guess) })),
    names,
  );
  return scoresOf(matrix, names).classes.find(({ name }) => name === "Nsu");
}
