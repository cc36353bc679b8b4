import { identity, type States } from "./node.ts";

/** Values with the same key count as equal. Without a function, each value is its own key. */
export type KeyOf<T> = ((value: T) => unknown) | undefined;

export interface Distinct<T> {
  /** In the order in which they first appear. */
  readonly values: readonly T[];
  /** For each item of the list, its position in `values`. */
  readonly positions: States;
}

/** Up to here, looking through a list beats a map. */
const FEW = 12;

function hasNoRepeats(keys: readonly unknown[]): boolean {
  for (let i = 1; i < keys.length; i++) for (let j = 0; j < i; j++) if (keys[i] === keys[j]) return false;
  return true;
}

/** The list without its repeats. */
export function distinct<T>(items: readonly T[], keyOf: KeyOf<T>): Distinct<T> {
  const keys: readonly unknown[] = keyOf ? items.map(keyOf) : items;
  const isShort = keys.length <= FEW;
  if (isShort && hasNoRepeats(keys)) return { values: items, positions: identity(keys.length) };
  const firsts = isShort ? undefined : new Map<unknown, number>();
  const values: T[] = [];
  const positions = new Array<number>(keys.length);
  for (let i = 0; i < keys.length; i++) {
    const first = firsts ? (firsts.get(keys[i]) ?? i) : keys.indexOf(keys[i]);
    if (first >= 0 && first < i) positions[i] = positions[first];
    else {
      positions[i] = values.push(items[i]) - 1;
      firsts?.set(keys[i], i);
    }
  }
  return { values: values.slice(), positions };
}
