import { memoised } from "../../base/memoised.ts";
import { tidy } from "../../base/text.ts";
import { keyOf, NONE, type PredictedPattern, termValue, type Value } from "../../base/value.ts";
import { match } from "../../language/patterns/match.ts";
import { compilePattern } from "../../language/patterns/pattern.ts";
import type { Rule } from "../../language/rules/rule.ts";
import { writesOf } from "../../language/rules/usage.ts";
import { parseBrackets } from "../../language/syntax/brackets.ts";

export const PREDICTION = "^p";

/** The likelihood when either side is None. It counts against a world without ruling it out. */
const WITH_NONE = 0.02;

const compiled = memoised(({ source }: PredictedPattern) => compilePattern(source, parseBrackets(tidy(source))));

function matches(predicted: PredictedPattern, observed: Value): boolean {
  const pattern = compiled(predicted);
  const fills = pattern.slots.map((slot) => predicted.fills.find(([name]) => name === slot)?.[1]);
  return match(pattern, observed.folded, fills) !== undefined;
}

/** The likelihood with which a prediction weighs the state. */
export function agreement(observed: Value, predicted: Value): number {
  if (observed === NONE || predicted === NONE) return WITH_NONE;
  if (observed.key === predicted.key) return 1;
  if (predicted.kind === "text") return predicted.pattern && matches(predicted.pattern, observed) ? 1 : 0;
  if (predicted.kind !== "set" || observed.kind !== "set" || predicted.members.length === 0) return 0;
  const seen = observed.members.map(keyOf);
  return predicted.members.filter(({ key }) => seen.includes(key)).length / predicted.members.length;
}

/** Whether the rule makes a prediction, or weighs the state. */
export function makesEvidence(rule: Rule): boolean {
  const weighs = rule.cases.some(({ effects }) => effects.some(({ likelihood }) => likelihood !== undefined));
  return weighs || writesOf(rule).some(({ variable }) => variable.source.endsWith(PREDICTION));
}

/** A predicted value that an author wrote outside any rule, where it can be a pattern too. */
export function asPrediction(value: Value): Value {
  const isPattern = value.kind === "text" && /[*|?]/.test(value.text);
  return isPattern ? termValue(value.text, { source: value.text, fills: [] }) : value;
}
