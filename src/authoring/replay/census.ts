import type { Span } from "../../base/diagnostic.ts";
import { fold } from "../../base/text.ts";

/** Something that happened, how often, and where first. */
export interface Count {
  readonly text: string;
  readonly count: number;
  readonly first: Span;
}

/** Counts by folded text. Plain data, so that threads can pool it. */
export type Tally = Map<string, Count>;

export const TALLIES = ["notUnderstood", "classes", "unresolved", "changes"] as const;
const TOTALS = ["files", "badFiles", "dialogues", "userTurns", "changedDialogues"] as const;

/** What a set of logged dialogues holds. */
export type Census = Record<(typeof TOTALS)[number], number> & Readonly<Record<(typeof TALLIES)[number], Tally>>;

export function emptyCensus(): Census {
  const entries = [...TOTALS.map((name) => [name, 0]), ...TALLIES.map((name) => [name, new Map()])];
  return Object.fromEntries(entries);
}

/** Letter case and final punctuation make no difference. */
export function tally(counts: Tally, text: string, first: Span, count = 1): void {
  const key = fold(text).replace(/[.!, ]{1,9}$/, "");
  const known = counts.get(key);
  counts.set(key, known ? { ...known, count: known.count + count } : { text, count, first });
}

export function addCensus(sum: Census, part: Census): void {
  for (const name of TOTALS) sum[name] += part[name];
  for (const name of TALLIES)
    for (const { text, first, count } of part[name].values()) tally(sum[name], text, first, count);
}

export function byFrequency(counts: Tally): Count[] {
  return [...counts.values()].sort((a, b) => b.count - a.count);
}
