// What a recogniser's text may stand for, before any model weighs it.

/** A token, with number words already made into digits. */
export interface Word {
  /** In lower case, without accents. */
  readonly word: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** What stands between the word before and this one. */
  readonly gap: string;
  readonly isOrdinal?: boolean;
}

/** One way to take the units from `from` up to `to` as symbols. With no symbols, they are passed over. */
export interface Piece {
  readonly from: number;
  readonly to: number;
  readonly symbols: string;
  /** The model learns how often a piece of each form is the right one. */
  readonly form: string;
  /** Its weight if nothing was misheard: 1 if obvious, less for a homophone or a guess, and 0 if it needs an error. */
  readonly literalWeight: number;
}

export interface Transcription {
  /** Words, or the single digits of a date. */
  readonly units: readonly Word[];
  readonly pieces: readonly Piece[];
}

/** Stands for a symbol that was said, and written as some word that does not tell which. */
export const UNKNOWN = "?";

export type Part = "first" | "last" | "both";

/** The words with which one language spells, and says numbers and dates. */
export interface SpokenVocabulary {
  words(text: string): Word[];
  /** Words that stand for one letter, digit or sign and for little else: "bravo", "zed", "oh". Each has its symbols. */
  readonly symbols: ReadonlyMap<string, string>;
  /** Common words that sound like one: "why", "for". */
  readonly homophones: ReadonlyMap<string, string>;
  /** Phrases of two words for one letter: "x ray", "double you". */
  readonly phrases: ReadonlyMap<string, string>;
  /** "double" is 2. */
  readonly repeats: ReadonlyMap<string, number>;
  /** What joins a letter to its example, as in "t for Tommy". */
  readonly links: readonly (readonly string[])[];
  /** Words that may stand inside an answer and add nothing: "erm", "dash", "capital". */
  readonly fillers: ReadonlySet<string>;
  /** Words that may stand around an answer: "my", "name", "is", "thanks". */
  readonly carriers: ReadonlySet<string>;
  /** From 1. */
  readonly months: ReadonlyMap<string, number>;
  /** Words that may stand inside a date: "the", "of". */
  readonly dateFillers: ReadonlySet<string>;
  /** The part of an answer that a prompt asks for, if it says so. */
  partAsked(prompt: string): Part | undefined;
}

export const isNumeral = (word: string | undefined): boolean => word !== undefined && /^\d+$/.test(word);

/** Latin letters that Unicode does not take apart. */
const UNMARKED: Readonly<Record<string, string>> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

/** Text as symbols: letters without their accents, digits, and single breaks. */
export function symbolsOf(text: string): string {
  const bare = /[^ -~]/.test(text)
    ? text
        .toLowerCase()
        .normalize("NFKD")
        .replace(/\p{M}|’/gu, "")
        .replace(/[ßæœøłđı]/g, (letter) => UNMARKED[letter])
    : text;
  return bare
    .toLowerCase()
    .replaceAll("'", "")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** Values that differ only in case, accents, spaces or punctuation are one. */
export function keyOf(value: string): string {
  // Unicode classes are slow, and a table has millions of cells.
  return /[^ -~]/.test(value) ? symbolsOf(value).replaceAll(" ", "") : value.toLowerCase().replace(/[^a-z\d]/g, "");
}
