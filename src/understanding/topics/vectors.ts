// A table of word vectors as text, which is searched in place so that loading it costs nothing.
// A line is a word, a space, a character for its weight, and one for each dimension. The lines are sorted.
import type { Sense } from "./lexicon.ts";

const FIRST = "0".charCodeAt(0);
const STEPS = 30;
/** A component is stored up to this many times the typical size. */
const REACH = 3.5;

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

/** In place. */
export function scaleToUnit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
}

export function lineOf(word: string, weight: number, vector: Float32Array): string {
  const shares = Array.from(vector, (value) => 0.5 + (value * Math.sqrt(vector.length)) / (2 * REACH));
  const codes = [weight, ...shares].map((share) => FIRST + Math.round(STEPS * Math.max(0, Math.min(1, share))));
  return `${word} ${String.fromCharCode(...codes)}\n`;
}

export function senseIn(table: string, dimensions: number, word: string): Sense | undefined {
  let [low, high] = [0, table.length];
  while (low < high) {
    const start = table.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const space = table.indexOf(" ", start);
    const found = table.slice(start, space);
    if (found === word) {
      const vector = new Float32Array(dimensions);
      for (let at = 0; at < dimensions; at++) vector[at] = table.charCodeAt(space + 2 + at) - FIRST - STEPS / 2;
      return { weight: (table.charCodeAt(space + 1) - FIRST) / STEPS, vector: scaleToUnit(vector) };
    }
    if (found < word) low = table.indexOf("\n", space) + 1;
    else high = start;
  }
  return undefined;
}
