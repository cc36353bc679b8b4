import { fail } from "../../base/diagnostic.ts";
import type { SpeakerLine } from "./transcript.ts";

// Time stamps, as recorders and call centres write them. Left in, they would be heard as times of day.

const CLOCK = String.raw`\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,9})?`;
const DATE = String.raw`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?:T|,? )`;
const MOMENT = String.raw`(?:${DATE})?${CLOCK}(?: ?[AaPp]\.?[Mm]\.?)?(?:Z| ?UTC| ?GMT|[+-]\d\d:?\d\d)?`;
const SPAN = `${MOMENT}(?: ?(?:-->|[-–]) ?${MOMENT})?`;
const SECONDS = String.raw`\d{1,6}(?:\.\d{1,6})? ?s(?: ?(?:-+>|[-–]) ?\d{1,6}(?:\.\d{1,6})? ?s)?`;
const BRACKETED = String.raw`[[(<] ?(?:${SPAN}|${SECONDS}) ?[\])>]`;

/** Beside a speaker's name, or alone on its line, no stamp can be speech. */
export const STAMP = `(?:${BRACKETED}|${SPAN})`;

/** "At seven (19:00)" is speech, so round brackets count only at the start, or with a time that no clock shows. */
const PLAIN = new RegExp(
  String.raw`^${BRACKETED}\s*(?=\S)|\s?\[ ?(?:${SPAN}|${SECONDS}) ?\]|\s?\((?=00?:|\d\d?:\d\d:)${SPAN}\)$`,
  "g",
);
const LEADING = new RegExp(String.raw`^(${SPAN})(?:\s+[-–|])?\s+(?=\S)`);
const TRAILING = new RegExp(String.raw`(?<=\S)\s+(${CLOCK})$`);
/** Nobody says seconds or a date with a time in figures, and few say the hour 0. */
const UNSPOKEN = /^00?:|:\d\d:|^\d+[-/.]/;
const TURNS_TO_JUDGE = 50;
const TURNS_TO_BE_SURE = 4;

const isAscending = (stamps: readonly string[]): boolean =>
  stamps.every((stamp, i) => i === 0 || stamps[i - 1].padStart(12, "0") <= stamp.padStart(12, "0"));

/** Whether the bare times that `place` finds are stamps. "10:30 please" is speech, so many turns must show it. */
function areStamps(place: RegExp, turns: readonly SpeakerLine[], file: string): boolean {
  const stamps = turns.flatMap(({ text }) => place.exec(text)?.[1] ?? []);
  const unspoken = stamps.filter((stamp) => UNSPOKEN.test(stamp)).length;
  if (unspoken >= 2 && 2 * stamps.length >= turns.length) return true;
  const bare = turns.filter(({ text }) => text.replace(PLAIN, "") === text);
  if (stamps.length === 0 || stamps.length < bare.length) return false;
  const isShared = turns.some(({ speaker }) => speaker !== turns[0].speaker);
  if (unspoken > 0 && turns.length > 1) return true;
  if (isShared && turns.length >= TURNS_TO_BE_SURE && isAscending(stamps)) return true;
  if (unspoken === 0 && !isShared) return false;
  const span = { file, line: (turns.find(({ text }) => place.test(text)) as SpeakerLine).line, column: 1 };
  const hint = "Put time stamps in square brackets, or use a .jsonl file if they are speech.";
  return fail("time-stamp", `"${stamps[0]}" could be a time stamp, or part of what was said.`, span, hint);
}

/** The turns without the stamps in their words. */
export function* unstamped(turns: Iterator<SpeakerLine> & Iterable<SpeakerLine>, file: string): Generator<SpeakerLine> {
  const first: SpeakerLine[] = [];
  for (let next = turns.next(); !next.done; next = turns.next()) if (first.push(next.value) === TURNS_TO_JUDGE) break;
  const patterns = [PLAIN, ...[LEADING, TRAILING].filter((place) => areStamps(place, first, file))];
  for (const part of [first, turns]) {
    for (const turn of part) {
      if (!/\d/.test(turn.text)) yield turn;
      else yield { ...turn, text: patterns.reduce((text, pattern) => text.replace(pattern, ""), turn.text).trim() };
    }
  }
}
