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

const memberIndexes = new WeakMap<Value, WordIndex | null>();

/** The members of `list` whose first word occurs in `text`. */
export function membersFoundIn(list: Value, members: readonly Value[], text: Value): readonly Value[] {
  let index = memberIndexes.get(list);
  if (index === undefined) {
    index = members.every(({ words }) => words.length > 0) ? new WordIndex() : null;
    for (const [position, { words }] of members.entries()) index?.add(words[0], position);
    memberIndexes.set(list, index);
  }
  if (!index) return members;
  const found = new Set<number>();
  index.find(text, found);
  return ascending(found).map((position) => members[position]);
}
