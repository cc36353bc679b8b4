import type { Kind, Mention } from "../../kinds/kind.ts";
import { readNumeral, writeNumber } from "../../kinds/quantities/numbers.ts";
import { type SpokenVocabulary, symbolsOf } from "../../speech/transcription.ts";
import { tokenise } from "../../text/tokens.ts";

const DIGIT = /\p{Nd}/u;
/** With its sign, its groups of three, and all that makes it a date, a time or a fraction. */
const NUMERAL = /(?:(?<![\p{L}\d])[-−])?\d+(?:[ '’\u00a0\u202f]\d{3}(?!\d)|[.,:/]\d+)*/gu;

/** Unicode has each script's ten digits in a row, from zero. */
function inAscii(text: string): string {
  return text.replace(/(?!\d)\p{Nd}/gu, (digit) => {
    if (digit.length > 1) return digit;
    let value = 0;
    while (DIGIT.test(String.fromCharCode(digit.charCodeAt(0) - value - 1))) value++;
    return String(value % 10);
  });
}

/** Undefined for a language that Intl does not know, which would get the machine's own. */
function decimalMarkOf(tag: string): "." | "," | undefined {
  if (Intl.NumberFormat.supportedLocalesOf(tag).length === 0) return undefined;
  return (0.5).toLocaleString(tag, { numberingSystem: "latn" }).includes(",") ? "," : ".";
}

/** Numbers in digits. One whose marks cannot be told is vague. */
export function numberKind(tag: string): Kind {
  const mark = decimalMarkOf(tag);
  function mentionOf({ 0: written, index: start }: RegExpExecArray): Mention {
    const digits = written.replace(/[^\d.,]/g, "");
    const size = mark || /^\d+$/.test(digits) ? readNumeral(digits, mark ?? ".") : undefined;
    const value = size === undefined ? size : writeNumber(/^\d/.test(written) ? size : -size);
    return {
      start,
      end: start + written.length,
      value,
      problem: value ? undefined : "vague",
      probability: 1,
      form: "cardinal",
    };
  }
  return {
    find: (text) => [...inAscii(text).matchAll(NUMERAL)].filter(([written]) => !/[:/]/.test(written)).map(mentionOf),
    say: (value) => value.replace(".", mark ?? "."),
  };
}

/** Letters and digits stand for themselves, and no word stands for one. */
export const SYMBOLS_ONLY: SpokenVocabulary = {
  words: (text) =>
    tokenise(text).flatMap((token) =>
      [...inAscii(token.word).matchAll(/\d+|[^\d.,:]+/g)].map(({ 0: part, index }) => ({
        ...token,
        word: symbolsOf(part) || part,
        gap: index > 0 ? token.word[index - 1] : token.gap,
      })),
    ),
  symbols: new Map([["+", "+"]]),
  homophones: new Map(),
  phrases: new Map(),
  repeats: new Map(),
  links: [],
  fillers: new Set(),
  carriers: new Set(),
  months: new Map(),
  dateFillers: new Set(),
  partAsked: () => undefined,
};
