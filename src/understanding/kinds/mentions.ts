import { formatNumber } from "../../base/text.ts";
import { type Day, formatDay, readDay } from "./calendar.ts";
import { readDate, readRangeEnd } from "./dates.ts";
import type { Mention } from "./lists.ts";
import { readMoney, readNumber, readOrdinal } from "./numbers.ts";
import type { Phrases } from "./phrases.ts";
import { PlaceReader } from "./places.ts";
import { readTime } from "./times.ts";
import { type Found, Speech } from "./tokens.ts";

/** What the meaning of a mention depends on. */
export interface Situation {
  readonly today: Day;
  /** The day under discussion, whose month "the 6th" is in. */
  readonly topic?: Day;
  /** "At six" is the first six o'clock from this hour on. */
  readonly dayStarts: number;
  readonly lists: Phrases<Mention>;
}

function mention<T>(
  kind: string,
  found: Found<T> | undefined,
  format: (value: T) => string,
): Found<Mention> | undefined {
  return found && { value: { kind, value: format(found.value) }, end: found.end };
}

/** "Wait a second" and "first I need" rank nothing. */
function readRank(speech: Speech, at: number): Found<number> | undefined {
  const ordinal = readOrdinal(speech, at);
  if (!ordinal) return undefined;
  const ranks = speech.word(at - 1) === "the" || /^(?:one|option|choice|please)$/.test(speech.word(ordinal.end));
  return ranks || (at === 0 && ordinal.end === speech.tokens.length) ? ordinal : undefined;
}

function readQuantity(speech: Speech, at: number, { today, topic, dayStarts }: Situation): Found<Mention> | undefined {
  return (
    mention("money", readMoney(speech, at), formatNumber) ??
    mention("date", readDate(speech, at, today, topic), formatDay) ??
    mention("time", readTime(speech, at, dayStarts), String) ??
    mention("ordinal", readRank(speech, at), String) ??
    mention("number", readNumber(speech, at), formatNumber)
  );
}

/** The longer of two mentions, or the first. */
function longer(first: Found<Mention> | undefined, second: Found<Mention> | undefined): Found<Mention> | undefined {
  return !first || (second && second.end > first.end) ? second : first;
}

/**
 * The utterance as plain lower-case words, with a term for each mention: `from place(Denver) on date(03-09)`.
 * Tokens hold no brackets or commas, so nothing that is typed can forge a term.
 */
export function markMentions(utterance: string, given: Situation): string {
  let situation = given;
  const speech = new Speech(utterance);
  const readKnown = (at: number) => longer(situation.lists.read(speech, at), readQuantity(speech, at, situation));
  const places = new PlaceReader(speech, (at) => readKnown(at) !== undefined);
  const pieces: string[] = [];
  for (let at = 0; at < speech.tokens.length; ) {
    const known = readKnown(at);
    const place = places.read(at);
    const found = known && place?.value.kind === "name" ? known : longer(known, place);
    pieces.push(found ? `${found.value.kind}(${found.value.value})` : speech.word(at));
    at = found?.end ?? at + 1;
    const topic = found?.value.kind === "date" ? readDay(found.value.value, situation.today) : undefined;
    if (topic === undefined) continue;
    situation = { ...situation, topic };
    const last = readRangeEnd(speech, at, topic);
    if (last) pieces.push(`to date(${formatDay(last.value)})`);
    at = last?.end ?? at;
  }
  if (speech.unfinished) pieces.push("unfinished()");
  return pieces.join(" ") || "silence()";
}

const TERM = /([^\s()]+)\(([^()]+)\)/g;

/** The mentions in what `markMentions` gave. */
export function mentionsIn(marked: string): Mention[] {
  return Array.from(marked.matchAll(TERM), ([, kind, value]) => ({ kind, value }));
}
