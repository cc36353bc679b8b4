import type { Language } from "../../language.ts";
import { forEachWord, oneSlipApart, plainWord } from "../../text/words.ts";

export type Likeness = "listed" | "inflected" | "misspelt";

/** A listed word that a word of an utterance may stand for. */
export type Match = readonly [word: string, likeness: Likeness];

/** A shorter word is one slip from too many others. */
const SHORTEST_MISSPELT = 5;
const LONGEST_MISSPELT = 40;

function file(index: Map<string, string[]>, key: string, word: string): void {
  index.get(key)?.push(word) ?? index.set(key, [word]);
}

/** One slip leaves a word's first two letters or its last two as they were, and changes its length by at most one. */
function endsOf(word: string, length: number): string[] {
  return [`${word.slice(0, 2)}${length}`, `${length}${word.slice(-2)}`];
}

/** The words of a list, indexed for those that are said in another form. */
export class ListVocabulary {
  private readonly words = new Set<string>();
  private readonly byBase = new Map<string, string[]>();
  private readonly beginnings = new Set<string>();
  private byEnds: Map<string, string[]> | undefined;

  constructor(private readonly language: Language) {}

  /** A proper name has no other forms: "Giants" is not "giant". */
  add(word: string, isProper: boolean): void {
    const plain = plainWord(word);
    if (this.words.has(plain)) return;
    this.words.add(plain);
    this.beginnings.add(plain.slice(0, 3));
    if (!isProper) for (const base of this.language.bases(word)) file(this.byBase, plainWord(base), plain);
  }

  readonly matches: (word: string) => readonly Match[] = forEachWord((word) => {
    const plain = plainWord(word);
    const bases = this.language.bases(word).map(plainWord);
    const forms = [...bases.filter((base) => this.words.has(base)), ...(this.byBase.get(plain) ?? [])];
    const matches = [...new Set(forms)].map((form): Match => [form, "inflected"]);
    if (this.words.has(plain)) return [[plain, "listed"], ...matches];
    return matches.length > 0 ? matches : this.misspelt(word, plain);
  });

  /** False if no listed word begins with this one. */
  readonly begins: (word: string) => boolean = forEachWord((word) => this.beginnings.has(plainWord(word).slice(0, 3)));

  private misspelt(word: string, plain: string): Match[] {
    const { length } = plain;
    if (length < SHORTEST_MISSPELT || length > LONGEST_MISSPELT || /\d/.test(plain) || this.language.isWord(word))
      return [];
    const index = this.indexedByEnds();
    const near = [length - 1, length, length + 1]
      .flatMap((each) => endsOf(plain, each))
      .flatMap((key) => index.get(key) ?? []);
    return [...new Set(near.filter((listed) => oneSlipApart(plain, listed)))].map((listed) => [listed, "misspelt"]);
  }

  private indexedByEnds(): Map<string, string[]> {
    if (this.byEnds) return this.byEnds;
    this.byEnds = new Map();
    for (const word of this.words) {
      if (word.length >= SHORTEST_MISSPELT) for (const key of endsOf(word, word.length)) file(this.byEnds, key, word);
    }
    return this.byEnds;
  }
}
