import { distance } from "fastest-levenshtein";
import { addTo } from "../../../base/lists.ts";
import type { Language } from "../../language.ts";
import type { Token } from "../../text/tokens.ts";
import type { Lexicon, WordClass } from "../../text/word-classes.ts";

export interface Tagged {
  /** Respelt, if it was a slip of the keyboard. */
  readonly word: string;
  readonly tag: WordClass;
  /** It goes on with the phrase of the token before. */
  readonly continues: boolean;
}

export type Tagger = (tokens: readonly Token[]) => Tagged[];

interface Phrase {
  readonly words: readonly string[];
  readonly tag: WordClass;
}

/** The classes whose misspellings are recognised. */
const RESPELT: readonly WordClass[] = [
  "YES",
  "RIGHT",
  "GOOD",
  "OK",
  "PROCEED",
  "NO",
  "WRONG",
  "THANKS",
  "PLEASE",
  "CANCEL",
];

const squeezed = (word: string): string => word.replace(/(.)\1+/g, "$1");
const sorted = (word: string): string => [...word].sort().join("");

/** A repeated letter, two swapped letters, or one wrong letter in a longer word. */
function isSlipFor(typed: string, word: string): boolean {
  if (typed[0] !== word[0]) return false;
  if (squeezed(typed) === squeezed(word)) return true;
  const edits = distance(typed, word);
  return edits === 1 ? word.length > 4 : edits === 2 && word.length > 2 && sorted(typed) === sorted(word);
}

export function taggerOf(language: Language, lexicon: Lexicon | undefined): Tagger {
  const phrases = new Map<string, Phrase[]>();
  const respelt: Phrase[] = [];
  for (const [tag, entries] of Object.entries(lexicon ?? {}) as [WordClass, string][]) {
    for (const entry of entries.split(",")) {
      const phrase = { words: entry.trim().split(/\s+/), tag };
      addTo(phrases, phrase.words[0], phrase);
      if (phrase.words.length === 1 && RESPELT.includes(tag)) respelt.push(phrase);
    }
  }

  function phraseAt(tokens: readonly Token[], at: number): Phrase | undefined {
    let longest: Phrase | undefined;
    for (const phrase of phrases.get(tokens[at].word) ?? []) {
      if (longest && phrase.words.length <= longest.words.length) continue;
      const fits = phrase.words.every(
        (word, i) => i === 0 || (tokens[at + i]?.word === word && !tokens[at + i - 1].mark),
      );
      if (fits) longest = phrase;
    }
    return longest;
  }

  function unlisted({ word, text }: Token, at: number): Phrase {
    if (word[0] >= "0" && word[0] <= "9") return { words: [word], tag: "NUMERAL" };
    if (!lexicon) return { words: [word], tag: "FOREIGN" };
    if (language.isWord(word)) return { words: [word], tag: "CONTENT" };
    const mayBeName = at > 0 && text[0] !== word[0] && text.at(-1) === word.at(-1);
    const meant = mayBeName ? undefined : respelt.find(({ words }) => isSlipFor(word, words[0]));
    return meant ?? { words: [word], tag: "UNKNOWN" };
  }

  return (tokens) => {
    const tagged: Tagged[] = [];
    while (tagged.length < tokens.length) {
      const at = tagged.length;
      const { words, tag } = phraseAt(tokens, at) ?? unlisted(tokens[at], at);
      for (let i = 0; i < words.length; i++) tagged.push({ word: words[i], tag, continues: i > 0 });
    }
    return tagged;
  };
}
