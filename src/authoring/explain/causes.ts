import { addTo } from "../../base/lists.ts";
import { membersOf, NONE, type Value } from "../../base/value.ts";
import { fill, fillName } from "../../engine/grounding/filling.ts";
import type { Firing } from "../../engine/grounding/firing.ts";
import type { Inputs } from "../../engine/grounding/inputs.ts";
import type { Question } from "../../engine/grounding/memory.ts";
import type { GroundEffect, ProbabilityOutput } from "../../engine/grounding/probability-output.ts";
import type { Outcomes, Variable } from "../../engine/network/variable.ts";
import type { Applied } from "../../engine/runtime/trace.ts";
import type { TurnWorld } from "../../engine/runtime/world.ts";
import type { Setter } from "../../language/rules/rule.ts";
import { settersOf, usesInSetter } from "../../language/rules/usage.ts";
import type { Cause } from "./explanation.ts";
import { type History, likeliestFirst, type Round } from "./history.ts";
import { latestFirst, named, type Readings, readingsOf } from "./readings.ts";
import { caseRef, ruleRef } from "./references.ts";
import { inputsAt, sceneOf } from "./scene.ts";

export interface Traced {
  readonly cause: Cause;
  readonly readings: Readings;
}

/** One way in which a rule gave a value. */
interface Way {
  readonly applied: Applied;
  readonly leaf: Question;
  readonly firing: Firing;
  readonly setter: Setter;
  readonly value: Value;
  readonly probability: number;
}

/** Each effect that can be drawn, with its chance. */
function effectsOf({ sure, draws }: ProbabilityOutput, world: TurnWorld): Outcomes<GroundEffect> {
  const { engine, state } = world;
  const drawn = draws.flatMap(
    (draw) => draw.outcomes ?? draw.weighed(engine.expectations.probabilities(draw.chances, state.parameters, world)),
  );
  return [[sure, 1], ...drawn];
}

function isPartOf(part: Value, whole: Value): boolean {
  if (part.key === whole.key) return true;
  if (whole.kind !== "set" || part === NONE) return false;
  return membersOf(part).some(({ key }) => whole.members.some((member) => member.key === key));
}

/** The `<set>`s of the variable in the cases that held. Random and fresh numbers come out differently here. */
function setsOf(name: string, firings: readonly Firing[], inputs: Inputs): Pick<Way, "firing" | "setter" | "value">[] {
  return firings.flatMap((firing) =>
    settersOf(firing.case.source).flatMap((setter) => {
      if (fillName(setter.variable, firing.binding, inputs) !== name) return [];
      const value = fill(setter.value.template, firing.binding, inputs);
      return value ? [{ firing, setter, value }] : [];
    }),
  );
}

function waysOf(name: string, applied: Applied, world: TurnWorld): Way[] {
  return applied.groundings.outcomes().flatMap(([leaf, chance]) => {
    if (!leaf.grounding) return [];
    const given = effectsOf(leaf.grounding.output, world).flatMap(([effect, drawn]) => {
      const outcomes = effect.names.includes(name) ? effect.tallyOf(name).outcomes : [];
      return outcomes.map(([value, share]) => ({ value, probability: chance * drawn * share }));
    });
    const sets = given.length > 0 ? setsOf(name, leaf.grounding.firings, inputsAt(leaf, world)) : [];
    if (sets.length === 0) return [];
    const struck = sets.filter(({ setter }) => setter.negated);
    return given.flatMap(({ value, probability }) => {
      if (value === NONE && struck.length > 0) return struck.map((set) => ({ ...set, applied, leaf, probability }));
      const set = sets.find((each) => isPartOf(each.value, value)) ?? sets.find((each) => each.value !== NONE);
      return [{ ...(set ?? sets[0]), applied, leaf, value, probability }];
    });
  });
}

function bindingsOf({ applied, firing, setter }: Way): [string, Value][] {
  const used = new Set(usesInSetter(setter).map(({ slot }) => slot));
  return applied.instance.rule.slots.flatMap((slot) => {
    const bound = firing.binding[slot.index];
    return bound && used.has(slot) ? [[slot.name, bound.value] as [string, Value]] : [];
  });
}

/** The probability rules of `round` that set the variable, which then `arrived`. Those that gave `focus` come first. */
export function causesOf(
  history: History,
  round: Round,
  name: string,
  arrived: Variable<Value>,
  focus: Value,
): Traced[] {
  const world = sceneOf(history, round);
  const groups = new Map<string, Way[]>();
  round.trace.applied.forEach((applied, position) => {
    if (applied.instance.rule.kind !== "probability") return;
    for (const way of waysOf(name, applied, world)) {
      const { line, column } = way.firing.case.source.span;
      const key = `${position} ${line} ${column} ${way.setter.negated} ${way.value.key}`;
      addTo(groups, key, way);
    }
  });
  const traced = [...groups.values()].map((ways): Traced => {
    const [way] = likeliestFirst(ways);
    const { applied, leaf, firing, setter, value } = way;
    const { rule } = applied.instance;
    const readings = latestFirst(history, round, readingsOf(firing, leaf, applied.model, round));
    const probability = ways.reduce((sum, each) => sum + each.probability, 0);
    const cause: Cause = {
      rule: ruleRef(rule),
      case: caseRef(rule, firing.case.source),
      priority: rule.priority,
      action: setter.negated ? "strikes" : setter.exclusive ? "sets" : "adds",
      value: value.text,
      probability: Math.min(1, probability),
      gives: setter.negated ? focus === NONE : isPartOf(value, focus),
      overruled: !setter.negated && !arrived.values.some((each) => isPartOf(value, each)),
      inputs: named(readings),
      bindings: named(bindingsOf(way)),
    };
    return { cause, readings };
  });
  return traced.sort(
    (a, b) =>
      Number(b.cause.gives) - Number(a.cause.gives) ||
      Number(a.cause.overruled) - Number(b.cause.overruled) ||
      a.cause.priority - b.cause.priority ||
      b.cause.probability - a.cause.probability,
  );
}

/** Whether a rule that set the variable in this round keeps old values. */
export function keepsOldValue({ trace }: Round, causes: readonly Traced[]): boolean {
  const places = new Set(causes.map(({ cause }) => cause.rule.span));
  return trace.applied.some(({ instance: { rule } }) => rule.keep && places.has(rule.span));
}
