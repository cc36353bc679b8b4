import { EMPTY } from "../../base/lists.ts";
import { termValue, type Value } from "../../base/value.ts";
import type { Effect, Rule, WrittenValue } from "../../language/rules/rule.ts";
import { distinct } from "../network/distinct.ts";
import type { Outcomes } from "../network/variable.ts";
import type { Binding } from "./binding.ts";
import { type Chances, probabilitiesOf } from "./chances.ts";
import { fill, filledSlot, fillName } from "./filling.ts";
import type { Firing } from "./firing.ts";
import type { Inputs } from "./inputs.ts";
import { Tally } from "./tally.ts";
import { type GroundWeight, groundWeight, weightKey } from "./weights.ts";

/** What drawing an effect does: its `<set>`s by variable, and its likelihoods. */
export class GroundEffect {
  /** The variables that it sets. */
  readonly names: string[] = [];
  readonly likelihoods: GroundWeight[] = [];
  private readonly tallies = new Map<string, Tally>();
  private cachedKey: string | undefined = undefined;

  get isEmpty(): boolean {
    return this.names.length + this.likelihoods.length === 0;
  }

  tallyOf(name: string): Tally {
    return this.tallies.get(name) ?? Tally.NOTHING;
  }

  add(name: string, tally: Tally): void {
    const known = this.tallies.get(name);
    if (!known) this.names.push(name);
    this.tallies.set(name, known ? Tally.merge([known, tally]) : tally);
  }

  get key(): string {
    if (this.cachedKey === undefined) {
      let key = this.likelihoods.map(weightKey).join();
      for (const name of this.names) key += `\r${name}\r${this.tallyOf(name).key}`;
      this.cachedKey = key;
    }
    return this.cachedKey;
  }
}

export const NO_EFFECT = new GroundEffect();

/** One random choice among effects. */
export class Draw {
  /** The last one is `NO_EFFECT`, which takes the probability that is left over. */
  readonly effects: readonly GroundEffect[];
  /** Undefined if the probabilities depend on parameters. */
  readonly outcomes: Outcomes<GroundEffect> | undefined;
  private cachedKey: string | undefined = undefined;

  constructor(
    readonly chances: Chances,
    effects: readonly GroundEffect[],
  ) {
    this.effects = [...effects, NO_EFFECT];
    const fixed = chances.every(({ weight, effects }) => typeof weight === "number" && effects.every(Number.isFinite));
    this.outcomes = fixed ? this.outcomesWith(probabilitiesOf(chances, Number)) : undefined;
  }

  outcomesWith(probabilities: readonly number[]): Outcomes<GroundEffect> {
    const outcomes: [GroundEffect, number][] = [];
    for (let i = 0; i < probabilities.length; i++) {
      if (probabilities[i] > 0) outcomes.push([this.effects[i], probabilities[i]]);
    }
    return outcomes;
  }

  get key(): string {
    if (this.cachedKey === undefined) {
      let key = "";
      for (const { weight, effects } of this.chances) {
        key += `;${weightKey(weight)}`;
        for (const each of effects) key += `,${weightKey(each)}`;
      }
      for (const effect of this.effects) key += `\f${effect.key}`;
      this.cachedKey = key;
    }
    return this.cachedKey;
  }
}

export const NO_DRAW = new Draw([], []);

/** What an instance of a probability rule does, for one assignment of its inputs. */
export class ProbabilityOutput {
  constructor(
    /** The effects that have probability 1, merged into one. */
    readonly sure: GroundEffect,
    /** Independent of each other. */
    readonly draws: readonly Draw[],
  ) {}
}

export const NO_OUTPUT = new ProbabilityOutput(NO_EFFECT, []);

/**
 * A predicted value keeps the author's wildcards and choices as a pattern. Text from its slots is matched literally.
 */
function withPattern(value: Value, written: WrittenValue, binding: Binding, inputs: Inputs): Value {
  if (value.kind !== "text" || !written.pattern.loose || written.calls) return value;
  const fills = written.slots.map(
    (slot, i) => [written.pattern.slots[i], filledSlot(slot, binding, inputs)?.folded ?? ""] as const,
  );
  return termValue(value.text, { source: written.pattern.source, fills });
}

function groundEffect(
  { setters, likelihood }: Effect,
  priority: number,
  binding: Binding,
  inputs: Inputs,
): GroundEffect {
  const effect = new GroundEffect();
  for (const setter of setters) {
    const name = fillName(setter.variable, binding, inputs);
    const filled = name === undefined ? undefined : fill(setter.value.template, binding, inputs);
    if (name === undefined || filled === undefined) continue;
    const value = name.endsWith("^p") ? withPattern(filled, setter.value, binding, inputs) : filled;
    effect.add(name, Tally.of(value, priority, setter.negated, setter.exclusive));
  }
  const weight = likelihood === undefined ? undefined : groundWeight(likelihood, binding, inputs);
  if (weight !== undefined) effect.likelihoods.push(weight);
  return effect;
}

function drawOf({ case: { source }, binding }: Firing, rule: Rule, inputs: Inputs): Draw | undefined {
  const effects: GroundEffect[] = [];
  const weights: GroundWeight[] = [];
  for (const effect of source.effects) {
    const ground = groundEffect(effect, rule.priority, binding, inputs);
    const weight = groundWeight(effect.weight, binding, inputs);
    if (weight === undefined || ground.isEmpty) continue;
    effects.push(ground);
    weights.push(weight);
  }
  const weight = rule.alternatives ? groundWeight(source.weight, binding, inputs) : 1;
  return effects.length === 0 || weight === undefined ? undefined : new Draw([{ weight, effects: weights }], effects);
}

function mergeEffects(effects: readonly GroundEffect[]): GroundEffect {
  if (effects.length < 2) return effects[0] ?? NO_EFFECT;
  const all = new GroundEffect();
  for (const effect of effects) {
    for (const name of effect.names) all.add(name, effect.tallyOf(name));
    for (const likelihood of effect.likelihoods) all.likelihoods.push(likelihood);
  }
  return all;
}

/** Bindings that give the same output count once. Letter case is ignored. */
function withoutRepeats<T extends { readonly key: string }>(outputs: readonly T[]): readonly T[] {
  return outputs.length < 2 ? outputs : distinct(outputs, ({ key }) => key.toLowerCase()).values;
}

export function probabilityOutput(firings: readonly Firing[], rule: Rule, inputs: Inputs): ProbabilityOutput {
  const effect = firings[0].case.certainEffect;
  if (effect && firings.every((firing) => firing.case.certainEffect === effect)) {
    const sure = mergeEffects(
      withoutRepeats(firings.map(({ binding }) => groundEffect(effect, rule.priority, binding, inputs))),
    );
    return sure.isEmpty ? NO_OUTPUT : new ProbabilityOutput(sure, EMPTY);
  }
  const drawn: Draw[] = [];
  for (const firing of firings) {
    const draw = drawOf(firing, rule, inputs);
    if (draw) drawn.push(draw);
  }
  if (drawn.length === 0) return NO_OUTPUT;
  let draws = withoutRepeats(drawn);
  if (rule.alternatives && draws.length > 1) {
    const chances = draws.flatMap((draw) => draw.chances);
    const alternatives = draws.flatMap((draw) => draw.effects.slice(0, -1));
    draws = [new Draw(chances, alternatives)];
  }
  const sure: GroundEffect[] = [];
  const random: Draw[] = [];
  for (const draw of draws) {
    if (draw.outcomes?.length === 1) sure.push(draw.outcomes[0][0]);
    else random.push(draw);
  }
  return new ProbabilityOutput(mergeEffects(sure), random);
}
