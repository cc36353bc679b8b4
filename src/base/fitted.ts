/** An array that grew by `push` has room for 16 more items. That adds up in what thousands of open dialogues keep. */
export function fitted<T>(items: readonly T[]): T[] {
  return items.slice();
}
