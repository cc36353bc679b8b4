// German writes all nouns with a capital, so a name shows mostly by its cue, or by not being in the dictionary.
import type { Speech } from "../../../../text/speech.ts";
import { forEachWord, wordSet } from "../../../../text/words.ts";
import { capitalised } from "../../../../wording/template.ts";
import { FUNCTION_WORDS, isGerman, kindOfWord } from "../../dictionary.ts";
import { LEXICON } from "../../readings/lexicon.ts";
import { MONTHS } from "../dates/months.ts";

/** Whether a word can be part of a name: `never`, as a verb or an adjective, as a noun, or as no word at all. */
export type Look = "never" | "other" | "noun" | "unknown";

export const TITLES: ReadonlySet<string> = wordSet("herr herrn frau familie hr fr dr doktor prof professor");

let closed: ReadonlySet<string> | undefined;

const CALENDAR =
  /^(?:(?:mon|diens|donners|frei|sams|sonn)tags?|mittwochs?|sonnabend|uhr|(?:vor|nach)?mittags?|abends?|morgens|nachts|ostern|weihnachten|silvester|null|eins|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun|\p{L}*zehn|elf|zwölf|\p{L}+[zs]ig|hundert|tausend|halb|viertel|s?te[mnrs]?)$/u;

const lookOf = forEachWord((word): Look => {
  closed ??= new Set([
    ...Object.values(LEXICON).flatMap((entries) => entries.split(/,\s*/)),
    ...MONTHS.map((names) => names.split("|")[0]).filter((month) => month !== "mai" && month !== "august"),
  ]);
  if (word < "a" || FUNCTION_WORDS.has(word) || TITLES.has(word) || closed.has(word) || CALENDAR.test(word))
    return "never";
  const kind = kindOfWord(word);
  return kind === "unknown" && isGerman(word) ? "noun" : kind;
});

/** Common surnames that the lexicon has for another use. */
const ALSO_NAMES = wordSet("weiss kurz frei mann freund fein schön recht gut gast bruder");

export function lookAt(speech: Speech, at: number): Look {
  const word = speech.word(at);
  const isCued = /^(?:herrn?|frau|familie|namen?|auf|heisse)$/.test(speech.word(at - 1)) && speech.isCapitalised(at);
  const isAlone = speech.length === 1 && /^(?:weiss|kurz|frei|mann|freund)$/.test(word);
  return ALSO_NAMES.has(word) && (isCued || isAlone) ? "noun" : lookOf(word);
}

/** The words as they were written, with capitals if they had none or nothing else. */
export function asWritten(speech: Speech, start: number, end: number): string {
  const parts = speech.tokens.slice(start, end).map(({ text, word, gap }, i) => {
    const isPlain = text === text.toLowerCase() || text === text.toUpperCase();
    const isInner = i > 0 && start + i < end - 1 && FUNCTION_WORDS.has(word);
    const written = isInner
      ? text.toLowerCase()
      : isPlain && !/^(?:van|de)$/.test(text)
        ? capitalised(text.toLowerCase())
        : text;
    return i === 0 ? written : (gap === "-" ? gap : " ") + written;
  });
  return parts.join("");
}
