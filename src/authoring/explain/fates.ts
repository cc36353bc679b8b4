import { applyInstance } from "../../engine/grounding/application.ts";
import type { Binding } from "../../engine/grounding/binding.ts";
import { CacheNode, type Grounding } from "../../engine/grounding/cache.ts";
import { type CompiledRule, compileRule } from "../../engine/grounding/compiled-rule.ts";
import { fill, fillName } from "../../engine/grounding/filling.ts";
import { type Firing, fire } from "../../engine/grounding/firing.ts";
import type { Inputs } from "../../engine/grounding/inputs.ts";
import { NO_OUTPUT } from "../../engine/grounding/probability-output.ts";
import { instancesOf } from "../../engine/grounding/ranging.ts";
import type { TurnWorld } from "../../engine/runtime/world.ts";
import type { Case, Rule } from "../../language/rules/rule.ts";
import { settersOf } from "../../language/rules/usage.ts";
import type { CaseReport, Failure, Fate, Named } from "./explanation.ts";
import { droppedSet, firstFailure } from "./failure.ts";
import { likeliestFirst } from "./history.ts";
import { caseRef, instanceRef } from "./references.ts";

/** A fate, and how far the case got. */
interface Ranked {
  readonly fate: Fate;
  readonly rank: number;
}

const [HIDDEN, HELD] = [Number.MAX_SAFE_INTEGER, Infinity];

function held(rule: Rule, firings: readonly Firing[], inputs: Inputs): Fate {
  const sets = new Map<string, Named>();
  const dropped = new Map<unknown, Failure>();
  for (const { case: shape, binding } of firings) {
    for (const setter of settersOf(shape.source)) {
      const name = fillName(setter.variable, binding, inputs);
      // In a utility rule, the candidates fill what slots are left.
      const open = rule.kind === "utility" && setter.value.slots.some(({ bindable }) => bindable);
      const text =
        fill(setter.value.template, binding, inputs)?.text ?? (open ? setter.value.pattern.source : undefined);
      if (name === undefined || text === undefined) dropped.set(setter, droppedSet(setter, binding, inputs));
      else sets.set(`${name}\n${text}`, { name, value: setter.negated ? `not ${text}` : text });
    }
  }
  return { type: "held", probability: 1, sets: [...sets.values()], dropped: [...dropped.values()] };
}

function fatesUnder(
  rule: Rule,
  shape: CompiledRule,
  cases: readonly Case[],
  instance: Binding,
  inputs: Inputs,
): Ranked[] {
  const firings = fire(shape, instance, inputs);
  return cases.map((source): Ranked => {
    const own = firings.filter((firing) => firing.case.source === source);
    if (own.length > 0) return { fate: held(rule, own, inputs), rank: HELD };
    const failed = firstFailure(rule, source.condition, instance, inputs);
    if (failed) return { fate: { type: "failed", probability: 1, failure: failed.failure }, rank: failed.passed };
    const by = caseRef(rule, firings[0]?.case.source ?? source);
    return { fate: { type: "hidden", probability: 1, by }, rank: HIDDEN };
  });
}

function merged(fates: readonly Fate[]): Fate[] {
  const byKind = new Map<unknown, Fate>();
  for (const fate of likeliestFirst(fates)) {
    const key = fate.type === "failed" ? fate.failure.span : fate.type === "hidden" ? fate.by.span : fate.type;
    const known = byKind.get(key);
    byKind.set(key, known ? { ...known, probability: known.probability + fate.probability } : fate);
  }
  return likeliestFirst(byKind.values());
}

/**
 * Tries the cases on every possible value of their inputs, also where the engine had no need to. Of the instances
 * that have the `wanted` slots, the one that got furthest speaks for all.
 */
export function tryCases(rule: Rule, cases: readonly Case[], world: TurnWorld, wanted: readonly Named[]): CaseReport[] {
  const shape = compileRule(rule);
  const unbound = rule.slots.map(() => undefined);
  const isWanted = (binding: Binding) =>
    instanceRef(rule, binding).every(({ name, value }) =>
      wanted.every((slot) => slot.name !== name || slot.value === value),
    );
  const instances = instancesOf(rule, { matches: (range) => world.matching(range).values }).filter(isWanted);
  const best = cases.map(() => ({ score: -1, fates: [] as Fate[] }));
  for (const instance of instances.length > 0 ? instances : [unbound]) {
    const results = new Map<Grounding | undefined, Ranked[]>();
    const ground = (inputs: Inputs): Grounding => {
      const grounding = { firings: [], output: NO_OUTPUT, utilities: [] };
      results.set(grounding, fatesUnder(rule, shape, cases, instance, inputs));
      return grounding;
    };
    const leaves = applyInstance(world, { cache: new CacheNode(), ground }).outcomes();
    cases.forEach((_, i) => {
      const ranked = leaves.map(([{ grounding }, probability]) => ({
        ...(results.get(grounding) as Ranked[])[i],
        probability,
      }));
      const score = ranked.reduce((most, { rank }) => Math.max(most, rank), 0);
      if (score > best[i].score)
        best[i] = { score, fates: ranked.map(({ fate, probability }) => ({ ...fate, probability })) };
    });
  }
  return cases.map((source, i) => ({ case: caseRef(rule, source), fates: merged(best[i].fates) }));
}
