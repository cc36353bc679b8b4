import { addTo, EMPTY } from "../../base/lists.ts";
import type { Value } from "../../base/value.ts";

/** Finds the items whose word occurs in a text, without trying each of them. */
export class WordIndex {
  private readonly positions = new Map<string, number[]>();

  /** Items are to be added in the order of their positions. */
  add(word: string, position: number): void {
    if (this.positions.get(word)?.at(-1) !== position) addTo(this.positions, word, position);
  }

  /** The positions of the items whose word is in one of the texts, in ascending order. */
  find(texts: readonly Value[]): readonly number[] {
    let first: readonly number[] | undefined;
    let all: Set<number> | undefined;
    for (const { words } of texts) {
      for (const word of words) {
        const positions = this.positions.get(word);
        first ??= positions;
        if (!positions || positions === first) continue;
        all ??= new Set(first);
        for (const position of positions) all.add(position);
      }
    }
    return all ? [...all].sort((a, b) => a - b) : (first ?? EMPTY);
  }
}
