// A model of readings as it is stored, and as it is packed into the build.
import { ACTS } from "../features/act.ts";
import { ROLES } from "../scene/candidates.ts";
import type { LearntWords } from "../scene/stagehand.ts";
import { COLUMNS, hashOf, Weights } from "./weights.ts";

export const FORMAT = "probdial-readings";
export const VERSION = 1;

/** The weights of models add up, so a domain's own holds only how it differs from its language's. */
export interface ReadingsModel {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** A primary language subtag, or "und" for a model that knows no words. */
  readonly language: string;
  readonly credit?: string;
  /** It takes the place of its language's model. */
  readonly standalone?: true;
  readonly words?: LearntWords;
  /** By feature, and then by role or act. */
  readonly weights: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

export const primaryOf = (tag: string): string => tag.split("-")[0].toLowerCase();

export function modelOf(language: string, weights: ReadingsModel["weights"]): ReadingsModel {
  return { format: FORMAT, version: VERSION, language, weights };
}

export const NAMES: readonly string[] = [...ACTS, ...ROLES, ...COLUMNS.single];
const FAMILIES = Object.values(COLUMNS) as readonly (readonly string[])[];
/** For each of `NAMES`, its place in its row and the width of that row. */
const PLACES = NAMES.map((name) => {
  const family = FAMILIES.find((columns) => columns.includes(name)) as readonly string[];
  return { column: family.indexOf(name), width: family.length };
});

/** Each weight as two integers: its feature's hash, and its hundredths with the place of its name in the low byte. */
export type Packed = Int32Array;

export function pack({ weights }: ReadingsModel): Packed {
  const packed: number[] = [];
  for (const [feature, row] of Object.entries(weights)) {
    const hash = hashOf(feature);
    for (const [name, weight] of Object.entries(row))
      packed.push(hash, (Math.round(weight * 100) << 8) | NAMES.indexOf(name));
  }
  return Int32Array.from(packed);
}

export function addPacked(weights: Weights, packed: Packed): void {
  for (let at = 0; at < packed.length; at += 2) {
    const { column, width } = PLACES[packed[at + 1] & 0xff];
    const row = weights.ensure(packed[at], width);
    weights.values[row + column] += (packed[at + 1] >> 8) / 100;
  }
}

export function weightsOf(models: readonly Packed[]): Weights {
  const weights = new Weights(models.reduce((sum, { length }) => sum + length / 4, 0));
  for (const packed of models) addPacked(weights, packed);
  return weights;
}

export function fromBase64(text: string): Packed {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Int32Array(bytes.buffer);
}

/** JSON with one feature to a line, so that two models can be compared. */
export function modelText({ weights, ...head }: ReadingsModel): string {
  const rows = Object.keys(weights)
    .sort()
    .map((feature) => `${JSON.stringify(feature)}:${JSON.stringify(weights[feature])}`);
  return `${JSON.stringify(head, null, 1).slice(0, -2)},\n "weights": {\n${rows.join(",\n")}\n}}\n`;
}
