// A row of weights for each feature. Rows are found by hash, so that no feature name is built at run time.
import type { Emit, Template } from "../features/templates.ts";
import { COLUMNS, type Family, hashOf, type Packed, placeIn, unpack } from "./packed.ts";

/** Where the rows of some features begin in `Weights.values`. */
export type Rows = readonly number[];

/** The sum of some models. A feature's row is unpacked when it is first met. */
export class Weights {
  values = new Float32Array(1 << 12);
  private size = 0;
  /** Open addressing: a hash, and then its row. */
  private table = new Int32Array(1 << 12);
  private count = 0;

  constructor(readonly layers: readonly Packed[]) {}

  /** The rows of the features that `list` emits, less those that have no weights. */
  rowsOf(family: Family, list: (emit: Emit) => void): Rows {
    const rows: number[] = [];
    list((template, a, b, c) => {
      if (a === "" || b === "" || c === "") return;
      const row = this.rowOf(family, template, a, b, c);
      if (row >= 0) rows.push(row);
    });
    return rows;
  }

  /** Adds the first `width` weights of each row to `scores`, from `offset` on. */
  addTo(scores: Float64Array, offset: number, rows: Rows, width: number): void {
    const { values } = this;
    for (const row of rows) {
      for (let column = 0; column < width; column++) scores[offset + column] += values[row + column];
    }
  }

  /** -1 if no model has the feature. Those are not remembered, so that users' words take no memory. */
  protected rowOf(family: Family, template: Template, a?: string, b?: string, c?: string): number {
    const hash = hashOf(template, a, b, c);
    const place = this.placeOf(hash);
    if (this.table[place] !== 0) return this.table[place + 1];
    for (const packed of this.layers) if (packed[placeIn(packed, hash)] === hash) return this.ensure(hash, family);
    return -1;
  }

  /** The row of a feature, which is made if there is none. */
  protected ensure(hash: number, family: Family): number {
    const place = this.placeOf(hash);
    if (this.table[place] !== 0) return this.table[place + 1];
    const row = this.size;
    this.table[place] = hash;
    this.table[place + 1] = row;
    this.size += COLUMNS[family].length;
    if (this.size + COLUMNS.acts.length > this.values.length) this.values = grown(this.values, 2 * this.values.length);
    for (const packed of this.layers) unpack(packed, hash, family, this.values.subarray(row));
    if (++this.count * 4 > this.table.length) this.rehash();
    return row;
  }

  private placeOf(hash: number): number {
    const { table } = this;
    const mask = table.length - 2;
    let place = (hash ^ (hash >>> 15)) & mask;
    while (table[place] !== 0 && table[place] !== hash) place = (place + 2) & mask;
    return place;
  }

  private rehash(): void {
    const old = this.table;
    this.table = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += 2) {
      if (old[at] === 0) continue;
      const place = this.placeOf(old[at]);
      this.table[place] = old[at];
      this.table[place + 1] = old[at + 1];
    }
  }
}

export function grown(values: Float32Array, length: number): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(length);
  larger.set(values);
  return larger;
}
