import { enforce } from "../../base/limits.ts";
import { NONE, type Value } from "../../base/value.ts";
import type { Rule, SlotPattern } from "../../language/rules/rule.ts";
import { type Binding, bind } from "./binding.ts";
import type { Inputs } from "./inputs.ts";

/** One binding for each of the rule's instances. The locals of an `each` range together. */
export function instancesOf(
  { terms, ranges, slots }: Pick<Rule, "terms" | "ranges" | "slots">,
  names: Pick<Inputs, "matches">,
): Binding[] {
  const unbound: Binding = slots.map(() => undefined);
  if (!terms || ranges.length === 0) return rangeOver(ranges, unbound, names);
  const [each] = ranges;
  return names
    .matches(each)
    .filter((values) => !values.includes(NONE))
    .map((values) => each.slots.reduce((binding, { index }, i) => bind(binding, index, values[i]), unbound));
}

/** Extends `binding` in every way that the state's names allow. Each free slot ranges on its own. */
export function rangeOver(ranges: readonly SlotPattern[], binding: Binding, names: Pick<Inputs, "matches">): Binding[] {
  if (ranges.length === 0) return [binding];
  const options = new Map<number, Map<string, Value>>();
  for (const range of ranges) {
    const matches = names.matches(range);
    range.slots.forEach(({ index }, i) => {
      if (binding[index] || matches.length === 0) return;
      const values = options.get(index) ?? new Map<string, Value>();
      for (const found of matches) if (found[i] !== NONE) values.set(found[i].id, found[i]);
      options.set(index, values);
    });
  }
  let bindings = [binding];
  for (const [index, values] of options) {
    enforce("bindings", bindings.length * values.size, "Ranging over the state's names");
    const extended: Binding[] = [];
    for (const partial of bindings) for (const value of values.values()) extended.push(bind(partial, index, value));
    bindings = extended;
  }
  return bindings;
}
