import { forRecentTexts, type Token, type Tokeniser } from "./tokens.ts";

/** What a language knows of how its words are said and typed. */
export interface Habits {
  /** Whether the token is a sound such as "um". */
  isFiller(tokens: readonly Token[], at: number): boolean;
  /** Words that call for more, such as "from". To say one twice is a stutter. */
  readonly dangling: ReadonlySet<string>;
  /** Whether a full stop after the word ends nothing. */
  isAbbreviation(word: string): boolean;
  /** The usual spelling of a word that was drawn out or mistyped. */
  respell(word: string): string;
}

const TRAILING_OFF = /(?:\.\.|…|[-–—,])\s*$/;
const CUT_OFF = /^-(?:[\s,.]|$)/;
const UNSPOKEN = /\[[^[\]]*\]|<[^<>]*>|[\s"“”*_]/g;

function jointOf(gap: string, isAbbreviated: boolean): string {
  if (gap === " " || gap === "") return "";
  const marks = (isAbbreviated ? gap.replace(/^\./, "") : gap).replace(UNSPOKEN, "");
  return marks.replace(/^[-‐‑–—−~]+$/, "-").replace(/[‘’]/, "'");
}

/** An utterance as kinds read it: without fillers, cut-off words and stutters. Reading past either end gives "". */
export class Speech {
  readonly tokens: Token[] = [];
  private readonly words: string[] = [];
  private readonly joints: string[] = [];
  /** The speaker trailed off, as in "You leave from, um". */
  readonly isUnfinished: boolean;
  /** False where capitals say nothing about names, as in ALL CAPITALS and Title Case. */
  private readonly isCased: boolean;

  constructor(text: string, tokens: readonly Token[], habits: Habits) {
    let isHesitating = false;
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at];
      const last = this.words.at(-1) ?? "";
      const isCutOff =
        text[token.end] === "-" &&
        token.word >= "a" &&
        token.gap !== "" &&
        CUT_OFF.test(text.slice(token.end, token.end + 2));
      if (isCutOff || habits.isFiller(tokens, at)) {
        isHesitating = true;
        continue;
      }
      if (token.word !== last || !habits.dangling.has(last)) {
        this.tokens.push(token);
        this.words.push(habits.respell(token.word));
        // The commas round a filler are no break in the phrase.
        this.joints.push(isHesitating ? "" : jointOf(token.gap, token.gap[0] === "." && habits.isAbbreviation(last)));
      }
      isHesitating = false;
    }
    const isDangling = habits.dangling.has(this.words.at(-1) ?? "");
    this.isUnfinished = isDangling && (isHesitating || TRAILING_OFF.test(text.slice(-20)));
    const minor = this.tokens.filter(({ word }, at) => at > 0 && habits.dangling.has(word));
    this.isCased = minor.length === 0 || minor.some((token) => token.word === token.text);
  }

  get length(): number {
    return this.words.length;
  }

  word(at: number): string {
    return at >= 0 && at < this.words.length ? this.words[at] : "";
  }

  /** The punctuation before the word, without spaces. Every dash is "-". */
  joint(at: number): string {
    return at >= 0 && at < this.joints.length ? this.joints[at] : "";
  }

  /** Whether nothing at all parts the word from the one before, as in "7pm". */
  touches(at: number): boolean {
    return at > 0 && at < this.words.length && this.tokens[at].gap === "";
  }

  /** A hyphen before a word, as in "twenty-one", is no pause. */
  pausesBefore(at: number): boolean {
    if (at <= 0 || at >= this.words.length) return true;
    const joint = this.joints[at];
    return joint !== "" && !(joint === "-" && this.tokens[at].gap.length === 1 && this.words[at] >= "a");
  }

  /** The word, unless punctuation parts it from the one before. */
  joined(at: number): string {
    return this.pausesBefore(at) ? "" : this.words[at];
  }

  /** Whether the full stop before the word is that of an initial, as in "D.C.". */
  followsInitial(at: number): boolean {
    return this.joint(at) === "." && this.words[at - 1]?.length === 1 && this.words[at - 1] >= "a";
  }

  startsSentence(at: number): boolean {
    return at === 0 || (this.joint(at) !== "" && /[.!?]/.test(this.joint(at)) && !this.followsInitial(at));
  }

  isCapitalised(at: number): boolean {
    if (!this.isCased || at < 0 || at >= this.words.length) return false;
    const { text, word } = this.tokens[at];
    return text[0] !== word[0] && text[0] !== text[0].toLowerCase();
  }
}

const NO_HABITS: Habits = {
  isFiller: () => false,
  dangling: new Set(),
  isAbbreviation: () => false,
  respell: (word) => word,
};

/** For a language of which only the tokens are known. */
export function plainSpeech(tokenise: Tokeniser): (text: string) => Speech {
  return forRecentTexts((text) => new Speech(text, tokenise(text), NO_HABITS));
}
