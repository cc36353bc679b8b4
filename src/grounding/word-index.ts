import type { Value } from "../base/value.ts";

/** Finds the items whose word occurs in a text, without trying each of them. */
export class WordIndex {
  private readonly positions = new Map<string, number[]>();

  add(word: string, position: number): void {
    const known = this.positions.get(word);
    if (known) known.push(position);
    else this.positions.set(word, [position]);
  }

  /** Adds the positions that are not in `found` yet. */
  find({ words }: Value, found: Set<number>): void {
    for (const word of words) {
      const positions = this.positions.get(word);
      if (positions) for (const position of positions) found.add(position);
    }
  }
}

export function ascending(positions: ReadonlySet<number>): number[] {
  const list = [...positions];
  return list.length > 1 ? list.sort((a, b) => a - b) : list;
}
