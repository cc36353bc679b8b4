// Stochastic gradient descent for a Network whose outputs compete across several candidates.
import type { Rng } from "../../base/rng.ts";
import { range } from "../numeric.ts";
import type { Network } from "./network.ts";

/** One view of an item. Its cells are the pairs of a candidate and an output, and one softmax spans them all. */
export interface Example {
  readonly shared: readonly number[];
  readonly candidates: readonly (readonly number[])[];
  readonly output: number;
  /** The right candidate, or -1 if any will do. */
  readonly candidate: number;
  readonly weight: number;
}

export interface FitOptions {
  /** Networks trained apart, whose scores are averaged. */
  readonly members: number;
  readonly hidden: number;
  readonly outputs: number;
  readonly epochs: number;
  readonly rate: number;
  /** The share of cues hidden at each step. */
  readonly dropout: number;
  /** How much every weight shrinks in an epoch, at the full rate. */
  readonly decay: number;
  /** Divides the scores, to calibrate them. */
  readonly temperature: number;
}

class Member {
  readonly rows: Float32Array;
  readonly top: Float32Array;
  private readonly width: number;
  private readonly sums: Float32Array[] = [];
  private readonly sharedSum: Float32Array;
  private readonly step: Float32Array;
  private noise: number;

  constructor(
    cues: number,
    private readonly options: FitOptions,
    rng: Rng,
  ) {
    const { hidden, outputs } = options;
    this.width = hidden + outputs;
    this.rows = new Float32Array(cues * this.width).map((_, at) =>
      at % this.width < hidden ? (rng.uniform() - 0.5) * 0.1 : 0,
    );
    this.top = new Float32Array(hidden * outputs).map(() => (rng.uniform() - 0.5) * 0.6);
    this.sharedSum = new Float32Array(this.width);
    this.step = new Float32Array(this.width);
    this.noise = rng.below(2 ** 31);
  }

  /** Dropout takes millions of draws, so it runs on a congruential generator seeded from the Rng. */
  private thin(rows: readonly number[]): number[] {
    return rows.filter(() => {
      this.noise = (Math.imul(this.noise, 1664525) + 1013904223) | 0;
      return (this.noise >>> 8) / 2 ** 24 >= this.options.dropout;
    });
  }

  private gather(rows: readonly number[], sum: Float32Array): void {
    const { rows: weights, width } = this;
    for (const row of rows) for (let at = 0, from = row * width; at < width; at++) sum[at] += weights[from + at];
  }

  private scatter(rows: readonly number[], step: Float32Array): void {
    const { rows: weights, width } = this;
    for (const row of rows) for (let at = 0, from = row * width; at < width; at++) weights[from + at] += step[at];
  }

  private forward(shared: readonly number[], candidates: readonly (readonly number[])[]): Float64Array {
    const { hidden, outputs } = this.options;
    const { top, sharedSum } = this;
    const cells = new Float64Array(candidates.length * outputs);
    this.gather(shared, sharedSum.fill(0));
    candidates.forEach((rows, candidate) => {
      this.sums[candidate] ??= new Float32Array(this.width);
      const sum = this.sums[candidate];
      sum.set(sharedSum);
      this.gather(rows, sum);
      const first = candidate * outputs;
      for (let output = 0; output < outputs; output++) cells[first + output] = sum[hidden + output];
      for (let unit = 0; unit < hidden; unit++) {
        if (sum[unit] <= 0) continue;
        for (let output = 0; output < outputs; output++)
          cells[first + output] += sum[unit] * top[unit * outputs + output];
      }
    });
    return cells;
  }

  learn(example: Example, rate: number): void {
    const { hidden, outputs } = this.options;
    const { top, step } = this;
    const shared = this.thin(example.shared);
    const candidates = example.candidates.map((rows) => this.thin(rows));
    const slopes = toSlopes(this.forward(shared, candidates), example, outputs);
    const sharedStep = this.sharedSum.fill(0);
    const size = rate * example.weight;
    candidates.forEach((rows, candidate) => {
      const sum = this.sums[candidate];
      const first = candidate * outputs;
      let steepness = 0;
      for (let output = 0; output < outputs; output++) {
        step[hidden + output] = size * slopes[first + output];
        steepness += Math.abs(slopes[first + output]);
      }
      if (steepness < 0.005) return;
      for (let unit = 0; unit < hidden; unit++) {
        let back = 0;
        if (sum[unit] > 0) {
          for (let output = 0; output < outputs; output++) {
            back += step[hidden + output] * top[unit * outputs + output];
            top[unit * outputs + output] += step[hidden + output] * sum[unit];
          }
        }
        step[unit] = back;
      }
      this.scatter(rows, step);
      for (let at = 0; at < step.length; at++) sharedStep[at] += step[at];
    });
    this.scatter(shared, sharedStep);
  }

  shrink(factor: number): void {
    for (const weights of [this.rows, this.top]) for (let at = 0; at < weights.length; at++) weights[at] *= factor;
  }
}

/** Turns scores into the slope of the log probability of the right cells. */
function toSlopes(cells: Float64Array, { output, candidate }: Example, outputs: number): Float64Array {
  const isRight = (cell: number) =>
    cell % outputs === output && (candidate < 0 || Math.floor(cell / outputs) === candidate);
  let most = -Infinity;
  for (const score of cells) most = Math.max(most, score);
  let all = 0;
  let right = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = Math.exp(cells[cell] - most) + 1e-30;
    all += cells[cell];
    if (isRight(cell)) right += cells[cell];
  }
  for (let cell = 0; cell < cells.length; cell++) cells[cell] *= (isRight(cell) ? 1 / right : 0) - 1 / all;
  return cells;
}

/** The members side by side as one network, with 8-bit rows. */
function merge(members: readonly Member[], cues: Network["cues"], count: number, options: FitOptions): Network {
  const { outputs, dropout, temperature } = options;
  const hidden = options.hidden * members.length;
  const width = hidden + outputs;
  const share = 1 / (members.length * temperature);
  const rows = new Float32Array(count * width);
  members.forEach((member, place) => {
    for (let row = 0, from = 0; row < count; row++) {
      for (let unit = 0; unit < options.hidden; unit++)
        rows[row * width + place * options.hidden + unit] = member.rows[from++];
      for (let output = 0; output < outputs; output++)
        rows[row * width + hidden + output] += member.rows[from++] * share;
    }
  });
  const unit = rows.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-9) / 127;
  return {
    cues,
    hidden,
    outputs,
    rows: new Int8Array(rows.map((weight) => Math.round(weight / unit))),
    scale: Number((unit * (1 - dropout)).toPrecision(6)),
    top: members.flatMap(({ top }) => Array.from(top, (weight) => Number((weight * share).toFixed(4)))),
  };
}

/** Each of `items` lists its views, of which an epoch draws one. `onEpoch` is called `members × epochs` times. */
export function fit(
  items: readonly (readonly Example[])[],
  cues: Network["cues"],
  options: FitOptions,
  rng: Rng,
  onEpoch?: () => void,
): Network {
  const count = Object.values(cues).reduce((total, values) => total + values.length, 0);
  const members = range(options.members).map(() => {
    const member = new Member(count, options, rng);
    const order = [...items];
    for (let epoch = 0; epoch < options.epochs; epoch++) {
      const pace = 1 - epoch / options.epochs;
      for (const views of rng.shuffle(order)) member.learn(rng.pick(views), options.rate * pace);
      member.shrink(1 - options.decay * pace);
      onEpoch?.();
    }
    return member;
  });
  return merge(members, cues, count, options);
}
