import { enforce } from "../../base/limits.ts";
import { appended, EMPTY } from "../../base/lists.ts";
import type { Setter } from "../../language/rules/rule.ts";
import type { CaseShape, RuleShape } from "./analysis.ts";
import { type Binding, largest } from "./binding.ts";
import { Conditions } from "./conditions.ts";
import { fillName, slotValue } from "./filling.ts";
import type { Inputs } from "./inputs.ts";
import { equalling } from "./matching.ts";

/** A binding, and the first case that holds under it. */
export class Firing {
  readonly case: CaseShape;

  constructor(
    shape: CaseShape,
    readonly binding: Binding,
  ) {
    this.case = shape;
  }
}

interface Offer {
  readonly binding: Binding;
  /** A case that is known to hold under it. */
  readonly case: CaseShape | undefined;
}

export const NO_FIRINGS: readonly Firing[] = [];

/** The bindings by which a utility effect matches the candidates that are being weighed. */
function candidateBindings(setters: readonly Setter[], instance: Binding, inputs: Inputs): readonly Binding[] {
  let bindings: readonly Binding[] = [instance];
  for (const { variable, value } of setters) {
    if (value.slots.every((slot) => slotValue(slot, instance, inputs) !== undefined)) continue;
    const name = fillName(variable, instance, inputs);
    const candidate = name === undefined ? undefined : inputs.candidate(name);
    if (candidate) bindings = bindings.flatMap((binding) => equalling(value, candidate, binding, inputs));
  }
  return bindings.filter((binding) => binding !== instance);
}

/** In a term rule, the first case that has a solution applies. */
function fireFirst(cases: readonly CaseShape[], instance: Binding, inputs: Inputs): readonly Firing[] {
  for (const shape of cases) {
    const solutions = shape.solve?.(instance, inputs) ?? EMPTY;
    if (inputs.blocked) break;
    if (solutions.length > 0) return solutions.map((binding) => new Firing(shape, binding));
  }
  return NO_FIRINGS;
}

/** Steps 3 and 4 of grounding, for one instance and one assignment of its inputs. */
export function fire(rule: RuleShape, instance: Binding, inputs: Inputs): readonly Firing[] {
  const { cases, strict } = rule;
  if (cases[0]?.solve) return fireFirst(cases, instance, inputs);
  const conditions = new Conditions(inputs, strict);
  let offers: readonly Offer[] = EMPTY;
  // The cases that hold under some binding, or might.
  let live: readonly CaseShape[] = EMPTY;
  for (const shape of cases) {
    const { condition } = shape;
    if (shape.closed) {
      if (!conditions.holds(condition, instance)) continue;
      // Whatever later cases might bind would all end here, with the same output.
      if (live.length === 0 && shape.ignoresBindings) return [new Firing(shape, instance)];
      offers = appended(offers, { binding: instance, case: shape });
    } else {
      conditions.unsure = false;
      const bindings = conditions.extend(condition, instance);
      if (bindings.length === 0 && !conditions.unsure && !conditions.partial) continue;
      for (const binding of bindings)
        offers = appended(offers, { binding, case: conditions.unsure ? undefined : shape });
    }
    live = appended(live, shape);
  }
  if (live.length === 0 || inputs.blocked) return NO_FIRINGS;
  for (const setters of conditions.partial ? rule.slottedEffects : rule.openEffects) {
    for (const binding of candidateBindings(setters, instance, inputs))
      offers = appended(offers, { binding, case: undefined });
  }
  enforce("bindings", offers.length, "This rule");
  if (offers.length === 0) offers = [{ binding: instance, case: undefined }];

  let firings = NO_FIRINGS;
  for (const { binding, case: known } of largest(offers)) {
    for (const shape of live) {
      if (shape !== known && !shape.closed && !conditions.holds(shape.condition, binding)) continue;
      firings = appended(firings, new Firing(shape, binding));
      break;
    }
  }
  return firings;
}
