import type { Emit } from "./cues.ts";

/**
 * A network over cues, with one hidden layer and direct links to the outputs. Each cue has a row of `hidden + outputs`
 * weights, and the rows of the cues that hold are summed.
 */
export interface Network {
  /** For each kind of cue, its values in the order of their rows. */
  readonly cues: Readonly<Record<string, readonly (string | number | boolean)[]>>;
  readonly hidden: number;
  readonly outputs: number;
  /** In units of `scale`. */
  readonly rows: Int8Array;
  readonly scale: number;
  /** `outputs` weights for each hidden unit. */
  readonly top: readonly number[];
}

export class CueIndex {
  private readonly kinds = new Map<string, Map<unknown, number>>();
  readonly size: number = 0;

  constructor(cues: Network["cues"]) {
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

/** Adds the given rows to `sum`. */
export function accumulate({ rows: weights }: Network, rows: readonly number[], sum: Int32Array): Int32Array {
  const width = sum.length;
  for (const row of rows) {
    const start = row * width;
    for (let at = 0; at < width; at++) sum[at] += weights[start + at];
  }
  return sum;
}

export function scoresOf({ hidden, outputs, scale, top }: Network, sum: Int32Array): number[] {
  const scores: number[] = [];
  for (let output = 0; output < outputs; output++) scores.push(sum[hidden + output] * scale);
  for (let unit = 0; unit < hidden; unit++) {
    if (sum[unit] <= 0) continue;
    const activity = sum[unit] * scale;
    for (let output = 0; output < outputs; output++) scores[output] += activity * top[unit * outputs + output];
  }
  return scores;
}
