/** A copy without the spare capacity that `push` leaves, which adds up over thousands of open dialogues. */
export function shrinkToFit<T>(items: readonly T[]): readonly T[] {
  return items.length > 0 ? items.slice() : EMPTY;
}

/** Appends to the list of `key`, which is created if need be. */
export function addTo<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export const EMPTY: readonly never[] = [];

/** The union of two lists that ascend by `rankOf`, in the same order. */
export function mergedInOrder<T>(a: readonly T[], b: readonly T[], rankOf: (item: T) => number): readonly T[] {
  if (a.length === 0) return b;
  if (b.length === 0 || a === b) return a;
  const merged: T[] = [];
  let next = 0;
  for (const item of a) {
    for (; next < b.length && rankOf(b[next]) <= rankOf(item); next++) if (b[next] !== item) merged.push(b[next]);
    merged.push(item);
  }
  for (; next < b.length; next++) merged.push(b[next]);
  return merged;
}
