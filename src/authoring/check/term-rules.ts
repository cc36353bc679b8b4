// Typos in term rules that leave them legal.
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { asTerm } from "../../base/read-value.ts";
import { didYouMean } from "../../base/suggest.ts";
import { FUNCTOR } from "../../language/rules/facts.ts";
import { type Condition, subconditions } from "../../language/rules/rule.ts";
import type { Survey } from "./survey.ts";

function checkHolds(condition: Condition): Diagnostic[] {
  if (condition.type !== "holds") return [];
  const { facts, value, span } = condition;
  const { template } = value;
  const functor = template.type === "term" ? template.functor : template;
  if (functor.type !== "constant" || facts.having(FUNCTOR, functor.value).terms.length > 0) return [];
  const { text } = functor.value;
  const hint = didYouMean(text, new Set(facts.terms.flatMap((term) => asTerm(term)?.functor.text ?? [])));
  return [warning("never-holds", `No <declare> or <define> that this rule can see is named "${text}".`, span, hint)];
}

export function checkTermRules({ entries, whole }: Survey): Diagnostic[] {
  const cases = whole ? entries.flatMap(({ rule }) => (rule.terms ? rule.cases : [])) : [];
  return cases.flatMap(({ condition }) => subconditions(condition)).flatMap(checkHolds);
}
