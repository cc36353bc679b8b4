// Tokens with numbers as digits. In a code, "twenty one forty" is 21 and 40, and no sum of them.
import { isNumeral, symbolsOf, type Word } from "../../../speech/transcription.ts";
import { forRecentTexts, tokensOf } from "../../../text/tokens.ts";

const numbered = (list: string, first: number, step = 1) =>
  list.split(/\s+/).map((word, i) => [word, first + i * step] as const);
const CARDINALS = new Map([
  ...numbered(
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen`,
    0,
  ),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
]);
const ORDINALS = new Map([
  ...numbered(
    `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
    sixteenth seventeenth eighteenth nineteenth twentieth`,
    1,
  ),
  ["thirtieth", 30],
]);
const SCALES = new Map([
  ["hundred", 100],
  ["thousand", 1000],
]);

/** "22.03.1935" is three words. */
function split(text: string): Word[] {
  return tokensOf(text).flatMap(({ word, text, start, end, gap }) => {
    if (!/^\d+\D/.test(word)) return [{ word: word === "&" ? "and" : symbolsOf(word) || word, text, start, end, gap }];
    return [...word.matchAll(/(\D?)(\d+)/g)].map(({ 1: mark, 2: digits, index }) => {
      const from = start + index + mark.length;
      return { word: digits, text: digits, start: from, end: from + digits.length, gap: mark || gap };
    });
  });
}

export const words = forRecentTexts((text): Word[] => {
  const all = split(text);
  const result: Word[] = [];
  // What the last number still has room for: 10 after "twenty", and 100 after "eight hundred".
  let room = 0;
  for (const [at, token] of all.entries()) {
    const last = result[result.length - 1];
    const [next, scale] = [all[at + 1], SCALES.get(token.word)];
    const number = CARDINALS.get(token.word) ?? ORDINALS.get(token.word);
    const isOrdinal = ORDINALS.has(token.word) || (next?.gap === "" && /^(?:st|nd|rd|th)$/.test(next.word));
    const merge = (value: number) => result.splice(-1, 1, { ...last, word: String(value), end: token.end, isOrdinal });
    if (token.word === "and" && room > 10 && CARDINALS.has(next?.word)) continue;
    // "Eight hundred one two" begins with 800.
    if (all[at - 1]?.word === "hundred" && Number(number) < 10 && CARDINALS.has(next?.word)) room = 0;
    if (scale && isNumeral(last?.word) && last.word.length < 3) merge(Number(last.word) * scale);
    else if (number && number < room && !token.gap.includes(",")) merge(Number(last.word) + number);
    else result.push({ ...token, word: String(number ?? token.word), isOrdinal });
    const isTens = number ? number >= 20 && !isOrdinal : /^[2-9]0$/.test(token.word) && next?.gap === "-";
    room = scale && result.at(-1)?.word !== token.word ? scale : isTens ? 10 : 0;
  }
  return result;
});
