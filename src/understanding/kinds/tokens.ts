import { fold } from "../../base/text.ts";
import { FUNCTION_WORDS, isEnglish, wordSet } from "./english.ts";

export interface Token {
  /** Lower case, without accents or apostrophes. */
  readonly word: string;
  /** As it was typed. */
  readonly spelling: string;
  /** What stood between this token and the one before. */
  readonly gap: string;
  readonly start: number;
}

/** What a reader found, and the index of the first token after it. */
export interface Found<T> {
  readonly value: T;
  readonly end: number;
}

const TOKEN =
  /[ap]\.\s?m\b\.?|\d{4}-\d\d-\d\d|0\d-\d\d|\d+(?:[:./]\d+|,\d{3}\b)*(?:st|nd|rd|th)?|[$€£]|\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)*/giu;
const PLAIN = /^[a-z0-9]*$/;
const DRAWN_OUT = /(.)\1\1/;
const NOISE = /\[[^[\]]{0,30}\]|<[^<>]{0,30}>/g;
const CUT_OFF = /(?<![\p{L}\p{N}])\p{L}+-(?=[\s,.]|$)/gu;
const BACKCHANNEL = /\b(?:uh[- ]huh|uh-uh|mm?[- ]hmm?)\b/gi;
const FILLER = /^(?:u+[hm]+|e+r+m*|a+h+|h+m+|e+h+m+)$/;
const TRAILING_OFF = /(?:\.\.|…|[-–—,])\s*$/;
const PAUSE = /[,.;:!?…()—]|\s-/;
const DANGLING = wordSet("from to on at in for with by of and or the a an is are before after");

/** "Yesss" is "yes", and "goood" is "good". */
function shorten(word: string): string {
  const single = word.replace(/(.)\1{2,}/g, "$1");
  const double = word.replace(/(.)\1{2,}/g, "$1$1");
  return FUNCTION_WORDS.has(single) || !isEnglish(double) ? single : double;
}

function normalise(spelling: string): string {
  const lower = spelling.toLowerCase();
  if (lower.charCodeAt(0) <= 57) return lower.replaceAll(",", "");
  if (PLAIN.test(lower)) return DRAWN_OUT.test(lower) ? shorten(lower) : lower;
  return fold(spelling)
    .normalize("NFD")
    .replace(/[\u0300-\u036f'.\s]/g, "")
    .normalize();
}

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    tokens.push({
      word: normalise(match[0]),
      spelling: match[0],
      gap: text.slice(end, match.index),
      start: match.index,
    });
    end = TOKEN.lastIndex;
  }
  return tokens;
}

/** An utterance's words, less noises, fillers, cut-off words and stutters. Reading past either end gives "". */
export class Speech {
  readonly tokens: Token[] = [];
  /** The speaker trailed off, as in "You leave from, um". */
  readonly unfinished: boolean;
  /** False where capitals say nothing about names, as in ALL CAPITALS and Title Case. */
  private readonly cased: boolean;

  constructor(text: string) {
    const spoken = text
      .replace(NOISE, (noise) => " ".repeat(noise.length))
      .replace(BACKCHANNEL, (sound) => `${sound.replace(/[- ]/, "")} `);
    let hesitating = false;
    for (const token of tokenise(
      spoken.includes("-") ? spoken.replace(CUT_OFF, (cut) => " ".repeat(cut.length)) : spoken,
    )) {
      // "Hmm?" asks for a repeat.
      if (FILLER.test(token.word) && !/^\w+\?$/.test(text)) {
        hesitating = true;
        continue;
      }
      const stutter = token.word === this.tokens.at(-1)?.word && DANGLING.has(token.word);
      // The commas round a filler are no break in the phrase.
      if (!stutter) this.tokens.push(hesitating ? { ...token, gap: " " } : token);
      hesitating = false;
    }
    this.unfinished = DANGLING.has(this.word(this.tokens.length - 1)) && (hesitating || TRAILING_OFF.test(spoken));
    const minor = this.tokens.filter(({ word }, at) => at > 0 && word[0] !== "i" && DANGLING.has(word));
    this.cased = minor.length === 0 || minor.some(({ word, spelling }) => word === spelling);
  }

  word(at: number): string {
    return at >= 0 && at < this.tokens.length ? this.tokens[at].word : "";
  }

  /** The word, unless punctuation parts it from the one before. */
  joined(at: number): string {
    return this.pausesBefore(at) ? "" : this.word(at);
  }

  pausesBefore(at: number): boolean {
    if (at <= 0 || at >= this.tokens.length) return true;
    const { gap } = this.tokens[at];
    return gap !== " " && PAUSE.test(gap);
  }

  startsSentence(at: number): boolean {
    return at === 0 || /[.!?]/.test(this.tokens[at].gap);
  }

  isCapitalised(at: number): boolean {
    return this.cased && at < this.tokens.length && /^\p{Lu}/u.test(this.tokens[at].spelling);
  }

  /** Whether the word could be what a number before it counts: "people" in "at 2 people", not "from" or "flying". */
  couldBeCounted(at: number): boolean {
    const word = this.joined(at);
    return word > "9~" && !FUNCTION_WORDS.has(word) && !word.endsWith("ing");
  }

  /** The index after `words` if they stand at `at`, otherwise `at`. */
  skip(at: number, ...words: string[]): number {
    return words.every((word, i) => this.word(at + i) === word) ? at + words.length : at;
  }
}
