// A row of weights for each feature, found by a hash of its name so that no name has to be put together.
import { ACTS } from "../features/act.ts";
import type { Emit, Template } from "../features/templates.ts";
import { ROLES } from "../scene/candidates.ts";

/** The columns that a row can have: a candidate's, an act's, or a single one. */
export const COLUMNS = { roles: ROLES, acts: ACTS, single: ["weight"] } as const;
export type Family = keyof typeof COLUMNS;

/** Where the rows of some features begin in `Weights.values`. */
export type Rows = readonly number[];

const SPACE = 32;
const BASIS = 0x811c9dc5 | 0;
const PRIME = 16777619;

function mixed(hash: number, text: string): number {
  let next = hash;
  for (let at = 0; at < text.length; at++) next = Math.imul(next ^ text.charCodeAt(at), PRIME);
  return Math.imul(next ^ SPACE, PRIME);
}

/** FNV-1a. The parts hash as their name does, in which spaces join them. It is never 0, which marks a free place. */
export function hashOf(template: string, a?: string, b?: string, c?: string): number {
  let hash = mixed(BASIS, template);
  if (a !== undefined) hash = mixed(hash, a);
  if (b !== undefined) hash = mixed(hash, b);
  if (c !== undefined) hash = mixed(hash, c);
  return hash || 1;
}

export class Weights {
  values = new Float32Array(1 << 12);
  /** How much of `values` is in use. */
  size = 0;
  /** Open addressing: a hash, and then its row. */
  private table: Int32Array;
  private count = 0;

  constructor(expectedRows = 1024) {
    this.table = new Int32Array(4 << Math.ceil(Math.log2(expectedRows + 1)));
  }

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
    for (const row of rows)
      for (let column = 0; column < width; column++) scores[offset + column] += values[row + column];
  }

  /** The row of a feature, which is made if there is none. */
  ensure(hash: number, width: number): number {
    const place = this.placeOf(hash);
    if (this.table[place] !== 0) return this.table[place + 1];
    const row = this.size;
    this.table[place] = hash;
    this.table[place + 1] = row;
    this.size += width;
    if (this.size > this.values.length) this.values = grown(this.values, 2 * this.size);
    if (++this.count * 4 > this.table.length) this.rehash();
    return row;
  }

  protected rowOf(_family: Family, template: Template, a?: string, b?: string, c?: string): number {
    return this.find(hashOf(template, a, b, c));
  }

  /** -1 if there is no such row. */
  find(hash: number): number {
    const place = this.placeOf(hash);
    return this.table[place] === 0 ? -1 : this.table[place + 1];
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
    for (let at = 0; at < old.length; at += 2)
      if (old[at] !== 0) this.table.set(old.subarray(at, at + 2), this.placeOf(old[at]));
  }
}

export function grown(values: Float32Array, length: number): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(length);
  larger.set(values);
  return larger;
}
