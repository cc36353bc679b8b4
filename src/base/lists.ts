/** An array that grew by `push` has room for 16 more items. That adds up in what thousands of open dialogues keep. */
export function fitted<T>(items: readonly T[]): readonly T[] {
  return items.length > 0 ? items.slice() : EMPTY;
}

/** Adds to the list of `key`, which begins with its first value. */
export function addTo<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

export const EMPTY: readonly never[] = [];
