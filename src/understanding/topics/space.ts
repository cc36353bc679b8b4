// Maps a text to a vector with three parts: character n-grams, word pairs, and the weighted sum of word vectors.
import type { Language } from "../language.ts";
import type { Sense, TopicLexicon } from "./lexicon.ts";
import { dot } from "./vectors.ts";

export interface Word extends Sense {
  readonly text: string;
  readonly stem: string;
  /** The axes of its character n-grams, for those that occur in the examples. */
  readonly ngrams: readonly number[];
  /** The weight of each n-gram, so that a long word weighs no more than a short one. */
  readonly share: number;
}

/** A sparse vector. Its parts lie one after another, and `ends` tells where each stops. */
export interface Point {
  readonly axes: readonly number[];
  readonly values: readonly number[];
  readonly ends: readonly number[];
}

/** The length of the parts for letters, pairs and meaning. */
const LENGTHS = [0.3, 0.2, 0.5].map(Math.sqrt);
/** The weight of the start of a text, which pairs with its first word. */
const START = 0.3;
const NGRAM_LENGTH = 4;
const MOST_REMEMBERED = 20_000;

export class VectorSpace {
  /** The dimensions of the word vectors come first, and have no names. */
  private readonly axes = new Map<string, number>();
  private readonly words = new Map<string, Word>();
  private isClosed = false;

  constructor(
    private readonly language: Language,
    private readonly lexicon: TopicLexicon,
  ) {}

  /** Ends the examples: later texts add no axes. Returns their number. */
  close(): number {
    this.isClosed = true;
    return this.lexicon.dimensions + this.axes.size;
  }

  wordsOf(text: string): Word[] {
    return this.language.tokenise(text).map(({ word }) => this.wordOf(word));
  }

  /** All numbers are one word. */
  wordOf(written: string): Word {
    const text = /^\d/.test(written) ? "0" : written;
    let word = this.words.get(text);
    if (word) return word;
    const padded = ` ${text} `;
    const count = Math.max(1, padded.length - NGRAM_LENGTH + 1);
    const ngrams = Array.from(
      { length: count },
      (_, at) => this.axisOf(padded.slice(at, at + NGRAM_LENGTH)) ?? [],
    ).flat();
    const { weight, vector } = this.lexicon.senseOf(text);
    word = { text, stem: this.language.stem(text), weight, vector, ngrams, share: count ** -0.5 };
    if (this.words.size >= MOST_REMEMBERED) this.words.clear();
    this.words.set(text, word);
    return word;
  }

  /** A feature that no example has gets no axis. It still counts in the norm, and so shrinks the others. */
  pointOf(words: readonly Word[]): Point {
    const axes: number[] = [];
    const values: number[] = [];
    const ends: number[] = [];
    const endPart = (squares: number) => {
      const scale = squares > 0 ? LENGTHS[ends.length] / Math.sqrt(squares) : 0;
      for (let at = ends.at(-1) ?? 0; at < values.length; at++) values[at] *= scale;
      ends.push(values.length);
    };

    const meaning = new Float32Array(this.lexicon.dimensions);
    let [squares, unknown] = [0, 0];
    for (const { weight, vector, ngrams, share } of new Set(words)) {
      // Light words count for more in the letters than in the meaning: "how" and "when" tell close tasks apart.
      squares += weight;
      for (const axis of ngrams) {
        axes.push(axis);
        values.push(Math.sqrt(weight) * share);
      }
      if (vector) for (let at = 0; at < meaning.length; at++) meaning[at] += weight * vector[at];
      else unknown += weight ** 2;
    }
    endPart(squares);

    squares = 0;
    for (let at = 0; at < words.length; at++) {
      const before = at > 0 ? words[at - 1] : undefined;
      const weight = words[at].weight + (before?.weight ?? START);
      const axis = this.axisOf(`${before?.stem ?? ""}\n${words[at].stem}`);
      squares += weight ** 2;
      if (axis === undefined) continue;
      axes.push(axis);
      values.push(weight);
    }
    endPart(squares);

    for (let at = 0; at < meaning.length; at++) {
      axes.push(at);
      values.push(meaning[at]);
    }
    endPart(dot(meaning, meaning) + unknown);
    return { axes, values, ends };
  }

  private axisOf(name: string): number | undefined {
    if (!this.isClosed && !this.axes.has(name)) this.axes.set(name, this.lexicon.dimensions + this.axes.size);
    return this.axes.get(name);
  }
}
