// Finds the values that explain all attempts at once, so that one can win which no hypothesis has.
import { sum } from "../../base/sum.ts";
import type { Grammar } from "./grammar.ts";
import type { ForwardColumn, Lattice } from "./lattice.ts";

export interface Candidate {
  readonly symbols: string;
  readonly prior: number;
  /** For each attempt. */
  readonly likelihoods: readonly number[];
}

export interface Found {
  /** Likeliest first. */
  readonly candidates: readonly Candidate[];
  /** An estimate of their share of the posterior. The rest was pruned. */
  readonly coverage: number;
}

interface Prefix {
  readonly symbols: string;
  readonly prior: number;
  readonly grammar: Grammar;
  readonly progress: readonly ForwardColumn[];
}

const BEAM = 32;
/** A prefix is dropped if it weighs less than this share of the values found so far. */
const LEAST_GAIN = 1e-4;
const LONGEST = 48;

/** A beam search over the grammar, with the forward algorithm in each attempt's lattice. It keeps no prefix under `leastShare`. */
export function search(grammar: Grammar, lattices: readonly Lattice[], leastShare: number): Found {
  // Attempts are not independent, since a speaker is misheard in the same way again. So n of them count as √n.
  const power = lattices.length ** -0.5;
  const finished: (Candidate & { weight: number })[] = [];
  let beam: Prefix[] = [{ symbols: "", prior: 1, grammar, progress: lattices.map(({ start }) => start) }];
  let [coverage, found] = [1, 0];
  for (let length = 0; length <= LONGEST && beam.length > 0; length++) {
    const options: { from: Prefix; symbol: string; prior: number; weight: number }[] = [];
    let [open, best] = [0, 0];
    for (const from of beam) {
      const { symbols, prior, grammar, progress } = from;
      if (grammar.stop > 0) {
        const likelihoods = lattices.map((lattice, k) => lattice.finish(progress[k]));
        const weight = prior * grammar.stop * likelihoods.reduce((a, b) => a * b, 1) ** power;
        finished.push({ symbols, prior: prior * grammar.stop, likelihoods, weight });
        found += weight;
      }
      const next = [...grammar.next];
      const indices = next.map(([symbol]) => lattices[0].channel.indexOf(symbol));
      const lookaheads = lattices.map((lattice, k) => lattice.lookahead(progress[k], indices));
      next.forEach(([symbol, probability], i) => {
        let likelihood = 1;
        for (const lookahead of lookaheads) likelihood *= lookahead[i];
        const weight = prior * probability * likelihood ** power;
        open += weight;
        best = Math.max(best, weight);
        if (weight > best * leastShare) options.push({ from, symbol, prior: prior * probability, weight });
      });
    }
    const least = Math.max(best * leastShare, found * LEAST_GAIN);
    const kept = options
      .filter(({ weight }) => weight > least)
      .sort(byWeight)
      .slice(0, BEAM);
    coverage *= (found + sum(kept.map(({ weight }) => weight))) / (found + open);
    beam = kept.map(({ from, symbol, prior }) => ({
      symbols: from.symbols + symbol,
      prior,
      grammar: from.grammar.after(symbol),
      progress: lattices.map((lattice, k) => lattice.step(from.progress[k], lattice.channel.indexOf(symbol))),
    }));
  }
  return { candidates: finished.sort(byWeight).slice(0, BEAM), coverage };
}

function byWeight(a: { weight: number }, b: { weight: number }): number {
  return b.weight - a.weight;
}
