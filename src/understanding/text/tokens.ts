// The one tokeniser. It knows scripts, and no language.
import { fold } from "../../base/text.ts";

/** "." also stands for "!", and "," for ";" and ":". */
export type Mark = "" | "," | "." | "?";

export interface Token {
  /** As it is compared: in lower case, with straight apostrophes and ASCII digits. Accents stay. */
  readonly word: string;
  /** As it was written. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** What stands between the token before and this one. It is empty for the "pm" of "7pm". */
  readonly gap: string;
  /** The punctuation after it. */
  readonly mark: Mark;
}

export type Tokeniser = (text: string) => readonly Token[];

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
/** Transcribers' notes, such as [noise] and <pause>, are not speech. */
const NOTE = String.raw`\[[^[\]]{0,40}\]|<[^<>]{0,40}>`;
const LETTER = String.raw`(?:(?![${UNSPACED}])\p{L}\p{M}*)`;
const NUMERAL = String.raw`\p{Nd}+(?:[.,:．：]\p{Nd}+)*`;
const SIGN = String.raw`[\p{Sc}\p{No}%&+@#${UNSPACED}]`;
const PLAIN_TOKEN = new RegExp(String.raw`${NOTE}|[a-z]+(?:'[a-z]+)*|\d+(?:[.,:]\d+)*|[$%&+@#]`, "gi");
// Compiling Unicode classes takes milliseconds, which a text in ASCII need not pay.
let anyToken: RegExp | undefined;

function markOf(gap: string): Mark {
  if (gap === " " || gap === "") return "";
  const marks = gap.replace(/\[[^[\]]*\]|<[^<>]*>|[^?？.．!。！,;:，、]/g, "");
  if (/[?？]/.test(marks)) return "?";
  return marks === "" ? "" : /[,;:，、]$/.test(marks) ? "," : ".";
}

/** Words, numerals ("7:30", "1,200.5") and signs ("$", "&"). In a script without spaces, each character is a token. */
export function tokensOf(text: string): Token[] {
  const isPlain = !/[^\0-~]/.test(text);
  if (!isPlain) anyToken ??= new RegExp(`${NOTE}|${LETTER}+(?:['‘’]${LETTER}+)*|${NUMERAL}|${SIGN}`, "gu");
  const pattern = isPlain ? PLAIN_TOKEN : (anyToken as RegExp);
  const tokens: { -readonly [Key in keyof Token]: Token[Key] }[] = [];
  let end = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [written] = match;
    if (written[0] === "[" || written[0] === "<") continue;
    const gap = text.slice(end, match.index);
    if (end > 0) tokens[tokens.length - 1].mark = markOf(gap);
    end = pattern.lastIndex;
    const word = isPlain ? written.toLowerCase() : fold(written).normalize();
    tokens.push({ word, text: written, start: match.index, end, gap, mark: "" });
  }
  if (end > 0) tokens[tokens.length - 1].mark = markOf(text.slice(end));
  return tokens;
}

/** A turn's hypotheses and the prompt before them. */
const TEXTS_OF_A_TURN = 25;

/**
 * Keeps the results for the latest texts, so that all the kinds and the models share one pass over an utterance. The last
 * text alone would not do, since each stage goes through all hypotheses before the next stage begins.
 */
export function forRecentTexts<Result extends object>(compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (result) return result;
    result = compute(text);
    if (known.size >= TEXTS_OF_A_TURN) known.clear();
    known.set(text, result);
    return result;
  };
}

/** For a language that splits nothing further. */
export const tokenise: Tokeniser = forRecentTexts(tokensOf);
