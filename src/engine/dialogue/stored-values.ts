import { beta, type Continuous, dirichlet, gaussian } from "../../base/continuous.ts";
import { fail } from "../../base/diagnostic.ts";
import { asTerm, readValue } from "../../base/read-value.ts";
import {
  arrayValue,
  booleanValue,
  isBuilt,
  masked,
  NONE,
  numberValue,
  type PredictedPattern,
  setValue,
  term,
  termValue,
  textValue,
  type Value,
} from "../../base/value.ts";
import { compileFormula, toOperand, toValue } from "../../language/rules/formula.ts";
import type { Functions } from "../../language/rules/functions.ts";
import { parseWeight } from "../../language/syntax/expression.ts";
import { type GroundWeight, isParameter, parameterName, parametric } from "../grounding/weights.ts";

// The JSON forms of schemas/snapshot.schema.json. What a released version wrote must always be read.

export function damaged(what: string): never {
  return fail("damaged-snapshot", `This snapshot is damaged: ${what}.`);
}

export type StoredValue =
  | null
  | boolean
  | number
  | string
  | { readonly verbatim: string }
  | { readonly text: string; readonly pattern: PredictedPattern }
  | { readonly text: string; readonly mask: string; readonly isVerbatim: boolean }
  | { readonly functor: StoredValue; readonly args: readonly StoredValue[] }
  | { readonly array: readonly number[] }
  | { readonly set: readonly StoredValue[] }
  | { readonly graph: string };

export function storeValue(value: Value): StoredValue {
  const built = isBuilt(value) && asTerm(value);
  if (built) return { functor: storeValue(built.functor), args: built.args.map(storeValue) };
  switch (value.kind) {
    case "none":
      return null;
    case "boolean":
      return value.truth;
    case "number":
      return value.number;
    case "array":
      return { array: value.numbers };
    case "set":
      return { set: value.members.map(storeValue) };
    case "graph":
      return { graph: value.text };
    case "text":
      if (value.mask) return { text: value.text, mask: value.mask, isVerbatim: value.verbatim };
      if (value.pattern) return { text: value.text, pattern: value.pattern };
      return value.verbatim ? { verbatim: value.text } : value.text;
  }
}

export function loadValue(stored: StoredValue): Value {
  if (stored === null) return NONE;
  if (typeof stored === "boolean") return booleanValue(stored);
  if (typeof stored === "number") return numberValue(stored);
  // An editor may have decomposed the accents.
  if (typeof stored === "string") return termValue(stored.normalize());
  if ("verbatim" in stored) return textValue(stored.verbatim);
  if ("mask" in stored)
    return masked((stored.isVerbatim ? textValue : termValue)(stored.text.normalize()), stored.mask);
  if ("functor" in stored) return term(loadValue(stored.functor), stored.args.map(loadValue));
  if ("pattern" in stored) return termValue(stored.text, stored.pattern);
  if ("array" in stored) return arrayValue(stored.array);
  return "set" in stored ? setValue(stored.set.map(loadValue)) : readValue(stored.graph);
}

export type StoredWeight =
  number | { readonly formula: string; readonly operands: readonly (StoredValue | { readonly parameter: string })[] };

export function storeWeight(weight: GroundWeight): StoredWeight {
  if (typeof weight === "number") return weight;
  const operands = weight.operands.map((each) =>
    isParameter(each) ? { parameter: each.name } : storeValue(toValue(each)),
  );
  return { formula: weight.formula.source, operands };
}

/** Throws an input error if the formula calls a function that the domain no longer has. */
export function loadWeight(stored: StoredWeight, functions: Functions): GroundWeight {
  if (typeof stored === "number") return stored;
  const operands = stored.operands.map((each) => {
    return each && typeof each === "object" && "parameter" in each
      ? parameterName(each.parameter)
      : toOperand(loadValue(each));
  });
  const isOperand = (name: string) => operands.some((each) => isParameter(each) && each.name === name);
  const expression = parseWeight(stored.formula, isOperand) ?? damaged("a weight is no formula");
  const formula = compileFormula(stored.formula, expression, functions);
  if (formula.references.length !== operands.length) damaged("a weight does not fit its formula");
  return parametric(formula, operands);
}

export type StoredDistribution =
  | { readonly family: "gaussian"; readonly mean: readonly number[]; readonly variance: readonly number[] }
  | { readonly family: "dirichlet"; readonly alphas: readonly number[] }
  | { readonly family: "beta"; readonly alphas: readonly number[]; readonly min: number; readonly max: number };

export function storeDistribution(distribution: Continuous): StoredDistribution {
  if (distribution.family === "gaussian") return distribution;
  const { mean: _mean, variance: _variance, ...stored } = distribution;
  return stored;
}

export function loadDistribution(stored: StoredDistribution): Continuous {
  if (stored.family === "gaussian") return gaussian(stored.mean, stored.variance);
  return stored.family === "beta" ? beta(stored.alphas, stored.min, stored.max) : dirichlet(stored.alphas);
}
