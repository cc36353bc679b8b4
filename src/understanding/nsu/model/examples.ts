// Turns the cues of training items into rows, and decides which cues a model gets.
import { addTo } from "../../../base/lists.ts";
import type { Part } from "../cues/cue.ts";
import { CueIndex, type Cues, type Source } from "./cue-index.ts";

/** One view of an item. Its cells are the pairs of a candidate and an output, and one softmax spans them all. */
export interface Example<T = Int32Array> {
  /** The cues that hold for every candidate. */
  readonly shared: T;
  readonly candidates: readonly T[];
  readonly output: number;
  /** The right candidate, or -1 if any will do. */
  readonly candidate: number;
  readonly weight: number;
  /** Which of the further samples it is from, if any. */
  readonly sample?: number;
}

/** An example with no candidates to choose from. */
export function simpleExample(shared: Source, output: number): Example<Source> {
  return { shared, candidates: [() => {}], output, candidate: 0, weight: 1 };
}

interface Tally {
  readonly kind: string;
  readonly parts: readonly Part[];
  items: number;
  lastItem: number;
}

/** Numbers the cues as they are met, and counts the items that have each. */
class Census {
  readonly tallies: Tally[] = [];
  private readonly numbers = new CueIndex();

  numbersOf(source: Source, item: number): Int32Array {
    const numbers: number[] = [];
    source((kind, a = "", b = "", c = "", d = "") => {
      const number = this.numbers.rowOf(kind, a, b, c, d) ?? this.numbers.add(kind, a, b, c, d);
      this.tallies[number] ??= { kind, parts: [a, b, c, d], items: 0, lastItem: -1 };
      const tally = this.tallies[number];
      if (tally.lastItem !== item) tally.items++;
      tally.lastItem = item;
      numbers.push(number);
    });
    return Int32Array.from(numbers);
  }

  /** The cues that at least `least` items have, less those of `known`. */
  common(least: number, known: CueIndex): Cues {
    const kinds = new Map<string, (readonly Part[])[]>();
    for (const { kind, parts, items } of this.tallies) {
      if (items < least || known.rowOf(kind, ...parts) !== undefined) continue;
      addTo(kinds, kind, parts);
    }
    return Array.from(kinds, ([kind, cues]) => {
      const parts = cues.reduce((most, cue) => Math.max(most, cue.findLastIndex((part) => part !== "") + 1), 1);
      return { kind, parts, values: cues.flatMap((cue) => cue.slice(0, parts)) };
    });
  }
}

export function converted<A, B>(example: Example<A>, convert: (cues: A) => B): Example<B> {
  return { ...example, shared: convert(example.shared), candidates: example.candidates.map(convert) };
}

export interface TrainingSet {
  readonly cues: Cues;
  /** For each item, its views. */
  readonly items: readonly (readonly Example[])[];
}

/** The cues are the `known` ones, and then those that at least `least` items have. */
export function trainingSet<T>(
  things: readonly T[],
  viewsOf: (thing: T) => Example<Source>[],
  least: number,
  known: Cues = [],
): TrainingSet {
  const census = new Census();
  const numbered = things.map((thing, item) =>
    viewsOf(thing).map((view) => converted(view, (source) => census.numbersOf(source, item))),
  );
  const cues = [...known, ...census.common(least, new CueIndex(known))];
  const index = new CueIndex(cues);
  const rows = census.tallies.map(({ kind, parts }) => index.rowOf(kind, ...parts) ?? -1);
  const rowsOf = (numbers: Int32Array) => {
    let kept = 0;
    for (const number of numbers) if (rows[number] >= 0) numbers[kept++] = rows[number];
    return numbers.subarray(0, kept);
  };
  return { cues, items: numbered.map((views) => views.map((view) => converted(view, rowsOf))) };
}
