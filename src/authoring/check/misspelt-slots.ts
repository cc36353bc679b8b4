// A slot that a condition binds and nothing else uses lets anything through, and no other check would point at it.
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { type Case, type Rule, subconditions } from "../../language/rules/rule.ts";
import { type Use, usesInCondition, usesInEffects } from "../../language/rules/usage.ts";
import { boundBy } from "./binders.ts";
import type { Survey } from "./survey.ts";
import { counts, LEAST_TYPO_LENGTH, spellingHint } from "./typos.ts";

/** A `<let>` or a `<collect>` names its slot without reading it. */
function namedIn({ condition }: Case): Use[] {
  return subconditions(condition).flatMap((part) => {
    if (part.type === "test" || !("slot" in part)) return [];
    const { slot, span } = part;
    return { name: { source: slot.name, parts: undefined, ranging: undefined }, slot, span, role: "name" };
  });
}

function checkCase(survey: Survey, rule: Rule, source: Case): Diagnostic[] {
  const binders = boundBy(source.condition, true);
  const uses = [...namedIn(source), ...usesInCondition(source.condition), ...usesInEffects(source)];
  const isSlot = ({ slot, name }: Use) => slot && !name.parts && !survey.supplied.has(name.source);
  const slots = uses.filter(isSlot);
  const times = counts(slots.map(({ slot }) => slot));
  const names = [...new Set(slots.map(({ name }) => name.source))];
  const isFree = ({ slot }: Use) =>
    slot && !binders.includes(slot) && rule.ranges.every((range) => !range.slots.includes(slot));
  // In a utility effect a free slot is legal, so this is the only sign that it lost its binder.
  const orphans = slots.filter((use) => use.role === "value" && isFree(use)).map(({ name }) => name.source);

  return slots.flatMap(({ name: { source: name }, slot, span, role }) => {
    if (!slot || !binders.includes(slot) || times.get(slot) !== 1) return [];
    // Slots are often named after a variable, with a capital.
    const variable = role === "pattern" && name.length >= LEAST_TYPO_LENGTH ? survey.nearest(name) : undefined;
    const meant =
      survey.nearest(name, names, 1) ??
      orphans.find(({ length }) => length === 1 && name.length === 1) ??
      (variable?.toLowerCase() === name.toLowerCase() ? undefined : variable);
    if (meant === undefined) return [];
    const isEstablished = meant === variable || slots.filter((use) => use.name.source === meant).length > 1;
    const hint = spellingHint(meant, isEstablished) + (role === "pattern" ? " Write * to match anything." : "");
    const message = `{${name}} is no variable, and is bound here but used nowhere.`;
    return [warning("misspelt-variable", message, span, hint)];
  });
}

export function checkSlots(survey: Survey): Diagnostic[] {
  const rules = survey.entries.map(({ rule }) => rule).filter(({ terms }) => !terms);
  return rules.flatMap((rule) => rule.cases.flatMap((source) => checkCase(survey, rule, source)));
}
