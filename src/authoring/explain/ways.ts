import { membersOf, NONE, type Value } from "../../base/value.ts";
import type { CacheNode } from "../../engine/grounding/cache.ts";
import { fill, fillName } from "../../engine/grounding/filling.ts";
import type { Firing } from "../../engine/grounding/firing.ts";
import type { Inputs } from "../../engine/grounding/inputs.ts";
import type { GroundEffect, ProbabilityOutput } from "../../engine/grounding/probability-output.ts";
import type { Outcomes } from "../../engine/network/variable.ts";
import type { Applied } from "../../engine/runtime/trace.ts";
import type { TurnWorld } from "../../engine/runtime/world.ts";
import type { Setter } from "../../language/rules/rule.ts";
import { settersOf } from "../../language/rules/usage.ts";
import { inputsAt } from "./world.ts";

/** One way in which a rule gave a value. */
export interface Way {
  readonly applied: Applied;
  readonly leaf: CacheNode;
  readonly firing: Firing;
  readonly setter: Setter;
  readonly value: Value;
  /** The probability that the inputs were those of `leaf`, and the value was then drawn. */
  readonly probability: number;
  /** The probability of the value, given those inputs. */
  readonly share: number;
}

/** Each effect that can be drawn, with its chance. */
function effectsOf({ sure, draws }: ProbabilityOutput, world: TurnWorld): Outcomes<GroundEffect> {
  const { engine, state } = world;
  const drawn = draws.flatMap(
    (draw) =>
      draw.outcomes ?? draw.outcomesWith(engine.expectations.probabilities(draw.chances, state.parameters, world)),
  );
  return [[sure, 1], ...drawn];
}

export function isPartOf(part: Value, whole: Value): boolean {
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

export function waysOf(name: string, applied: Applied, world: TurnWorld): Way[] {
  return applied.groundings.outcomes().flatMap(([leaf, chance]) => {
    if (!leaf.grounding) return [];
    const given = effectsOf(leaf.grounding.output, world).flatMap(([effect, drawn]) => {
      const outcomes = effect.names.includes(name) ? effect.tallyOf(name).outcomes : [];
      return outcomes.map(([value, share]) => ({ value, share: drawn * share }));
    });
    const sets = given.length > 0 ? setsOf(name, leaf.grounding.firings, inputsAt(leaf, world)) : [];
    if (sets.length === 0) return [];
    const struck = sets.filter(({ setter }) => setter.negated);
    return given.flatMap(({ value, share }) => {
      const way = { applied, leaf, share, probability: chance * share };
      if (value === NONE && struck.length > 0) return struck.map((set) => ({ ...set, ...way }));
      const set = sets.find((each) => isPartOf(each.value, value)) ?? sets.find((each) => each.value !== NONE);
      return [{ ...(set ?? sets[0]), ...way, value }];
    });
  });
}
