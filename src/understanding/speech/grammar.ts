// Priors over strings of symbols, one symbol at a time, so that a search can follow them.
import { addTo } from "../../base/lists.ts";
import { sum } from "../../base/sum.ts";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";
export const DIGITS = "0123456789";
/** The symbol between the parts of a value: the words of a name, or the halves of a postcode. */
export const BREAK = " ";

/** What may follow the symbols so far. `stop` and `next` sum to 1. */
export interface Grammar {
  readonly stop: number;
  readonly next: ReadonlyMap<string, number>;
  /** For a symbol of `next`. */
  after(symbol: string): Grammar;
}

export type Family = "code" | "date" | "name";

/** The values of a kind, as strings of symbols. */
export interface Code {
  readonly family: Family;
  readonly grammar: Grammar;
  symbolsOf(value: string): string;
  /** Undefined if the grammar allows them and yet they are no value, like 30 February. */
  valueFor(symbols: string): string | undefined;
}

export interface Pattern {
  /** The symbols that may stand in each place. A plain string is thus the pattern of itself. */
  readonly places: readonly string[] | string;
  readonly weight: number;
}

/** A trie that grows as it is walked. Symbols that leave the same patterns share a node. */
export function patternGrammar(patterns: readonly Pattern[], depth = 0): Grammar {
  const total = sum(patterns.map(({ weight }) => weight));
  const next = new Map<string, number>();
  const rests = new Map<string, Pattern[]>();
  let stop = 0;
  for (const { places, weight } of patterns) {
    if (depth === places.length) stop += weight / total;
    else {
      const rest = { places, weight: weight / places[depth].length };
      for (const symbol of places[depth]) {
        next.set(symbol, (next.get(symbol) ?? 0) + rest.weight / total);
        addTo(rests, symbol, rest);
      }
    }
  }
  const children = new Map<string, Grammar>();
  const after = (symbol: string): Grammar => {
    const known = children.get(symbol);
    if (known) return known;
    const rest = rests.get(symbol) ?? [];
    const child = patternGrammar(rest, depth + 1);
    for (const [other, same] of rests) {
      if (same.length === rest.length && same.every((pattern, i) => pattern === rest[i])) children.set(other, child);
    }
    return child;
  };
  return { stop, next, after };
}

export function listGrammar(strings: Iterable<string>): Grammar {
  return patternGrammar([...strings].map((places) => ({ places, weight: 1 })));
}

export function priorOf(grammar: Grammar, symbols: string): number {
  let probability = 1;
  let here = grammar;
  for (const symbol of symbols) {
    probability *= here.next.get(symbol) ?? 0;
    if (probability === 0) return 0;
    here = here.after(symbol);
  }
  return probability * here.stop;
}

/** The share of words that are on the list. Many people's names are on no list. */
const LISTED = 0.6;
/** The chance that an unlisted word ends, by its length so far. */
const WORD_ENDS = [0, 0.005, 0.03, 0.08, 0.15, 0.25];
/** The chance that a name ends with its second word, or a later one. */
const NAME_ENDS = 0.95;

/**
 * A prior over any words, which favours the `listed` ones. `letters` has each letter's frequency, and `single` is the
 * probability that the name is one word.
 */
export function nameGrammar(listed: Grammar, letters: ReadonlyMap<string, number>, single: number): Grammar {
  const node = (words: number, length: number, known: Grammar | undefined, share: number): Grammar => {
    const openEnd = WORD_ENDS[Math.min(length, WORD_ENDS.length - 1)];
    const end = share * (known?.stop ?? 0) + (1 - share) * openEnd;
    const stop = end * (words === 0 ? single : NAME_ENDS);
    const ofList = (letter: string) => share * (known?.next.get(letter) ?? 0);
    const next = new Map([[BREAK, end - stop]]);
    for (const [letter, p] of letters) next.set(letter, ofList(letter) + (1 - share) * (1 - openEnd) * p);
    const after = (symbol: string): Grammar => {
      if (symbol === BREAK) return node(words + 1, 0, listed, LISTED);
      const left = ofList(symbol) / (next.get(symbol) ?? 1);
      return node(words, length + 1, left > 0 ? known?.after(symbol) : undefined, left);
    };
    return { stop, next, after };
  };
  return node(0, 0, listed, LISTED);
}
