// What all phrases of a kind have in common, and how they become mentions.
import type { Speech } from "../../text/speech.ts";
import type { Mention } from "../kind.ts";
import { mentionOf } from "../mention.ts";
import type { Edge } from "./site.ts";

export type Problem = NonNullable<Mention["problem"]>;

export type Guess<Value = number> = readonly [value: Value, probability: number];

/** A phrase's rival values, or why it has none. */
export type Outcome<Value = number> = readonly Guess<Value>[] | Problem;

export interface Phrase {
  readonly form: string;
  /** Scales its probabilities. Below 0.6 the words may well not belong together, so its parts are offered too. */
  readonly weight?: number;
  /**
   * How surely the words are of this kind. If unset, they can be of no other, and hide what other kinds find in them. A
   * `plain` phrase ("twenty-one") hides only shorter ones, and an `open` one ("at seven") nothing. A `bare` one
   * ("seven") has no sign of its kind.
   */
  readonly standing?: "plain" | "open" | "bare";
}

/** How two phrases of a kind are joined: "3rd to 5th", "3rd or 5th", or as parts of one phrase that no rule reads. */
export type Link = "range" | "choice" | "part";

/** An utterance as the grammar has read it. */
export interface Parsed {
  readonly speech: Speech;
  /** The edges of a kind that lie in no longer one of that kind, nor in a sure one of another, from left to right. */
  maximal<Meaning extends Phrase>(kind: string): readonly Edge<Meaning>[];
  /** All the edges of a category, from left to right. */
  edges<Meaning>(category: string): readonly Edge<Meaning>[];
  link(left: Edge, right: Edge): Link | undefined;
}

/** Two rival values, which may turn out to be one. */
export function either(likelier: number, probability: number, other: number): Guess[] {
  if (likelier === other) return [[likelier, 1]];
  return [
    [likelier, probability],
    [other, 1 - probability],
  ];
}

/** Maps each value to an outcome of its own. Those with a problem are left out, unless all have one. */
export function chained<From, To>(outcome: Outcome<From>, next: (value: From) => Outcome<To>): Outcome<To> {
  if (typeof outcome === "string") return outcome;
  const guesses: Guess<To>[] = [];
  let problem: Problem = "impossible";
  for (const [value, probability] of outcome) {
    const result = next(value);
    if (typeof result === "string") problem = result;
    else for (const [each, share] of result) guesses.push([each, probability * share]);
  }
  return guesses.length > 0 ? guesses : problem;
}

export function written(outcome: Outcome, write: (value: number) => string): Outcome<string> {
  return typeof outcome === "string" ? outcome : outcome.map(([value, probability]) => [write(value), probability]);
}

export function likeliest(outcome: Outcome): number | undefined {
  return typeof outcome === "string" ? undefined : outcome.reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

export interface Resolved {
  readonly edge: Edge<Phrase>;
  readonly outcome: Outcome<string>;
  /** If it is not the edge's own. */
  readonly form?: string;
}

function rivalsOf(speech: Speech, group: readonly Resolved[]): Mention[] {
  const { start, end } = group[0].edge;
  const rivals: { value: string; probability: number; form: string; parse: Edge }[] = [];
  for (const { edge, outcome, form = edge.meaning.form } of group) {
    for (const [value, share] of typeof outcome === "string" ? [] : outcome) {
      const probability = share * (edge.meaning.weight ?? 1);
      const same = rivals.find((rival) => rival.value === value);
      // A second parse with the same value is no further evidence.
      if (!same) rivals.push({ value, probability, form, parse: edge });
      else if (same.parse === edge) same.probability += probability;
    }
  }
  if (rivals.length === 0) {
    const { edge, outcome } = group.find((each) => each.outcome === "impossible") ?? group[0];
    const { form, weight = 1 } = edge.meaning;
    return [{ ...mentionOf(speech, start, end, undefined, weight, form), problem: outcome as Problem }];
  }
  const total = Math.max(
    1,
    rivals.reduce((sum, { probability }) => sum + probability, 0),
  );
  if (rivals.length > 1) rivals.sort((a, b) => b.probability - a.probability);
  return rivals.map(({ value, probability, form }) => mentionOf(speech, start, end, value, probability / total, form));
}

/**
 * The values of one span share a probability of at most 1. Entries for the same span must be adjacent in `resolved`.
 */
export function mentionsOf(speech: Speech, resolved: readonly Resolved[]): Mention[] {
  const mentions: Mention[] = [];
  for (let from = 0, to = 1; from < resolved.length; from = to++) {
    const { start, end } = resolved[from].edge;
    while (to < resolved.length && resolved[to].edge.start === start && resolved[to].edge.end === end) to++;
    mentions.push(...rivalsOf(speech, resolved.slice(from, to)));
  }
  return mentions;
}
