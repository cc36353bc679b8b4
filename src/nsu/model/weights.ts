import { zeros } from "../numeric.ts";
import type { Emit } from "./cues.ts";

/** For each kind of cue, its values in the order of their rows. */
export type Cues = Readonly<Record<string, readonly (string | number | boolean)[]>>;

/** A log-linear model: each cue has a row of weights, one for each output, and the rows of the cues that hold add up. */
export interface Weights {
  readonly cues: Cues;
  /** Row after row, in hundredths. */
  readonly rows: readonly number[];
}

export const HUNDREDTHS = 100;

export class CueIndex {
  private readonly kinds = new Map<string, Map<unknown, number>>();
  readonly size: number = 0;

  constructor(cues: Cues) {
    for (const [kind, values] of Object.entries(cues)) {
      this.kinds.set(kind, new Map(values.map((value, at) => [value, this.size + at])));
      this.size += values.length;
    }
  }

  /** The rows of the known cues among those that `source` emits. */
  rowsOf(source: (emit: Emit) => void): number[] {
    const rows: number[] = [];
    source((kind, value) => {
      const row = this.kinds.get(kind)?.get(value);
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
  const known = new Map(Object.entries(base?.cues ?? {}));
  const all: [string, Cues[string]][] = [];
  const rows: (readonly number[])[] = [];
  let from = 0;
  for (const kind of new Set([...known.keys(), ...Object.keys(cues)])) {
    const old = known.get(kind) ?? [];
    const had = new Set(old);
    const added = (Object.hasOwn(cues, kind) ? cues[kind] : []).filter((value) => !had.has(value));
    all.push([kind, [...old, ...added]]);
    rows.push(base?.rows.slice(from, from + old.length * outputs) ?? [], zeros(added.length * outputs));
    from += old.length * outputs;
  }
  return { cues: Object.fromEntries(all), rows: rows.flat() };
}
