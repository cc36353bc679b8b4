// How near a word comes to the words of each topic.
import type { Word } from "./space.ts";
import { dot } from "./vectors.ts";

export interface Nearness {
  /** By topic: 1 for one of its own words, and otherwise as much as the word is like one. */
  readonly closeness: Float32Array;
  /** By topic: how much of what its examples say, on average, this word says too. */
  readonly typicality: Float32Array;
  /** By word of the topics, in steps up to `SAME`. A byte each, since thousands of words are remembered. */
  readonly likenesses: Uint8Array;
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

function likenessOf(a: Word, b: Word): number {
  if (a.stem === b.stem) return 1;
  if (a.weight < LEAST_WEIGHT || b.weight < LEAST_WEIGHT) return 0;
  if (a.vector && b.vector) return (dot(a.vector, b.vector) - CHANCE) / (1 - CHANCE);
  // Misspellings, inflections and compounds share letters.
  let shared = 0;
  for (const run of a.runs) if (b.runs.includes(run)) shared++;
  return shared * a.share * b.share;
}

export class Vocabulary {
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
    const likenesses = new Uint8Array(this.entries.size);
    let at = -1;
    for (const entry of this.entries.values()) {
      const likeness = Math.min(1, likenessOf(word, entry.word));
      at++;
      if (likeness <= 0) continue;
      likenesses[at] = Math.round(likeness * SAME);
      for (const [topic, share] of entry.topics) {
        closeness[topic] = Math.max(closeness[topic], likeness);
        typicality[topic] = Math.max(typicality[topic], likeness ** 2 * share);
      }
    }
    nearness = { closeness, typicality, likenesses };
    this.known.set(word, nearness);
    return nearness;
  }

  /** By topic: how much of what its examples say, on average, the words say too. */
  recallOf(words: readonly Word[]): Float32Array {
    const likest = new Uint8Array(this.entries.size);
    for (const word of words) {
      const { likenesses } = this.nearnessOf(word);
      for (let at = 0; at < likest.length; at++) if (likenesses[at] > likest[at]) likest[at] = likenesses[at];
    }
    const recall = new Float32Array(this.topicCount);
    let at = 0;
    for (const { topics } of this.entries.values()) {
      const likeness = likest[at++] / SAME;
      if (likeness > 0) for (const [topic, share] of topics) recall[topic] += likeness * share;
    }
    return recall;
  }
}
