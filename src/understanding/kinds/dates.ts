import { type Day, dayNear, dayOf, partsOf, upcoming, weekdayOf } from "./calendar.ts";
import { wordNumbers, wordSet } from "./english.ts";
import { readCardinal, readOrdinal, readSmall, startsWithDigit } from "./numbers.ts";
import type { Found, Speech } from "./tokens.ts";

export const MONTHS = wordNumbers(
  `january|jan february|feb|febuary march|mar april|apr may june|jun july|jul august|aug
   september|sep|sept october|oct november|nov december|dec`,
  1,
);
export const WEEKDAYS = wordNumbers(
  "monday|mon tuesday|tue|tues wednesday|weds|wensday thursday|thu|thur|thurs friday|fri saturday sunday",
  0,
);
/** These are also words, so they need "on", "this" or "next". */
const SHORT_WEEKDAYS = new Map([
  ["wed", 2],
  ["sat", 5],
  ["sun", 6],
]);
const TOMORROW = /^(?:tomm?orr?ow|tmrw)s?$/;
const TODAY = wordSet("today todays tonight tonite asap");
const DAY_PARTS = wordSet("morning afternoon evening");
const DATE_CUES = wordSet("on by until till before after");
const RANGE_LINKS = wordSet("to through thru");
const CHOICES = wordSet("option choice offer time class");
const SPANS = new Map([
  ["day", 1],
  ["days", 1],
  ["week", 7],
  ["weeks", 7],
  ["fortnight", 14],
]);
const HOLIDAYS: readonly (readonly [words: string[], month: number, date: number])[] = [
  [["christmas", "eve"], 12, 24],
  [["christmas", "day"], 12, 25],
  [["christmas"], 12, 25],
  [["new", "years", "eve"], 12, 31],
  [["new", "years", "day"], 1, 1],
];

/** `topic` is the day that was last spoken of. */
type Reader = (speech: Speech, at: number, today: Day, topic?: Day) => Found<Day> | undefined;

function found(value: Day | undefined, end: number): Found<Day> | undefined {
  return value === undefined ? undefined : { value, end };
}

function readDayNumber(speech: Speech, at: number): Found<number> | undefined {
  return readOrdinal(speech, at) ?? readSmall(speech, at);
}

function inMonth(speech: Speech, end: number, today: Day, month: number, date: number): Found<Day> | undefined {
  return found(upcoming(today, date, month), /^20\d\d$/.test(speech.word(end)) ? end + 1 : end);
}

/** "3/9" with the month first where it can be, "2019-03-09", "03-09". */
const readNumeric: Reader = (speech, at, today) => {
  const word = speech.word(at);
  const match = startsWithDigit(word) && /^(?:\d{4}[-/])?(\d\d?)[-/](\d\d?)(?:\/\d{2,4})?$/.exec(word);
  if (!match) return undefined;
  const [first, second] = [Number(match[1]), Number(match[2])];
  return found(upcoming(today, second, first) ?? upcoming(today, first, second), at + 1);
};

/** "March 9th", "March the ninth". */
const readMonthFirst: Reader = (speech, at, today) => {
  const month = MONTHS.get(speech.word(at));
  const date = month && readDayNumber(speech, speech.skip(at + 1, "the"));
  return date ? inMonth(speech, date.end, today, month, date.value) : undefined;
};

/** "The 9th of March", "9 March", "the 3rd of this month". */
const readDayFirst: Reader = (speech, at, today) => {
  const start = speech.skip(at, "the");
  const date = readDayNumber(speech, start);
  if (!date) return undefined;
  const next = speech.skip(speech.skip(speech.skip(date.end, "day"), "of"), "in");
  const month = MONTHS.get(speech.joined(next));
  if (month) {
    // In "for 2 March 5th" the month belongs to what follows, and in "for 2 may I" it is a verb.
    const counts = speech.word(next - 1) !== "of" && !readOrdinal(speech, start);
    const taken = next > date.end || readMonthFirst(speech, next, today);
    const verb = speech.word(next) === "may" && /^(?:i|we|be)$/.test(speech.joined(next + 1));
    return (counts && taken) || (verb && next === date.end)
      ? undefined
      : inMonth(speech, next + 1, today, month, date.value);
  }
  const which = speech.skip(next, "the");
  const ahead = speech.word(which) === "next" ? 1 : 0;
  const unit = ahead || /^(?:this|current)$/.test(speech.word(which)) ? which + 1 : which;
  if (speech.word(unit) !== "month" || unit === next) return undefined;
  const now = partsOf(today);
  return found(dayOf(now.year, now.month + ahead, date.value), unit + 1);
};

/** "The 9th". "The second one" is a choice, and so is a bare "the second", which `asKind` can turn into a date. */
const readDayAlone: Reader = (speech, at, today, topic) => {
  const start = speech.skip(at, "the");
  const cued = DATE_CUES.has(speech.word(at - 1)) || WEEKDAYS.has(speech.word(at - 1));
  const ordinal = readOrdinal(speech, start);
  const date = ordinal ?? (start > at && speech.word(at - 1) === "on" ? readSmall(speech, start) : undefined);
  if (!date || (!ordinal && speech.couldBeCounted(date.end))) return undefined;
  const next = speech.joined(date.end);
  const afterMonth = MONTHS.has(speech.word(speech.word(start - 1) === "the" ? start - 2 : start - 1));
  // The other readers found that the month has no such day.
  if ((date.value > 28 && afterMonth) || (next === "of" && MONTHS.has(speech.word(date.end + 1)))) return undefined;
  if (CHOICES.has(next) || (next === "one" && !speech.couldBeCounted(date.end + 1))) return undefined;
  const plain = startsWithDigit(speech.word(start)) || date.value > 3;
  if (!plain && !(cued && start > at && !speech.couldBeCounted(date.end))) return undefined;
  // "The 5th or 6th of April".
  const other = readDayFirst(speech, /^(?:or|to|and|until)$/.test(next) ? date.end + 1 : date.end, today);
  const shared = other && partsOf(other.value).date > date.value ? other.value : undefined;
  return found(
    shared ? shared - partsOf(shared).date + date.value : dayNear(topic ?? today, date.value, today),
    date.end,
  );
};

const readCalendarDate: Reader = (speech, at, today, topic) =>
  readNumeric(speech, at, today) ??
  readMonthFirst(speech, at, today) ??
  readDayFirst(speech, at, today) ??
  readDayAlone(speech, at, today, topic);

/** "This week" is 0 weeks ahead, "next week" 1 and "the week after next" 2. */
function readWeek(speech: Speech, at: number): Found<number> | undefined {
  const start = speech.skip(at, "the");
  if (speech.skip(start, "week", "after", "next") > start) return { value: 2, end: start + 3 };
  if (speech.word(start + 1) !== "week") return undefined;
  const value = ["this", "next"].indexOf(speech.word(start));
  return value < 0 ? undefined : { value, end: start + 2 };
}

/** Weeks start on Monday, and "next Friday" is the Friday of next week. */
const readWeekday: Reader = (speech, at, today, topic) => {
  const before = readWeek(speech, at);
  const lead = speech.word(at) === "this" || speech.word(at) === "next" ? speech.word(at) : "";
  const start = before ? speech.skip(before.end, "on") : speech.skip(lead ? at + 1 : at, "coming");
  const word = speech.word(start);
  const cued = start > at || speech.word(at - 1) === "on";
  const weekday = WEEKDAYS.get(word) ?? (lead && word === "weekend" ? 5 : cued ? SHORT_WEEKDAYS.get(word) : undefined);
  if (weekday === undefined) return undefined;
  const exact = readCalendarDate(speech, start + 1, today, topic);
  if (exact) return exact;
  const after = readWeek(speech, speech.skip(start + 1, "of"));
  const end = after?.end ?? start + 1;
  const weeks = (before ?? after)?.value ?? (lead === "next" ? 1 : undefined);
  const ahead = weekday - weekdayOf(today);
  if (weeks) return { value: today + ahead + 7 * weeks, end };
  if (lead || after) return { value: today + ((ahead + 7) % 7), end };
  // A bare "Sunday" is in the week under discussion.
  const from = Math.max(today + 1, topic === undefined || start > at ? today : topic - weekdayOf(topic));
  return { value: from + ((weekday - weekdayOf(from) + 7) % 7), end };
};

const readNamedDay: Reader = (speech, at, today) => {
  const word = speech.word(at);
  if (TODAY.has(word)) return { value: today, end: at + 1 };
  if (word[0] === "t" && TOMORROW.test(word)) return { value: today + 1, end: at + 1 };
  if (word === "this" && DAY_PARTS.has(speech.word(at + 1))) return { value: today, end: at + 1 };
  if (word !== "christmas" && word !== "new") return undefined;
  const holiday = HOLIDAYS.find(([words]) => speech.skip(at, ...words) > at);
  return holiday && found(upcoming(today, holiday[2], holiday[1]), at + holiday[0].length);
};

const readAnchor: Reader = (speech, at, today, topic) =>
  readNamedDay(speech, at, today) ??
  readWeekday(speech, at, today, topic) ??
  readCalendarDate(speech, at, today, topic);

/** "Three days", "a week", "the day". */
function readSpan(speech: Speech, at: number): Found<number> | undefined {
  const article = speech.word(at) === "a" || speech.word(at) === "the";
  const count = readCardinal(speech, at) ?? { value: 1, end: article ? at + 1 : at };
  const days = SPANS.get(speech.word(count.end));
  const sensible = days && Number.isInteger(count.value) && count.value * days <= 366;
  return sensible ? { value: count.value * days, end: count.end + 1 } : undefined;
}

/** "In three days", "the day after tomorrow", "a week from Friday". */
const readOffset: Reader = (speech, at, today, topic) => {
  const within = speech.word(at) === "in" && speech.word(at + 1) !== "the";
  const span = readSpan(speech, within ? at + 1 : at);
  if (!span) return undefined;
  const link = speech.word(span.end);
  if (link === "later" && topic !== undefined) return { value: topic + span.value, end: span.end + 1 };
  // "For a week from Friday" is a length of stay.
  if (
    link === "after" ||
    link === "before" ||
    (link === "from" && speech.word(at - 1) !== "for" && speech.word(at - 2) !== "for")
  ) {
    const now = speech.word(span.end + 1) === "now" ? { value: today, end: span.end + 2 } : undefined;
    const anchor = now ?? readAnchor(speech, span.end + 1, today, topic);
    if (anchor) return { value: anchor.value + (link === "before" ? -span.value : span.value), end: anchor.end };
  }
  return within ? { value: today + span.value, end: speech.skip(span.end, "time") } : undefined;
};

export const readDate: Reader = (speech, at, today, topic) =>
  readOffset(speech, at, today, topic) ?? readAnchor(speech, at, today, topic);

/** The 9 of "March 5-9" or "March 5th to 9", where `at` is just after the first date. */
export function readRangeEnd(speech: Speech, at: number, first: Day): Found<Day> | undefined {
  const dashed = /^\s?[-–]\s?$/.test(speech.tokens[at]?.gap ?? "");
  if (!dashed && !RANGE_LINKS.has(speech.joined(at))) return undefined;
  const start = dashed ? at : at + 1;
  const date = readDayNumber(speech, start);
  if (!date || speech.couldBeCounted(date.end) || /^(?:of|am|may)$/.test(speech.word(date.end))) return undefined;
  return found(upcoming(first, date.value), date.end);
}
