// Arithmetic on lists of readings. What a list leaves over is "not understood".
import { sum } from "../../base/sum.ts";
import type { Move, Reading } from "../readings/reading.ts";

const MOST_READINGS = 10;

export function massOf(readings: readonly Reading[]): number {
  return sum(readings.map(({ probability }) => probability));
}

export function scaled(readings: readonly Reading[], factor: number): Reading[] {
  return readings.map((reading) => ({ ...reading, probability: reading.probability * factor }));
}

export function givesValue({ type }: Move): boolean {
  return type === "answer" || type === "refuse" || type === "either" || type === "unusable";
}

/** Whether it moves the task in focus on. A greeting or thanks may come with any request. */
export function isInformative({ moves }: Reading): boolean {
  const isIdle = (move: Move) =>
    move.type === "other" || (move.type === "request" && (move.what === "greet" || move.what === "thanks"));
  return !moves.every(isIdle);
}

/** Readings with the same moves become one, with the first one's reasons. The likeliest come first. */
export function likeliest(readings: readonly Reading[], count = MOST_READINGS): Reading[] {
  const merged = new Map<string, Reading>();
  for (const reading of readings.filter(({ probability }) => probability > 0)) {
    const key = JSON.stringify([reading.before, reading.moves]);
    const same = merged.get(key);
    merged.set(key, same ? { ...same, probability: same.probability + reading.probability } : reading);
  }
  return [...merged.values()].sort((a, b) => b.probability - a.probability).slice(0, count);
}
