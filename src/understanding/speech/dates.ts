// A date of birth as symbols: one for the day, one for the month, a break, and the four digits of the year.
import { BREAK, type Code, DIGITS, type Grammar, patternGrammar } from "./grammar.ts";
import { HOMOPHONE } from "./spelling.ts";
import { isNumeral, type Piece, type SpokenVocabulary, type Transcription, type Word } from "./transcription.ts";

const range = (first: number, count: number) => Array.from({ length: count }, (_, i) => first + i);
/** One symbol for each day of the month. The choice of characters is arbitrary, but none may be a digit. */
export const DAYS = String.fromCharCode(...range(0x101, 31));
export const MONTHS = "ABCDEFGHIJKL";
export const DATE_SYMBOLS = DAYS + MONTHS + DIGITS + BREAK;

const OLDEST = 122;

function dateSymbols(value: string): string {
  const [year, month, day] = value.split("-").map(Number);
  return `${DAYS[day - 1]}${MONTHS[month - 1]}${BREAK}${year}`;
}

/** Undefined for a day that the month does not have, or that is still to come. */
function dateOf(symbols: string, today: string): string | undefined {
  const [day, month] = [DAYS.indexOf(symbols[0]) + 1, MONTHS.indexOf(symbols[1])];
  const date = new Date(Date.UTC(Number(symbols.slice(3)), month, day));
  const value = date.toISOString().slice(0, 10);
  return date.getUTCDate() === day && value <= today ? value : undefined;
}

function birthdateGrammar(today: string): Grammar {
  const year = Number(today.slice(0, 4));
  const weightOf = (age: number) => (age < 100 ? 1 : 0.3);
  return patternGrammar(
    range(0, OLDEST + 1).map((age) => ({
      places: [DAYS, MONTHS, BREAK, ...String(year - age)],
      weight: weightOf(age),
    })),
  );
}

export function birthdateCode(today: string): Code {
  const valueFor = (symbols: string) => dateOf(symbols, today);
  return { family: "date", grammar: birthdateGrammar(today), symbolsOf: dateSymbols, valueFor };
}

/** Puts the day before the month, and the year last. */
function dayFirst(words: Word[], isMonthFirst: boolean, { months }: SpokenVocabulary): Word[] {
  const [a, b, c] = words.filter(({ word }) => isNumeral(word) || months.has(word));
  const swapped = (one: Word, other: Word) => words.map((word) => (word === one ? other : word === other ? one : word));
  const isShort = (word?: Word) => word !== undefined && isNumeral(word.word) && word.word.length <= 2;
  if (!a) return words;
  if (months.has(a.word)) return isShort(b) && (c || b.isOrdinal) ? swapped(a, b) : words;
  if (/^(?:19|20)\d\d$/.test(a.word) && isShort(c) && (months.has(b.word) || /[-/.]/.test(b.gap))) return swapped(a, c);
  const isSwapped = (first: string, second: string) => Number(first) <= 12 && (isMonthFirst || Number(second) > 12);
  if (isShort(a) && isShort(b)) {
    const isYear = !isMonthFirst && c?.word.length !== 4 && !/[-/.]/.test(b.gap);
    return !a.isOrdinal && !isYear && isSwapped(a.word, b.word) ? swapped(a, b) : words;
  }
  const [, first, second, rest] = /^(\d\d)(\d\d)((?:\d\d)*)$/.exec(a.word) ?? [];
  if (!isMonthFirst || !first || !isSwapped(first, second)) return words;
  return words.map((word) => (word === a ? { ...a, word: second + first + rest } : word));
}

/** One digit, with its place in its numeral, or a word that is no numeral. */
interface Unit extends Word {
  readonly digit: string | undefined;
  readonly place: number;
  readonly size: number;
}

function unitsOf(word: Word, { symbols, homophones }: SpokenVocabulary): Unit[] {
  const size = word.word.length;
  if (isNumeral(word.word)) return [...word.word].map((digit, place) => ({ ...word, digit, place, size }));
  const digit = `${symbols.get(word.word)}${homophones.get(word.word)}`.match(/\d/)?.[0];
  return [{ ...word, digit, place: 0, size: 1 }];
}

/** Recognisers group digits freely: "2203 1935", "22031 935", "22-31 935". So a field may begin at any digit. */
function digitPieces(units: readonly Unit[], from: number): Piece[] {
  const [unit, next] = [units[from], units[from + 1]];
  const { digit = "", word, place, size, isOrdinal } = unit;
  const pieces: Piece[] = [];
  const sure = isNumeral(word) ? 1 : HOMOPHONE;
  const add = (length: number, symbols: string | undefined, form: string, literalWeight: number) => {
    if (symbols !== undefined)
      pieces.push({ from, to: from + length, symbols, form, literalWeight: literalWeight * sure });
  };
  const isLast = (at: number) => !units.slice(at + 1).some((later) => later.digit && isNumeral(later.word));
  const sort = !isNumeral(word) ? "homophone" : isOrdinal ? "ordinal" : size > 4 ? "long" : `of${size}`;
  add(1, digit, `digit-${sort}`, isOrdinal ? 0 : 1);
  const isTens = digit === "0" && place > 0 && place === size - 1 && next?.digit !== undefined;
  const isThousands = digit === "0" && word === "2000" && place > 1 && next !== undefined;
  const skip = isThousands ? "thousands" : isTens ? `tens-${sort}` : digit === "0" ? "zero" : sort;
  add(1, "", `no-${skip}`, isThousands || (isTens && !isOrdinal) ? HOMOPHONE : 0);
  for (const length of next?.digit ? [1, 2] : [1]) {
    const digits = length === 1 ? digit : digit + next.digit;
    const isAcross = length === 2 && next.place === 0;
    const isWhole = place === 0 && size === length;
    const fit = isAcross ? "across" : isWhole ? "whole" : length === 2 && place % 2 === 0 ? "pair" : `part${length}`;
    const isPadded = isAcross && size === 1 && digit === "0" && next.size === 1;
    const literalWeight = isWhole || isPadded ? 1 : fit === "pair" && size % 2 === 0 ? HOMOPHONE : 0;
    const where = `${fit}-${sort}${units.slice(0, from).some((earlier) => earlier.digit) ? "" : "-first"}`;
    add(length, DAYS[Number(digits) - 1], `day-${where}`, literalWeight);
    add(length, MONTHS[Number(digits) - 1], `month-${where}`, literalWeight);
    if (length === 1 || !isLast(from + 1) || isOrdinal || size === 4) continue;
    for (const century of ["19", "20"]) add(2, century + digits, `year-${fit}`, literalWeight / 10);
  }
  return pieces;
}

export function transcribeDate(text: string, vocabulary: SpokenVocabulary, isMonthFirst: boolean): Transcription {
  const words = dayFirst(vocabulary.words(text), isMonthFirst, vocabulary);
  const units = words.flatMap((word) => unitsOf(word, vocabulary));
  const named = words.filter(({ word }) => vocabulary.months.has(word)).length;
  const pieces = units.flatMap(({ word, digit }, from): Piece[] => {
    const piece = (symbols: string, form: string, literalWeight: number) => ({
      from,
      to: from + 1,
      symbols,
      form,
      literalWeight,
    });
    const month = vocabulary.months.get(word);
    // "Of the" is often written "of May".
    const sort = `${named > 1 ? "second-" : ""}month${month === 5 ? "5" : ""}`;
    if (month) return [piece(MONTHS[month - 1], sort, 1), piece("", `no-${sort}`, 0)];
    if (vocabulary.dateFillers.has(word) || vocabulary.fillers.has(word)) return [piece("", "no-filler", 1)];
    return digit ? digitPieces(units, from) : [piece("", "no-word", 0)];
  });
  return { units, pieces };
}
