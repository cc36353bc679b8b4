import { FUNCTION_WORDS, wordNumbers, wordSet } from "./english.ts";
import type { Found, Speech } from "./tokens.ts";

const UNITS = wordNumbers(
  `zero one two three four five six seven eight nine ten
   eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`,
  0,
);
const TENS = wordNumbers("twenty thirty forty|fourty fifty sixty seventy eighty ninety", 2);
const ORDINALS = wordNumbers(
  `first second third fourth fifth sixth seventh eighth ninth|nineth tenth eleventh twelfth|twelth
   thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`,
  1,
);
const SCALES = new Map([
  ["thousand", 1e3],
  ["grand", 1e3],
  ["million", 1e6],
]);
const GROUPS = new Map([
  ["couple", 2],
  ["pair", 2],
  ["dozen", 12],
]);
const DIGITS = /^\d{1,15}(?:\.\d+)?$/;
const CURRENCY_SIGNS = wordSet("$ € £ usd");
const CURRENCIES = wordSet("$ € £ dollar dollars buck bucks usd euro euros pounds quid");
const POINTERS = wordSet("this that which another any each every no other last next same either");
const DETERMINERS = wordSet("the a an that this another");
const NOT_COUNTED = wordSet("way moment second sec the");
const SEEKING = wordSet("find there got want like locate needed");

export function startsWithDigit(word: string): boolean {
  return word !== "" && word[0] >= "0" && word[0] <= "9";
}

/** 0 to 99, in words or in one or two digits. */
export function readSmall(speech: Speech, at: number): Found<number> | undefined {
  const word = speech.word(at);
  if (startsWithDigit(word)) return /^\d\d?$/.test(word) ? { value: Number(word), end: at + 1 } : undefined;
  const tens = TENS.get(word);
  const units = UNITS.get(tens ? speech.joined(at + 1) : word);
  if (!tens) return units === undefined ? undefined : { value: units, end: at + 1 };
  return units && units < 10 ? { value: tens * 10 + units, end: at + 2 } : { value: tens * 10, end: at + 1 };
}

/** What may follow "hundred" or "thousand", which is never in digits. */
function readRest(speech: Speech, at: number, read: typeof readSmall): Found<number> | undefined {
  const start = speech.skip(at, "and");
  return speech.pausesBefore(at) || startsWithDigit(speech.word(start)) ? undefined : read(speech, start);
}

function readHundreds(speech: Speech, at: number): Found<number> | undefined {
  const word = speech.word(at);
  const next = speech.joined(at + 1);
  let head = readSmall(speech, at);
  if (startsWithDigit(word) && DIGITS.test(word)) head = { value: Number(word), end: at + 1 };
  else if (word === "a" && (next === "hundred" || SCALES.has(next))) head = { value: 1, end: at + 1 };
  else if (word === "hundred") head = { value: 1, end: at };
  if (!head || (head.end > at && speech.joined(head.end) !== "hundred")) return head;
  const rest = readRest(speech, head.end + 1, readSmall);
  return { value: head.value * 100 + (rest?.value ?? 0), end: rest?.end ?? head.end + 1 };
}

/** "A couple of", "half a dozen", "two dozen". */
function readGroup(speech: Speech, at: number): Found<number> | undefined {
  const start = speech.skip(at, "a");
  if (speech.word(start) === "half") {
    const dozen = speech.skip(start + 1, "a");
    return speech.word(dozen) === "dozen" ? { value: 6, end: dozen + 1 } : undefined;
  }
  const group = start > at ? GROUPS.get(speech.joined(start)) : undefined;
  const count = group ? { value: group, end: speech.skip(start + 1, "of") } : readSmall(speech, at);
  if (count && speech.joined(count.end) === "dozen") return { value: 12 * count.value, end: count.end + 1 };
  return group ? count : undefined;
}

export function readCardinal(speech: Speech, at: number): Found<number> | undefined {
  const group = readGroup(speech, at);
  if (group) return group;
  let found: Found<number> | undefined;
  let largest = Infinity;
  for (let part = readHundreds(speech, at); part; part = readRest(speech, part.end + 1, readHundreds)) {
    const scale = SCALES.get(speech.joined(part.end)) ?? 1;
    if (scale >= largest) break;
    found = { value: (found?.value ?? 0) + part.value * scale, end: scale > 1 ? part.end + 1 : part.end };
    if (scale === 1) break;
    largest = scale;
  }
  return found;
}

/** "9th", "ninth", "twenty-first". */
export function readOrdinal(speech: Speech, at: number): Found<number> | undefined {
  const word = speech.word(at);
  if (startsWithDigit(word)) {
    const end = /^(?:st|nd|rd|th)$/.test(speech.joined(at + 1)) ? at + 2 : at + 1;
    const matches = (end > at + 1 ? /^\d{1,3}$/ : /^\d{1,3}[a-z]{2}$/).test(word);
    return matches ? { value: Number.parseInt(word, 10), end } : undefined;
  }
  const tens = TENS.get(word);
  const units = word === "thirtieth" ? 30 : ORDINALS.get(tens ? speech.joined(at + 1) : word);
  if (!units || (tens && units > 9)) return undefined;
  return tens ? { value: tens * 10 + units, end: at + 2 } : { value: units, end: at + 1 };
}

/** "$120", "ninety dollars", "one twenty bucks". The currency is not kept. */
export function readMoney(speech: Speech, at: number): Found<number> | undefined {
  const signed = CURRENCY_SIGNS.has(speech.word(at));
  let amount = readCardinal(speech, signed ? at + 1 : at);
  if (!amount) return undefined;
  const inWords = amount.value < 10 && !startsWithDigit(speech.word(amount.end - 1));
  const rest = inWords ? readRest(speech, amount.end, readSmall) : undefined;
  if (rest && rest.value >= 10) amount = { value: amount.value * 100 + rest.value, end: rest.end };
  const sign = CURRENCY_SIGNS.has(speech.word(amount.end)) && startsWithDigit(speech.word(amount.end + 1));
  if (CURRENCIES.has(speech.joined(amount.end)) && !sign) return { value: amount.value, end: amount.end + 1 };
  return signed ? amount : undefined;
}

/** "The cheaper one", "find one" and "one way" count nothing. */
function isPronoun(speech: Speech, at: number): boolean {
  const before = speech.pausesBefore(at) ? "" : speech.word(at - 1);
  const next = speech.joined(at + 1);
  if (NOT_COUNTED.has(next) || POINTERS.has(before)) return true;
  if (next === "more") return /^(?:thing|time|question|moment)$/.test(speech.word(at + 2));
  if (next === "of") return speech.word(at + 2) !== "us";
  const described = before !== "" && !FUNCTION_WORDS.has(before) && DETERMINERS.has(speech.word(at - 2));
  if (speech.couldBeCounted(at + 1)) return described && /(?:[^g]er|est)$/.test(before);
  return described || SEEKING.has(before) || (before === "the" && speech.word(at - 2) !== "just");
}

/** A cardinal that counts or measures something. */
export function readNumber(speech: Speech, at: number): Found<number> | undefined {
  const found = readCardinal(speech, at);
  if (found?.value !== 1) return found;
  return (speech.word(at) === "one" ? isPronoun(speech, at) : speech.joined(at + 1) === "way") ? undefined : found;
}
