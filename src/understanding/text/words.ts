export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export function startsWithDigit(word: string): boolean {
  return word >= "0" && word < ":";
}

/** A folded word without accents or apostrophes, which typists and recognisers leave out. */
export function plainWord(word: string): string {
  if (!/[^a-z0-9]/.test(word)) return word;
  return word
    .normalize("NFD")
    .replace(/[\u0300-\u036f']/g, "")
    .normalize();
}

/** Whether one letter was added, dropped or changed, or two were swapped. */
export function oneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (a.length > b.length) return a.endsWith(b.slice(at));
  if (a.length < b.length) return b.endsWith(a.slice(at));
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return a.endsWith(b.slice(at + (swapped ? 2 : 1)));
}

const MOST_WORDS = 20_000;

/** Remembers the answers for the words met lately. */
export function forEachWord<Result>(compute: (word: string) => Result): (word: string) => Result {
  const known = new Map<string, Result>();
  return (word) => {
    const answer = known.get(word);
    if (answer !== undefined) return answer;
    if (known.size >= MOST_WORDS) known.clear();
    const result = compute(word);
    known.set(word, result);
    return result;
  };
}
