// Calibrates the search's candidates with a log-linear model, whose weights are fitted to recorded calls.
import { sum } from "../../base/sum.ts";
import type { Code } from "./grammar.ts";
import type { Lattice } from "./lattice.ts";
import type { ChannelName } from "./model.ts";
import type { Candidate, Found } from "./search.ts";

export type Features = Readonly<Record<string, number>>;

export function weighed(features: Features, weights: Features): number {
  let total = 0;
  for (const name in features) total += features[name] * (weights[name] ?? 0);
  return total;
}

/**
 * Two features for each channel: the mean log likelihood of its attempts, and that mean times the log of their number.
 */
export function evidenceOf(likelihoods: readonly number[], channels: readonly ChannelName[]): Features {
  const features: Record<string, number> = {};
  for (const channel of new Set(channels)) {
    const logs = likelihoods.filter((_, k) => channels[k] === channel).map(Math.log);
    features[channel] = sum(logs) / logs.length;
    features[`${channel} repeated`] = features[channel] * Math.log(logs.length);
  }
  return features;
}

export function featuresOf({ symbols, prior, likelihoods }: Candidate, channels: readonly ChannelName[]): Features {
  // A longer name gathers more evidence at no cost to a listed name's prior, so the model corrects for length.
  const length = channels.some((channel) => channel === "said" || channel === "spelt") ? symbols.length : 0;
  return { prior: Math.log(prior), length, ...evidenceOf(likelihoods, channels) };
}

/** The features for "none of the candidates". They leave out the best one's prior, or rare names would lose. */
export function missFeaturesOf({ coverage }: Found): Features {
  return { missed: 1, pruned: Math.log(1.001 - coverage) - Math.log(coverage + 0.001) };
}

export function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - best));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export interface Pooled {
  /** Likeliest first. What they leave over is the chance of some other value. */
  readonly values: readonly { readonly value: string; readonly probability: number }[];
  /** The log of how much likelier the attempts are if this value was meant, than if one was drawn from the prior. */
  support(value: string): number;
}

export function pooled(
  found: Found,
  heard: readonly { readonly channel: ChannelName; readonly lattice: Lattice }[],
  code: Code,
  denied: readonly string[],
  weights: Features,
): Pooled {
  const { candidates } = found;
  const channels = heard.map(({ channel }) => channel);
  const shares = softmax(candidates.map((candidate) => weighed(featuresOf(candidate, channels), weights)));
  const among = 1 / (1 + Math.exp(weighed(missFeaturesOf(found), weights)));
  const ruledOut = denied.map(code.symbolsOf);
  const values: { value: string; probability: number }[] = [];
  let left = 1;
  for (const [i, { symbols }] of candidates.entries()) {
    const value = code.valueFor(symbols);
    if (ruledOut.includes(symbols)) left -= shares[i] * among;
    else if (value !== undefined) values.push({ value, probability: shares[i] * among });
  }
  const evidence = (likelihoods: readonly number[]) => weighed(evidenceOf(likelihoods, channels), weights);
  const total = sum(candidates.map(({ prior, likelihoods }) => prior * Math.exp(evidence(likelihoods)))) / among;
  return {
    values: merged(values.map(({ value, probability }) => ({ value, probability: probability / left }))),
    support(value) {
      const symbols = code.symbolsOf(value);
      if (ruledOut.includes(symbols)) return -Infinity;
      return evidence(heard.map(({ lattice }) => lattice.likelihood(symbols))) - Math.log(total * left);
    },
  };
}

/** Different symbols may be one value, like a phone number with and without its prefix. */
export function merged(values: Pooled["values"]): Pooled["values"] {
  const chances = new Map<string, number>();
  for (const { value, probability } of values) chances.set(value, (chances.get(value) ?? 0) + probability);
  return [...chances].map(([value, probability]) => ({ value, probability })).sort(byProbability);
}

export function byProbability(a: { probability: number }, b: { probability: number }): number {
  return b.probability - a.probability;
}
