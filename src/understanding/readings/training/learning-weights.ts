import type { Rng } from "../../../base/rng.ts";
import type { Template } from "../features/templates.ts";
import { COLUMNS, type Family, hashOf, type NamedWeights, type Packed } from "../model/packed.ts";
import { grown, type Rows, Weights } from "../model/weights.ts";

export interface Schedule {
  readonly passes: number;
  readonly rate: number;
  /** Pulls each weight that is stepped toward where it began. */
  readonly decay: number;
  /** A feature that is met less often than this is not learnt. */
  readonly leastCount: number;
  /** The share of steps in which a rare feature is left out, so that commoner ones learn to do without it. */
  readonly dropout: number;
  /** A weight that moved less than this is not stored. */
  readonly leastWeight: number;
  /** Only so many of the acts, from the first on, have their weights moved. */
  readonly acts?: number;
}

interface Feature {
  readonly name: string;
  readonly family: Family;
  /** The one domain that it has been met in so far. */
  domain: string | undefined;
  count: number;
}

/** A feature that is met this often is left out half as much as a rare one. */
const COMMON = 100;

/** Weights that gain a row for each new feature, and move by AdaGrad from those of a base model. */
export class LearningWeights extends Weights {
  private readonly features = new Map<number, Feature>();
  /** These are indexed like `values`. A row's count is at its first index. */
  private counts = new Float32Array(0);
  private squares = new Float32Array(0);
  private base = new Float32Array(0);
  /** Decides which rows this step leaves out. With 0 it leaves out none. */
  private salt = 0;
  /** The domain being prepared. If it is set, role and pair features seen in only one domain are not learnt. */
  domain: string | undefined;

  constructor(
    readonly schedule: Schedule,
    base: Packed = new Int32Array(),
  ) {
    super([base]);
  }

  /** Draws a new dropout mask, or with no `rng` turns dropout off. */
  dropSome(rng?: Rng): void {
    this.salt = rng ? 2 * rng.below(2 ** 30) + 1 : 0;
  }

  override addTo(scores: Float64Array, offset: number, rows: Rows, width: number): void {
    const { values } = this;
    for (const row of rows) {
      if (this.isDropped(row)) continue;
      for (let column = 0; column < width; column++) scores[offset + column] += values[row + column];
    }
  }

  /** Moves one column of the rows along the gradient of the log likelihood. */
  step(rows: Rows, column: number, gradient: number): void {
    if (Math.abs(gradient) < 2e-3) return;
    const { values, squares, counts, base } = this;
    const { rate, decay, leastCount } = this.schedule;
    for (const row of rows) {
      if (counts[row] < leastCount || this.isDropped(row)) continue;
      const at = row + column;
      squares[at] += gradient * gradient;
      values[at] +=
        (rate * (gradient - decay * Math.abs(gradient) * (values[at] - base[at]))) / Math.sqrt(1 + squares[at]);
    }
  }

  /** How the weights differ from the base. */
  changes(): NamedWeights {
    const weights: Record<string, Record<string, number>> = {};
    for (const [row, { name, family }] of this.features) {
      COLUMNS[family].forEach((column, at) => {
        const change = this.values[row + at] - this.base[row + at];
        if (Math.abs(change) < this.schedule.leastWeight) return;
        weights[name] ??= {};
        weights[name][column] = Number(change.toFixed(2));
      });
    }
    return weights;
  }

  protected override rowOf(family: Family, template: Template, a?: string, b?: string, c?: string): number {
    const row = this.ensure(hashOf(template, a, b, c), family);
    const { length } = this.values;
    if (this.counts.length < length) {
      [this.counts, this.squares, this.base] = [this.counts, this.squares, this.base].map((each) =>
        grown(each, length),
      );
    }
    let feature = this.features.get(row);
    if (!feature) {
      feature = { name: [template, a, b, c].filter(Boolean).join(" "), family, domain: this.domain, count: 0 };
      this.features.set(row, feature);
      this.base.set(this.values.subarray(row, row + COLUMNS[family].length), row);
    }
    feature.count++;
    if (feature.domain !== this.domain || family === "acts") feature.domain = undefined;
    if (feature.domain === undefined) this.counts[row] = feature.count;
    // Two names with one hash are rare, and do harm only if their rows differ in width.
    return feature.family === family ? row : -1;
  }

  private isDropped(row: number): boolean {
    if (this.salt === 0) return false;
    const draw = (Math.imul(Math.imul(row ^ this.salt, 0x9e3779b1) >>> 7, this.salt) >>> 8) / 2 ** 24;
    return draw * (COMMON + this.counts[row]) < this.schedule.dropout * COMMON;
  }
}
