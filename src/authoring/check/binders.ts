import type { Condition, Slot } from "../../language/rules/rule.ts";
import { slotsInName, slotsInTemplate } from "../../language/rules/usage.ts";

/** The slots that the condition can bind. With `inner`, also those that stay inside a `<collect>`. */
export function boundBy(condition: Condition, inner = false): Slot[] {
  if ("parts" in condition) return condition.parts.flatMap((part) => boundBy(part, inner));
  if (condition.type === "collect" && inner) return [condition.slot, ...boundBy(condition.condition, true)];
  if (condition.type === "holds") return [...condition.value.slots];
  if (condition.type === "pass") return [...slotsInTemplate(condition.to)];
  if (condition.type !== "test") return [condition.slot];
  const { variable, relation, negated, slot, value } = condition;
  const ranging = variable.ranging ? slotsInName(variable) : [];
  if (relation === "in") return slot && !negated ? [...ranging, slot] : ranging;
  const matches = !value.calls && (relation === "=" || (relation === "contains" && !negated));
  return matches ? [...ranging, ...value.slots] : ranging;
}
