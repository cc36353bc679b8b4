// How near a word comes to the words of each topic.
import type { Word } from "./space.ts";
import { dot } from "./vectors.ts";

export interface Nearness {
  /** By topic: 1 for one of its own words, and otherwise as much as the word is like one. */
  readonly closeness: Float32Array;
  /** By topic: the mean share of an example's weight that this word matches. */
  readonly typicality: Float32Array;
  /** Its similarity to each word of the topics, from 0 to `SAME`. A byte each, since thousands of words are cached. */
  readonly similarities: Uint8Array;
}

interface Entry {
  readonly word: Word;
  /** The word's typicality in each topic that has it. */
  readonly topics: Map<number, number>;
}

/** Unrelated words come this close by chance. */
const CHANCE = 0.15;
/** A lighter word, such as "would", is like too many others. */
const LEAST_WEIGHT = 0.5;
const SAME = 255;

function similarityOf(a: Word, b: Word): number {
  if (a.stem === b.stem) return 1;
  if (a.weight < LEAST_WEIGHT || b.weight < LEAST_WEIGHT) return 0;
  if (a.vector && b.vector) return (dot(a.vector, b.vector) - CHANCE) / (1 - CHANCE);
  // Misspellings, inflections and compounds share letters.
  let shared = 0;
  for (const ngram of a.ngrams) if (b.ngrams.includes(ngram)) shared++;
  return shared * a.share * b.share;
}

export class ExampleVocabulary {
  private readonly entries = new Map<string, Entry>();
  private readonly known = new WeakMap<Word, Nearness>();

  constructor(readonly topicCount: number) {}

  add(topic: number, examples: readonly (readonly Word[])[], related: readonly Word[]): void {
    const note = (word: Word, typicality: number) => {
      const entry = this.entries.get(word.stem) ?? { word, topics: new Map() };
      entry.topics.set(topic, (entry.topics.get(topic) ?? 0) + typicality);
      this.entries.set(word.stem, entry);
    };
    for (const words of examples) {
      const total = words.reduce((sum, { weight }) => sum + weight ** 2, Number.EPSILON);
      for (const word of words) note(word, word.weight ** 2 / total / examples.length);
    }
    for (const word of related) note(word, 0);
  }

  nearnessOf(word: Word): Nearness {
    let nearness = this.known.get(word);
    if (nearness) return nearness;
    const closeness = new Float32Array(this.topicCount);
    const typicality = new Float32Array(this.topicCount);
    const similarities = new Uint8Array(this.entries.size);
    let at = -1;
    for (const entry of this.entries.values()) {
      const similarity = Math.min(1, similarityOf(word, entry.word));
      at++;
      if (similarity <= 0) continue;
      similarities[at] = Math.round(similarity * SAME);
      for (const [topic, share] of entry.topics) {
        closeness[topic] = Math.max(closeness[topic], similarity);
        typicality[topic] = Math.max(typicality[topic], similarity ** 2 * share);
      }
    }
    nearness = { closeness, typicality, similarities };
    this.known.set(word, nearness);
    return nearness;
  }

  /** By topic: the mean share of an example's weight that the words match. */
  recallOf(words: readonly Word[]): Float32Array {
    const nearest = new Uint8Array(this.entries.size);
    for (const word of words) {
      const { similarities } = this.nearnessOf(word);
      for (let at = 0; at < nearest.length; at++) if (similarities[at] > nearest[at]) nearest[at] = similarities[at];
    }
    const recall = new Float32Array(this.topicCount);
    let at = 0;
    for (const { topics } of this.entries.values()) {
      const similarity = nearest[at++] / SAME;
      if (similarity > 0) for (const [topic, share] of topics) recall[topic] += similarity * share;
    }
    return recall;
  }
}
