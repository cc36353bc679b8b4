// A model's weights as integers that are sorted by feature, and searched in place so that loading them costs little.
import { fromBase64 as bytesOf } from "@exodus/bytes/base64.js";
import { ROLES } from "../analysis/candidates.ts";
import { ACTS } from "../features/act.ts";

/** The columns that a feature's row can have: a candidate's, an act's, or a single one. */
export const COLUMNS = { roles: ROLES, acts: ACTS, single: ["weight"] } as const;
export type Family = keyof typeof COLUMNS;
export const NAMES: readonly string[] = Object.values(COLUMNS).flat();

/** By feature, and then by role or act. */
export type NamedWeights = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** Two integers for each weight: the feature's hash, and `hundredths << 8 | index in NAMES`. */
export type Packed = Int32Array;

const SPACE = 32;
const BASIS = 0x811c9dc5 | 0;
const PRIME = 16777619;

function mixed(hash: number, text: string): number {
  let next = hash;
  for (let at = 0; at < text.length; at++) next = Math.imul(next ^ text.charCodeAt(at), PRIME);
  return Math.imul(next ^ SPACE, PRIME);
}

/** FNV-1a of the feature's name, which is its parts joined by spaces. It is never 0, which marks an empty slot. */
export function hashOf(template: string, a?: string, b?: string, c?: string): number {
  let hash = mixed(BASIS, template);
  if (a !== undefined) hash = mixed(hash, a);
  if (b !== undefined) hash = mixed(hash, b);
  if (c !== undefined) hash = mixed(hash, c);
  return hash || 1;
}

export function pack({ weights }: { readonly weights: NamedWeights }): Packed {
  const rows = Object.entries(weights).map(([feature, row]) => ({ hash: hashOf(feature), row }));
  const packed: number[] = [];
  for (const { hash, row } of rows.sort((a, b) => a.hash - b.hash)) {
    for (const name in row) packed.push(hash, (Math.round(row[name] * 100) << 8) | NAMES.indexOf(name));
  }
  return Int32Array.from(packed);
}

export function fromBase64(text: string): Packed {
  // The decoded bytes may be a view into a larger buffer, at any offset.
  return new Int32Array(bytesOf(text).slice().buffer);
}

/** The index of the feature's first weight, or where it would be inserted. */
export function placeIn(packed: Packed, hash: number): number {
  let low = 0;
  let high = packed.length / 2;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (packed[2 * middle] < hash) low = middle + 1;
    else high = middle;
  }
  return 2 * low;
}

/** Adds the feature's weights to a row. Those of another family belong to another name with the same hash. */
export function unpack(packed: Packed, hash: number, family: Family, row: Float32Array): void {
  const columns: readonly string[] = COLUMNS[family];
  for (let at = placeIn(packed, hash); packed[at] === hash; at += 2) {
    const column = columns.indexOf(NAMES[packed[at + 1] & 0xff]);
    if (column >= 0) row[column] += (packed[at + 1] >> 8) / 100;
  }
}
