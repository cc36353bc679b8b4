import { sum } from "../../base/sum.ts";
import { zeros } from "../numeric.ts";
import type { Emit } from "./cues.ts";

/** The kinds of cue, each with its values, in the order of their rows. */
export type Cues = readonly { readonly kind: string; readonly values: readonly (string | number | boolean)[] }[];

/** A log-linear model: each cue has a row of weights, one for each output, and the rows of the cues that hold add up. */
export interface Weights {
  readonly cues: Cues;
  /** Row after row, in hundredths. */
  readonly rows: readonly number[];
}

export const HUNDREDTHS = 100;

export function countOf(cues: Cues): number {
  return sum(cues.map(({ values }) => values.length));
}

/** The cues that at least `least` of the sources emit. */
export function commonCues(sources: readonly ((emit: Emit) => void)[], least: number): Cues {
  const kinds = new Map<string, Map<string | number | boolean, { count: number; last: number }>>();
  sources.forEach((source, at) => {
    source((kind, value) => {
      const values = kinds.get(kind) ?? new Map();
      const seen = values.get(value);
      if (!seen) kinds.set(kind, values.set(value, { count: 1, last: at }));
      else if (seen.last !== at) Object.assign(seen, { count: seen.count + 1, last: at });
    });
  });
  return [...kinds].map(([kind, seen]) => ({
    kind,
    values: [...seen].flatMap(([value, { count }]) => (count >= least ? [value] : [])),
  }));
}

export class CueIndex {
  private readonly kinds = new Map<string, Map<unknown, number>>();

  constructor(cues: Cues) {
    let row = 0;
    for (const { kind, values } of cues) {
      const rows = this.kinds.get(kind) ?? new Map();
      for (const value of values) rows.set(value, row++);
      this.kinds.set(kind, rows);
    }
  }

  rowOf(kind: string, value: unknown): number | undefined {
    return this.kinds.get(kind)?.get(value);
  }

  /** The rows of the known cues among those that `source` emits. */
  rowsOf(source: (emit: Emit) => void): number[] {
    const rows: number[] = [];
    source((kind, value) => {
      const row = this.rowOf(kind, value);
      if (row !== undefined) rows.push(row);
    });
    return rows;
  }
}

/** `start` plus the given rows of `weights`, each times `scale`. */
export function addRows(
  weights: ArrayLike<number>,
  rows: readonly number[],
  start: readonly number[],
  scale = 1,
): number[] {
  const scores = [...start];
  const width = scores.length;
  for (const row of rows) for (let at = 0; at < width; at++) scores[at] += weights[row * width + at] * scale;
  return scores;
}

/** Gives each output its score for the cues that a source emits, on top of `start`. */
export type Scorer = (source: (emit: Emit) => void, start: readonly number[]) => number[];

export function scorerOf({ cues, rows }: Weights): Scorer {
  const index = new CueIndex(cues);
  const weights = Float64Array.from(rows);
  return (source, start) => addRows(weights, index.rowsOf(source), start, 1 / HUNDREDTHS);
}

/** `base` with a row of zeros for each of `cues` that it lacks. */
export function extended(base: Weights | undefined, cues: Cues, outputs: number): Weights {
  const known = new CueIndex(base?.cues ?? []);
  const added = cues
    .map(({ kind, values }) => ({ kind, values: values.filter((value) => known.rowOf(kind, value) === undefined) }))
    .filter(({ values }) => values.length > 0);
  return { cues: [...(base?.cues ?? []), ...added], rows: [...(base?.rows ?? []), ...zeros(countOf(added) * outputs)] };
}
