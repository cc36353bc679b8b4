import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { type Condition, type Slot, subconditions } from "../../language/rules/rule.ts";
import { boundBy } from "./binders.ts";
import type { Survey } from "./survey.ts";

/** The slot that ends a pattern which is searched for in the variable `user`. */
function lastSlot(part: Condition, user: string): Slot | undefined {
  if (part.type !== "test" || part.relation !== "contains" || part.negated || part.variable.source !== user)
    return undefined;
  const { pattern, slots, calls } = part.value;
  return calls ? undefined : slots.find(({ name, computed }) => !computed && pattern.source.endsWith(`{${name}}`));
}

/** In a search, a free slot at the end of the pattern runs to the end of the text. */
export function checkGreedySlots({ entries, settings, supplied }: Survey): Diagnostic[] {
  const found: Diagnostic[] = [];
  for (const { rule } of entries.filter(({ rule }) => !rule.terms)) {
    for (const { condition } of rule.cases) {
      const bound = new Set(rule.ranges.flatMap(({ slots }) => slots));
      for (const part of subconditions(condition)) {
        if ("parts" in part) continue;
        const slot = lastSlot(part, settings.user);
        if (slot && !bound.has(slot) && !supplied.has(slot.name)) {
          const message = `{${slot.name}} ends the pattern, so it takes the whole rest of the utterance.`;
          const hint = `List its values first: <if var="${slot.name}" relation="in" value="[…]"/>. If you want the rest, match all of it with relation="=" and a leading *.`;
          found.push(warning("greedy-slot", message, part.span, hint));
        }
        for (const each of boundBy(part)) bound.add(each);
      }
    }
  }
  return found;
}
