import { distance } from "fastest-levenshtein";

/** Shorter names are too often one letter apart on purpose. */
export const LEAST_TYPO_LENGTH = 4;
/** A shorter name with two letters changed is another name. */
const TWO_TYPOS_LENGTH = 7;

/** Names such as slot1 and slot2, or x and x^p, belong together and are no misspellings of each other. */
const stemOf = (name: string): string => name.replace(/\d+|\^p$/g, "");

function isSwap(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, i) => letter !== b[i]);
  return at >= 0 && a.slice(0, at) + a.charAt(at + 1) + a[at] + a.slice(at + 2) === b;
}

/** The number of typos that turn `meant` into `word`, ignoring case. Infinity if there are too many. */
export function typoDistance(word: string, meant: string): number {
  const most = word.length >= TWO_TYPOS_LENGTH ? 2 : Math.max(word.length, meant.length) > 1 ? 1 : 0;
  if (Math.abs(word.length - meant.length) > most || stemOf(word) === stemOf(meant)) return Infinity;
  const [a, b] = [word.toLowerCase(), meant.toLowerCase()];
  const edits = distance(a, b);
  if (edits === 2 && isSwap(a, b)) return 1;
  return edits <= most ? edits : Infinity;
}

/** Of two names that each stand alone, either may be the typo. */
export function spellingHint(meant: string, isEstablished: boolean): string {
  return isEstablished ? `Did you mean "${meant}"?` : `If "${meant}" means the same, spell both alike.`;
}

export function counts<T>(items: Iterable<T>): Map<T, number> {
  const all = new Map<T, number>();
  for (const item of items) all.set(item, (all.get(item) ?? 0) + 1);
  return all;
}
