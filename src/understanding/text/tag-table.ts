import type { Tag } from "./tags.ts";

/** The tags of a language's listed words and phrases. */
export class TagTable {
  private readonly tags = new Map<string, Tag>();
  /** Every proper beginning of a phrase. */
  private readonly beginnings = new Set<string>();

  /** Spaces part the words of a tag, and an underscore joins those of a phrase. A word keeps its first tag. */
  constructor(lists: Readonly<Partial<Record<Tag, string>>>) {
    for (const [tag, words] of Object.entries(lists)) {
      for (const word of words.split(/\s+/)) {
        if (!this.tags.has(word)) this.tags.set(word, tag as Tag);
        for (let at = word.indexOf("_"); at > 0; at = word.indexOf("_", at + 1)) this.beginnings.add(word.slice(0, at));
      }
    }
  }

  get(word: string): Tag | undefined {
    return this.tags.get(word);
  }

  /** The index of the last word of the longest listed phrase that begins at `start`, or else `start`. */
  phraseEnd(words: readonly { readonly word: string; readonly mark: string }[], start: number): number {
    let end = start;
    let phrase = words[start].word;
    for (let at = start + 1; at < words.length && !words[at - 1].mark && this.beginnings.has(phrase); at++) {
      phrase += `_${words[at].word}`;
      if (this.tags.has(phrase)) end = at;
    }
    return end;
  }
}
