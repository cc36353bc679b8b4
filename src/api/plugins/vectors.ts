import { NONE, numberValue, type Value } from "../../base/value.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";

function numbersOf(value: Value): readonly number[] {
  return value.kind === "array" ? value.numbers : value.kind === "number" ? [value.number] : [];
}

function ofDotProduct(apply: (product: number) => number): DomainFunction {
  return {
    pure: true,
    call([first = NONE, ...rest]) {
      const [a, b] = [numbersOf(first), rest.length === 1 ? numbersOf(rest[0]) : rest.flatMap(numbersOf)];
      if (a.length === 0 || a.length !== b.length) return NONE;
      return numberValue(apply(a.reduce((sum, x, i) => sum + x * b[i], 0)));
    },
  };
}

export const dot = ofDotProduct((product) => product);
export const logistic = ofDotProduct((product) => 1 / (1 + Math.exp(-product)));
