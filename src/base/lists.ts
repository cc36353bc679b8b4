/** An array that grew by `push` has room for 16 more items. That adds up in what thousands of open dialogues keep. */
export function fitted<T>(items: readonly T[]): readonly T[] {
  return items.length > 0 ? items.slice() : EMPTY;
}

/**
 * Adds to a list that is the caller's own unless it is empty. Most lists on the path of a turn stay empty or get one
 * item, and so never need that room.
 */
export function appended<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return [item];
  (list as T[]).push(item);
  return list;
}

/** Adds to the list of `key`, which begins with its first value. */
export function addTo<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

export const EMPTY: readonly never[] = [];
