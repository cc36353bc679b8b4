import type { Language } from "../../language.ts";
import type { Speech } from "../../text/speech.ts";
import { plainWord } from "../../text/words.ts";
import { type Likeness, ListVocabulary } from "./vocabulary.ts";

export interface Entry {
  readonly value: string;
  readonly synonyms: readonly string[];
}

export interface Hit {
  readonly end: number;
  readonly values: readonly string[];
  readonly likeness: Likeness;
  readonly probability: number;
}

class Node {
  readonly next = new Map<string, Node>();
  /** The values whose own name ends at this node. `synonyms` has those with a synonym that does. */
  names: string[] | undefined;
  synonyms: string[] | undefined;
  /** Punctuation may stand before this word: "Portland, OR", but not "no, problem solved". */
  allowsPause = false;
}

const PROBABILITY: Readonly<Record<Likeness, number>> = { listed: 1, inflected: 0.92, misspelt: 0.75 };
const worse = (a: Likeness, b: Likeness): Likeness => (PROBABILITY[a] < PROBABILITY[b] ? a : b);

/** A tree of the words of a list's phrases, so that matching takes no longer for a longer list. */
export class ListIndex {
  private readonly root = new Node();
  private readonly vocabulary: ListVocabulary;

  constructor(entries: readonly Entry[], language: Language) {
    this.vocabulary = new ListVocabulary(language);
    for (const { value, synonyms } of entries) {
      for (const phrase of [value, ...synonyms]) {
        const tokens = language.tokenise(phrase);
        const words = tokens.map(({ word, text, gap }) => ({
          word,
          isProper: text !== word,
          allowsPause: text !== word || gap.trim() !== "",
        }));
        this.add(words, value, phrase === value);
        // "Steak house" is also written "steakhouse", and "McDonald's" "mcdonalds".
        const isCompound = tokens.length === 2 && tokens.every(({ word }) => word.length > 2 && word >= "a");
        for (const [at, { gap, text, word }] of tokens.entries()) {
          if (at === 0 || !(isCompound || (gap === "" && word[0] === "'"))) continue;
          const joined = { ...words[at - 1], word: words[at - 1].word + text.toLowerCase().replace("’", "") };
          this.add(words.toSpliced(at - 1, 2, joined), value, false);
        }
      }
    }
  }

  private add(
    words: readonly { word: string; isProper: boolean; allowsPause: boolean }[],
    value: string,
    isName: boolean,
  ): void {
    let node = this.root;
    for (const { word, isProper, allowsPause } of words) {
      this.vocabulary.add(word, isProper);
      const child = node.next.get(plainWord(word)) ?? new Node();
      node.next.set(plainWord(word), child);
      child.allowsPause ||= allowsPause;
      node = child;
    }
    const key = isName ? "names" : "synonyms";
    node[key] ??= [];
    if (node[key].at(-1) !== value) node[key].push(value);
  }

  /** Adds to `hits` each phrase that begins at the word `start`. */
  collect(speech: Speech, start: number, hits: Hit[]): void {
    this.walk(this.root, speech, start, "listed", hits);
  }

  private walk(node: Node, speech: Speech, at: number, likeness: Likeness, hits: Hit[]): void {
    const { word } = speech.tokens[at];
    const isPaused = node !== this.root && speech.pausesBefore(at);
    for (const [listed, each] of this.vocabulary.matches(word)) {
      const child = node.next.get(listed);
      if (child && (child.allowsPause || !isPaused)) this.arrive(child, speech, at + 1, worse(likeness, each), hits);
    }
    const next = speech.joined(at + 1);
    const mayBeOneWord = !isPaused && ((word.length > 2 && next.length > 2) || next === "'s");
    const child = mayBeOneWord && this.vocabulary.begins(word) ? node.next.get(plainWord(word + next)) : undefined;
    if (child) this.arrive(child, speech, at + 2, worse(likeness, "inflected"), hits);
  }

  private arrive(node: Node, speech: Speech, end: number, likeness: Likeness, hits: Hit[]): void {
    const values = node.names ?? node.synonyms;
    if (values) hits.push({ end, values, likeness, probability: PROBABILITY[likeness] });
    if (node.next.size > 0 && end < speech.length) this.walk(node, speech, end, likeness, hits);
  }
}
