import { twoDigits } from "./calendar.ts";
import { wordNumbers, wordSet } from "./english.ts";
import { readSmall, startsWithDigit } from "./numbers.ts";
import type { Found, Speech } from "./tokens.ts";

type Half = "am" | "pm";

/** A time as it was said, before the half of the day is known. */
interface Clock {
  readonly hour: number;
  /** Negative in "a quarter to six". */
  readonly minutes: number;
  readonly end: number;
  /** It could be nothing but a time. */
  readonly certain: boolean;
  /** It was written for a 24-hour clock, as in "06:30". */
  readonly padded?: boolean;
}

const HALVES = new Map<string, Half>([
  ["morning", "am"],
  ["afternoon", "pm"],
  ["evening", "pm"],
  ["night", "pm"],
  ["tonight", "pm"],
]);
const NAMED_HOURS = new Map([
  ["noon", 12],
  ["midday", 12],
  ["midnight", 0],
]);
const ROUGH_HOURS = wordNumbers(
  "oneish twoish threeish fourish fiveish sixish sevenish eightish nineish tenish elevenish twelveish",
  1,
);
const TIME_CUES = wordSet("at before after around by until till til");
const COMPARATIVES = wordSet("earlier later");
const LINKS = wordSet("and or to");

function readHour(speech: Speech, at: number): Found<number> | undefined {
  const named = NAMED_HOURS.get(speech.word(at));
  const hour = named === undefined ? readSmall(speech, at) : { value: named, end: at + 1 };
  return hour && hour.value <= 24 ? hour : undefined;
}

/** "Half past two", "a quarter to six", "ten minutes after five". */
function readRelative(speech: Speech, at: number): Clock | undefined {
  const start = speech.skip(at, "a");
  const fraction = speech.word(start) === "half" ? 30 : speech.word(start) === "quarter" ? 15 : 0;
  const amount = fraction ? { value: fraction, end: start + 1 } : readSmall(speech, at);
  if (!amount || amount.value > 30) return undefined;
  const halfPast = fraction === 30 ? readHour(speech, amount.end) : undefined;
  if (halfPast) return { hour: halfPast.value, minutes: 30, end: halfPast.end, certain: true };
  const linkAt = speech.skip(amount.end, "minutes");
  const link = speech.joined(linkAt);
  const sign = link === "past" || link === "after" ? 1 : link === "to" || link === "till" ? -1 : 0;
  const hour = sign ? readHour(speech, linkAt + 1) : undefined;
  if (!hour) return undefined;
  // "From five to seven" and "two after six" are not times of this form.
  const round = amount.value % 5 === 0 && !startsWithDigit(speech.word(at)) && speech.word(at - 1) !== "from";
  const certain = fraction > 0 || linkAt > amount.end || link === "past";
  if (!certain && (!round || (speech.couldBeCounted(hour.end) && !readHalf(speech, hour.end)))) return undefined;
  return { hour: hour.value, minutes: sign * amount.value, end: hour.end, certain: true };
}

/** "6:05" and "6.30", and "6.05" or "605", which are times only next to a cue. */
function readDigits(speech: Speech, at: number): Clock | undefined {
  const word = speech.word(at);
  const match = startsWithDigit(word) && /^([01]?\d|2[0-4])([:.]?)([0-5]\d)(?::00)?$/.exec(word);
  // "Around 150" is more likely a price.
  if (!match || (word.length === 3 && !readHalf(speech, at + 1) && !HALVES.has(speech.word(at - 1)))) return undefined;
  const [, hour, mark, minutes] = match;
  const certain = mark === ":" || (mark === "." && /15|30|45/.test(minutes) && !speech.couldBeCounted(at + 1));
  return { hour: Number(hour), minutes: Number(minutes), end: at + 1, certain, padded: hour[0] === "0" };
}

/** "Six", "two oh five", "five thirty", "noon", "eightish". */
function readSpoken(speech: Speech, at: number): Clock | undefined {
  const rough = ROUGH_HOURS.get(speech.word(at));
  if (rough) return { hour: rough, minutes: 0, end: at + 1, certain: true };
  const hour = readHour(speech, at);
  if (!hour) return undefined;
  const onTheHour = { hour: hour.value, minutes: 0, end: hour.end, certain: false };
  if (NAMED_HOURS.has(speech.word(at))) return { ...onTheHour, certain: true, padded: true };
  const next = speech.joined(hour.end);
  if (next === "oclock" || next === "ish") return { ...onTheHour, end: hour.end + 1, certain: true };
  if (next === "o" && speech.word(hour.end + 1) === "clock") return { ...onTheHour, end: hour.end + 2, certain: true };
  const oh = next === "oh" || next === "o" || next === "zero";
  const minutes = next ? readSmall(speech, oh ? hour.end + 1 : hour.end) : undefined;
  if (!minutes || minutes.value > 59) return onTheHour;
  const digits = startsWithDigit(next);
  if (digits ? next.length !== 2 : oh !== minutes.value < 10) return onTheHour;
  // "For two ten thirty" is a number and a time.
  if (!digits && !oh && minutes.value <= 12 && readSmall(speech, minutes.end)) return onTheHour;
  const certain = !digits || (minutes.value % 15 === 0 && !speech.couldBeCounted(minutes.end));
  return { ...onTheHour, minutes: minutes.value, end: minutes.end, certain };
}

/** "P.m.", "in the morning". "Tonight" and "this evening" also name a day, so they stay to be read again. */
function readHalf(speech: Speech, at: number): Found<Half> | undefined {
  const word = speech.joined(at);
  if (word === "pm" || (word === "am" && speech.word(at + 1) !== "i")) return { value: word, end: at + 1 };
  if ((word === "a" || word === "p") && speech.word(at + 1) === "m") return { value: `${word}m`, end: at + 2 };
  if (word === "noon" || word === "midnight") return { value: word === "noon" ? "pm" : "am", end: at + 1 };
  const start = word === "in" || word === "at" ? speech.skip(at + 1, "the") : speech.skip(at, "this");
  const value = word ? HALVES.get(speech.word(start)) : undefined;
  return value && { value, end: word === "in" || word === "at" ? start + 1 : at };
}

/** The half of the day that nearby words give, as in "tomorrow morning at six". */
function halfNearby(speech: Speech, at: number, end: number): Half | undefined {
  for (let near = Math.max(0, at - 4); near <= end + 2; near++) {
    const half = HALVES.get(speech.word(near));
    if (half && speech.word(near - 1) !== "good") return half;
  }
  return undefined;
}

function readClock(speech: Speech, at: number): Clock | undefined {
  return readRelative(speech, at) ?? readDigits(speech, at) ?? readSpoken(speech, at);
}

/** Whether a bare number is one end of a range of times. */
function boundsRange(speech: Speech, at: number, clock: Clock): boolean {
  if (speech.word(at - 1) === "and" && speech.word(at - 3) === "between") return !speech.couldBeCounted(clock.end);
  const other = LINKS.has(speech.word(clock.end)) && readClock(speech, clock.end + 1);
  if (!other) return false;
  if (speech.word(at - 1) === "between" && !speech.couldBeCounted(other.end)) return true;
  return speech.word(at - 1) !== "for" && (other.certain || readHalf(speech, other.end) !== undefined);
}

function isCued(speech: Speech, at: number, clock: Clock): boolean {
  const before = speech.word(speech.word(at - 1) === "about" ? at - 2 : at - 1);
  const cued =
    TIME_CUES.has(before) ||
    (HALVES.has(before) && before !== "tonight" && !speech.pausesBefore(at)) ||
    (before === "than" && COMPARATIVES.has(speech.word(at - 2)));
  const counts = speech.couldBeCounted(clock.end) || speech.word(clock.end) === "of";
  return (cued && !counts) || boundsRange(speech, at, clock);
}

/** As HH:MM. With no half of the day given, it is the first such hour from `dayStarts` on. */
export function formatTime(hour: number, minutes: number, dayStarts: number, half?: Half): string {
  let full = hour;
  if (hour >= 1 && hour <= 12) {
    const afternoon = half ? half === "pm" : hour % 12 < dayStarts;
    full = (hour % 12) + (afternoon ? 12 : 0);
  }
  const total = (full * 60 + minutes + 1440) % 1440;
  return `${twoDigits(Math.floor(total / 60))}:${twoDigits(total % 60)}`;
}

export function readTime(speech: Speech, at: number, dayStarts: number): Found<string> | undefined {
  const clock = readClock(speech, at);
  if (!clock) return undefined;
  const stated = readHalf(speech, clock.end);
  // In "for two tonight", the number is still a number.
  const marked = stated && (stated.end > clock.end || speech.word(at - 1) !== "for");
  if (!clock.certain && !marked && !isCued(speech, at, clock)) return undefined;
  const end = stated?.end ?? clock.end;
  const literal = clock.padded ? (clock.hour < 12 ? "am" : "pm") : undefined;
  let half = stated?.value ?? literal ?? halfNearby(speech, at, end);
  if (speech.word(end - 1) === "night" && (clock.hour === 12 || clock.hour < 5)) half = "am";
  return { value: formatTime(clock.hour, clock.minutes, dayStarts, half), end };
}
