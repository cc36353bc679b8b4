import type { Item, Utterance } from "../item.ts";
import { type Analysis, analyse } from "../text/analysis.ts";

/** A column of a feature table. */
export interface Column {
  readonly name: string;
  /** A nominal column holds places in this list. Without it, the column is numeric. */
  readonly values?: readonly string[];
}

/** An NSU and its antecedent, which is all that the papers' features look at. */
export interface Pair {
  readonly nsu: Analysis;
  readonly ant: Analysis;
  readonly utterance: Utterance;
  readonly antecedent: Utterance;
}

export interface Feature extends Column {
  of(pair: Pair): number;
}

export function pairOf(item: Item, distance: number): Pair {
  const antecedent = item.context[item.context.length - distance] ?? { speaker: "", text: "" };
  return { nsu: analyse(item), ant: analyse(antecedent), utterance: item, antecedent };
}

export function numeric(name: string, of: (pair: Pair) => number): Feature {
  return { name, of };
}

export function nominal<const V extends string>(
  name: string,
  values: readonly V[],
  of: (pair: Pair) => NoInfer<V>,
): Feature {
  return { name, values, of: (pair) => values.indexOf(of(pair)) };
}

export function flag(name: string, holds: (pair: Pair) => boolean): Feature {
  return nominal(name, ["yes", "no"], (pair) => (holds(pair) ? "yes" : "no"));
}
