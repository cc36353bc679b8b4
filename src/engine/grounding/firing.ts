import { enforce } from "../../base/limits.ts";
import { EMPTY } from "../../base/lists.ts";
import type { Setter } from "../../language/rules/rule.ts";
import { type Binding, maximal } from "./binding.ts";
import type { CompiledCase, CompiledRule } from "./compiled-rule.ts";
import { holds, searchBindings } from "./conditions.ts";
import { fillName, slotValue } from "./filling.ts";
import type { Inputs } from "./inputs.ts";
import { matchEquals } from "./matching.ts";

/** A binding, and the first case that holds under it. */
export class Firing {
  readonly case: CompiledCase;

  constructor(
    compiled: CompiledCase,
    readonly binding: Binding,
  ) {
    this.case = compiled;
  }
}

interface FoundBinding {
  readonly binding: Binding;
  /** A case that is known to hold under it. */
  readonly case: CompiledCase | undefined;
}

/** The bindings by which a utility effect matches the candidates that the planner is scoring. */
function candidateBindings(setters: readonly Setter[], instance: Binding, inputs: Inputs): readonly Binding[] {
  let bindings: readonly Binding[] = [instance];
  for (const { variable, value } of setters) {
    if (value.slots.every((slot) => slotValue(slot, instance, inputs) !== undefined)) continue;
    const name = fillName(variable, instance, inputs);
    const candidate = name === undefined ? undefined : inputs.candidate(name);
    if (candidate) bindings = bindings.flatMap((binding) => matchEquals(value, candidate, binding, inputs));
  }
  return bindings.filter((binding) => binding !== instance);
}

/** In a term rule, the first case that has a solution applies. */
function fireFirst(cases: readonly CompiledCase[], instance: Binding, inputs: Inputs): readonly Firing[] {
  for (const compiled of cases) {
    const solutions = compiled.solve?.(instance, inputs) ?? EMPTY;
    if (inputs.suspended) break;
    if (solutions.length > 0) return solutions.map((binding) => new Firing(compiled, binding));
  }
  return EMPTY;
}

/** In a text rule, bindings are gathered from all cases, and each goes to the first case that holds under it. */
function fireEach(rule: CompiledRule, instance: Binding, inputs: Inputs): readonly Firing[] {
  const found: FoundBinding[] = [];
  // The cases that may hold under some binding.
  const possible: CompiledCase[] = [];
  let ambiguous = false;
  for (const each of rule.cases) {
    if (each.bindsNothing) {
      if (!holds(each.condition, instance, inputs)) continue;
      // This case would take every binding of the later ones and give the same output for each, so skip them.
      if (possible.length === 0 && each.ignoresBindings) return [new Firing(each, instance)];
      found.push({ binding: instance, case: each });
    } else {
      const result = searchBindings(each.condition, instance, inputs, rule.prunesOnNegation);
      if (result.bindings.length === 0 && !result.needsCheck && !result.ambiguous) continue;
      for (const binding of result.bindings) found.push({ binding, case: result.needsCheck ? undefined : each });
      ambiguous ||= result.ambiguous;
    }
    possible.push(each);
  }
  if (possible.length === 0 || inputs.suspended) return EMPTY;
  for (const setters of ambiguous ? rule.slottedEffects : rule.openEffects) {
    for (const binding of candidateBindings(setters, instance, inputs)) found.push({ binding, case: undefined });
  }
  enforce("bindings", found.length, "This rule");
  if (found.length === 0) found.push({ binding: instance, case: undefined });

  const firings: Firing[] = [];
  for (const { binding, case: known } of maximal(found)) {
    const first = possible.find(
      (each) => each === known || each.bindsNothing || holds(each.condition, binding, inputs),
    );
    if (first) firings.push(new Firing(first, binding));
  }
  return firings;
}

/** The cases that apply, with their bindings, for one instance and one assignment of its inputs. */
export function fire(rule: CompiledRule, instance: Binding, inputs: Inputs): readonly Firing[] {
  return rule.cases[0]?.solve ? fireFirst(rule.cases, instance, inputs) : fireEach(rule, instance, inputs);
}
