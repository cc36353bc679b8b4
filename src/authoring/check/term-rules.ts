// Slips in term rules that leave them legal.
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { closest, didYouMean } from "../../base/suggest.ts";
import { asTerm } from "../../base/value.ts";
import { FUNCTOR } from "../../language/rules/facts.ts";
import { type Condition, subconditions } from "../../language/rules/rule.ts";
import { TELLING_LENGTH } from "./slips.ts";
import type { Entry, Survey } from "./survey.ts";

/** A misspelt local in a pattern is a new one, and matches anything. */
function checkLoneLocals({ rule, reads }: Entry): Diagnostic[] {
  const names = rule.slots.filter(({ local }) => local).map(({ name }) => name);
  return reads.flatMap(({ slot, role, span }) => {
    if (role !== "pattern" || !slot?.local || slot.name.length <= TELLING_LENGTH) return [];
    if (reads.filter((use) => use.slot === slot).length > 1) return [];
    const meant = closest(
      slot.name,
      names.filter((name) => name.replace(/\d+$/, "") !== slot.name.replace(/\d+$/, "")),
    );
    if (
      meant === undefined ||
      reads.findIndex((use) => use.slot?.name === meant) > reads.findIndex((use) => use.slot === slot)
    )
      return [];
    const message = `{${slot.name}} is used only here, so it matches anything.`;
    return [warning("misspelt-variable", message, span, `Did you mean "${meant}"? Write * to match anything.`)];
  });
}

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
  return entries
    .filter(({ rule }) => rule.terms)
    .flatMap((entry) => [
      ...checkLoneLocals(entry),
      ...(whole ? entry.rule.cases.flatMap(({ condition }) => subconditions(condition)).flatMap(checkHolds) : []),
    ]);
}
