import { formatNumber } from "../../../../base/text.ts";
import { parseDay } from "../../../kinds/calendar.ts";
import { asKind } from "../../../kinds/convert.ts";
import { readDate } from "../../../kinds/dates.ts";
import type { Kind, Mention, Situation } from "../../../kinds/kind.ts";
import { NameReader } from "../../../kinds/names.ts";
import { readMoney, readNumber } from "../../../kinds/numbers.ts";
import { Phrases } from "../../../kinds/phrases.ts";
import { PlaceReader } from "../../../kinds/places.ts";
import { inWords } from "../../../kinds/say.ts";
import { readTime } from "../../../kinds/times.ts";
import { type Found, Speech } from "../../../kinds/tokens.ts";
import { forLastText } from "../../../text/tokens.ts";

const speechOf = forLastText((text) => new Speech(text));

type Reader = (speech: Speech, at: number, situation: Situation) => (Found<string> & { form: string }) | undefined;

function as<T>(form: string, found: Found<T> | undefined, write: (value: T) => string = String): ReturnType<Reader> {
  return found && { form, value: write(found.value), end: found.end };
}

function kind(name: string, read: Reader): [string, Kind] {
  const find = (text: string, situation: Situation) => {
    const speech = speechOf(text);
    const mentions: Mention[] = [];
    for (let at = 0; at < speech.tokens.length; at++) {
      const found = read(speech, at, situation);
      if (!found) continue;
      const last = speech.tokens[found.end - 1];
      const end = last.start + last.spelling.length;
      mentions.push({ start: speech.tokens[at].start, end, value: found.value, probability: 1, form: found.form });
      at = found.end - 1;
    }
    return mentions;
  };
  return [name, { find, say: (value) => inWords(name, name === "date" ? value.slice(5) : value) }];
}

function bareHour(speech: Speech, at: number, dayStarts: number): Found<string> | undefined {
  const number = readNumber(speech, at);
  const value = number && asKind("time", `number(${number.value})`, { today: 0, dayStarts, lists: new Phrases() });
  return value ? { value, end: number.end } : undefined;
}

function named(kind: string, speech: Speech, at: number): Found<string> | undefined {
  const found = new PlaceReader(speech, () => false).read(at);
  return found?.value.kind === kind ? { value: found.value.value, end: found.end } : undefined;
}

export const KINDS: ReadonlyMap<string, Kind> = new Map([
  kind("date", (speech, at, { today, topic }) =>
    as("month-day", readDate(speech, at, parseDay(today), topic ? parseDay(topic) : undefined), (day) =>
      new Date(day * 86_400_000).toISOString().slice(0, 10),
    ),
  ),
  kind(
    "time",
    (speech, at, { dayStarts = 7 }) =>
      as("clock", readTime(speech, at, dayStarts)) ?? as("bare-hour", bareHour(speech, at, dayStarts)),
  ),
  kind("number", (speech, at) => as("cardinal", readNumber(speech, at), formatNumber)),
  kind(
    "money",
    (speech, at) =>
      as("currency", readMoney(speech, at), formatNumber) ?? as("bare-amount", readNumber(speech, at), formatNumber),
  ),
  kind("place", (speech, at) => as("listed", named("place", speech, at))),
  kind(
    "name",
    (speech, at, { isExpected }) =>
      as("unknown-word", named("name", speech, at)) ??
      as("plain-word", isExpected ? new NameReader(speech, () => false).readAnyWords(at) : undefined),
  ),
]);
