import type { Value } from "../../base/value.ts";

/** Finds the items whose word occurs in a text, without trying each of them. */
export class WordIndex {
  /** Most words have one item, which needs no list. */
  private readonly positions = new Map<string, number | number[]>();

  add(word: string, position: number): void {
    const known = this.positions.get(word);
    if (typeof known === "object") known.push(position);
    else this.positions.set(word, known === undefined ? position : [known, position]);
  }

  /** Adds the positions that are not in `found` yet. */
  find({ words }: Value, found: Set<number>): void {
    for (const word of words) {
      const positions = this.positions.get(word);
      if (typeof positions === "number") found.add(positions);
      else if (positions) for (const position of positions) found.add(position);
    }
  }
}

export function ascending(positions: ReadonlySet<number>): number[] {
  const list = [...positions];
  return list.length > 1 ? list.sort((a, b) => a - b) : list;
}
