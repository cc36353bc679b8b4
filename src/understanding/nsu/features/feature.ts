import { ENGLISH_SYNTAX } from "../../languages/en/syntax/index.ts";
import { type Analysis, analyse } from "../analysis.ts";
import type { Item, Utterance } from "../item.ts";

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

/** The papers are about English. */
export function pairOf(item: Item, distance: number): Pair {
  const antecedent = item.context[item.context.length - distance] ?? { speaker: "", text: "" };
  return { nsu: analyse(item, ENGLISH_SYNTAX), ant: analyse(antecedent, ENGLISH_SYNTAX), utterance: item, antecedent };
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
