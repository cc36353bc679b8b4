import { distance } from "fastest-levenshtein";

/** The known word that `word` is most likely a misspelling of. */
export function closest(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.min(2, Math.floor(word.length / 2)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= least) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < least && candidate !== word) [best, least] = [candidate, edits];
  }
  return best;
}

/** A hint for a diagnostic. */
export function didYouMean(word: string, known: Iterable<string>): string | undefined {
  const best = closest(word, known);
  return best === undefined ? undefined : `Did you mean "${best}"?`;
}
