import { MATHS } from "../../language/rules/formula.ts";
import {
  type Case,
  type Condition,
  type Effect,
  type Rule,
  type Setter,
  type Slot,
  subconditions,
  type Weight,
} from "../../language/rules/rule.ts";
import { conjuncts } from "../../language/rules/usage.ts";
import { subexpressions } from "../../language/syntax/expression.ts";
import { type Solver, solverOf } from "./solving.ts";

export interface CompiledCase {
  /** Set in a term rule. */
  readonly solve: Solver | undefined;
  readonly source: Case;
  /** Its condition, with any `and` around a single part removed. */
  readonly condition: Condition;
  /** Its only effect, if that is sure to be drawn and just sets variables. */
  readonly certainEffect: Effect | undefined;
  /** Its condition binds nothing, so it holds or fails for all bindings alike. */
  readonly bindsNothing: boolean;
  /** Its effects use only slots that no condition binds. */
  readonly ignoresBindings: boolean;
}

/** What can be known of a rule before it is applied, and saves work each time that it is. */
export interface CompiledRule {
  readonly cases: readonly CompiledCase[];
  /**
   * The rule has one case and no `or` that binds. A binding that fails a negation is then of no use to any other case
   * or branch, so the search can drop it at once.
   */
  readonly prunesOnNegation: boolean;
  /** The `<set>`s of each utility effect that has a slot in a value. */
  readonly slottedEffects: readonly (readonly Setter[])[];
  /** Those of `slottedEffects` with a slot that the condition may leave free. Matching a candidate can bind it. */
  readonly openEffects: readonly (readonly Setter[])[];
}

function bindsNothing(condition: Condition): boolean {
  return subconditions(condition).every((part) => {
    if (part.type !== "test") return "parts" in part;
    return part.slot?.bindable === false && part.value.slots.length === 0;
  });
}

function unwrapped(condition: Condition): Condition {
  return condition.type === "and" && condition.parts.length === 1 ? unwrapped(condition.parts[0]) : condition;
}

function certainEffectOf({ effects: [first, second] }: Case): Effect | undefined {
  return !second && first?.weight === 1 && first.likelihood === undefined ? first : undefined;
}

function surelyBound(condition: Condition): readonly Slot[] {
  return conjuncts(condition).flatMap((part) => {
    if (part.type !== "test") return "slot" in part ? [part.slot] : [];
    if (part.negated) return [];
    if (part.relation === "in") return part.slot ? [part.slot] : [];
    return part.relation === "=" || part.relation === "contains" ? part.value.slots : [];
  });
}

/** A declared function may read the day, so such a weight depends on more than its slots. */
function callsFunction(weight: Weight): boolean {
  if (typeof weight === "number") return false;
  return subexpressions(weight.formula.expression).some((node) => node.type === "call" && !MATHS.has(node.name));
}

/** Undefined if the effects depend on more than the values of slots. */
function slotsOfEffects({ effects, weight }: Case): Slot[] | undefined {
  const setters = effects.flatMap((effect) => effect.setters);
  if (setters.some(({ variable, value }) => (variable.parts && !variable.ranging) || value.calls)) return undefined;
  const weights = [weight, ...effects.flatMap((effect) => [effect.weight, effect.likelihood ?? 1])];
  if (weights.some(callsFunction)) return undefined;
  const parts = [...setters.flatMap(({ variable, value }) => [variable.ranging ?? 1, value]), ...weights];
  return parts.flatMap((part) => (typeof part === "number" ? [] : part.slots));
}

export function compileRule(rule: Rule): CompiledRule {
  const only = rule.cases.length === 1;
  const cases = rule.cases.map((source): CompiledCase => {
    const slots = slotsOfEffects(source);
    return {
      source,
      solve: rule.terms ? solverOf(source.condition) : undefined,
      condition: unwrapped(source.condition),
      certainEffect: rule.kind === "probability" && !rule.alternatives ? certainEffectOf(source) : undefined,
      bindsNothing: !rule.terms && bindsNothing(source.condition),
      ignoresBindings: slots?.every(({ bindable, computed }) => !bindable && !computed) ?? false,
    };
  });
  const effectsBeyond = (bound: readonly Slot[]) =>
    (rule.kind === "utility" ? rule.cases : [])
      .flatMap(({ effects }) => effects.map(({ setters }) => setters))
      .filter((setters) => setters.some(({ value }) => value.slots.some((slot) => !bound.includes(slot))));
  const slottedEffects = effectsBeyond([]);
  const openEffects = only ? effectsBeyond(surelyBound(rule.cases[0].condition)) : slottedEffects;
  const isBindingDisjunction = (part: Condition) => part.type === "or" && !bindsNothing(part);
  return {
    cases,
    slottedEffects,
    openEffects,
    prunesOnNegation: only && !conjuncts(rule.cases[0].condition).some(isBindingDisjunction),
  };
}
