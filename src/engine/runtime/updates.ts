import { keyOf, type Value } from "../../base/value.ts";
import type { Rule } from "../../language/rules/rule.ts";
import type { CacheNode } from "../grounding/cache.ts";
import type { Chances } from "../grounding/chances.ts";
import {
  type Draw,
  type GroundEffect,
  NO_DRAW,
  NO_EFFECT,
  NO_OUTPUT,
  type ProbabilityOutput,
} from "../grounding/probability-output.ts";
import { Tally, tallyKey } from "../grounding/tally.ts";
import type { Outcomes, Variable } from "../network/variable.ts";
import { keysOfManySets } from "./set-keys.ts";
import type { Drawn } from "./state.ts";
import type { TurnWorld } from "./world.ts";

/** What the rules of a round would set one variable to. */
class Update {
  readonly tallies: Variable<Tally>[] = [];
  readonly rules: Rule[] = [];
}

const STEPS_PER_MERGE = 10;
const MANY_VALUES = 256;
const KEEP = Symbol();

const outputOf = (leaf: CacheNode): ProbabilityOutput => leaf.grounding?.output ?? NO_OUTPUT;
const sureOf = (leaf: CacheNode): GroundEffect => outputOf(leaf).sure;
const drawKey = (draw: Draw): string => draw.key;
const outcomesOf = (tally: Tally): Outcomes<Value> => tally.outcomes;
const onlyOutcome = (tally: Tally): Value => tally.value as Value;
const isDecided = (tally: Tally): boolean => tally.value !== null;

/** Gathers the effects of one round's probability rules, and turns them into new values (docs/language.md). */
export class Updates {
  readonly byName = new Map<string, Update>();
  readonly likelihoods: Variable<number>[] = [];

  constructor(private readonly world: TurnWorld) {}

  get isEmpty(): boolean {
    return this.byName.size === 0 && this.likelihoods.length === 0;
  }

  add(rule: Rule, groundings: Variable<CacheNode>): void {
    let draws = 0;
    let sure = false;
    for (const leaf of groundings.values) {
      draws = Math.max(draws, outputOf(leaf).draws.length);
      sure ||= sureOf(leaf) !== NO_EFFECT;
    }
    if (sure) this.addEffect(rule, groundings.map(sureOf));
    for (let i = 0; i < draws; i++) {
      const draw = groundings.map((leaf) => outputOf(leaf).draws[i] ?? NO_DRAW, drawKey);
      this.addEffect(rule, this.drawEffect(draw));
    }
  }

  private drawEffect(draw: Variable<Draw>): Variable<GroundEffect> {
    const { world } = this;
    const { network, state } = world;
    if (draw.values.every(({ outcomes }) => outcomes)) return network.draw(draw, ({ outcomes }) => outcomes ?? []);
    const probabilitiesOf = (chances: Chances) =>
      world.engine.expectations.probabilities(chances, state.parameters, world);
    const { expectations } = world.engine;
    if (!draw.values.some(({ chances }) => expectations.canLearn(chances, state.parameters, world.settings))) {
      return network.draw(draw, (each) => each.outcomes ?? each.weighed(probabilitiesOf(each.chances)));
    }
    const both = network.draw(draw, ({ outcomes, chances, effects }): Outcomes<[GroundEffect, Drawn | undefined]> => {
      if (outcomes) return outcomes.map(([effect, probability]) => [[effect, undefined], probability]);
      const probabilities = probabilitiesOf(chances);
      const all = effects.map((ground, effect): [[GroundEffect, Drawn], number] => {
        return [[ground, { chances, probabilities, effect }], probabilities[effect]];
      });
      return all.filter(([, probability]) => probability > 0);
    });
    const drawn = both.map(([, which]) => which);
    if (!drawn.isCertain) state.lessons = [...state.lessons, { drawn, turn: world.turn }];
    return both.map(([effect]) => effect);
  }

  private addEffect(rule: Rule, effect: Variable<GroundEffect>): void {
    const { values } = effect;
    let weighs = false;
    let done: Set<string> | undefined;
    let last: string | undefined;
    for (const { names, likelihoods } of values) {
      weighs ||= likelihoods.length > 0;
      for (const name of names) {
        if (name === last || done?.has(name)) continue;
        if (last !== undefined && values.length > 1) done = (done ?? new Set<string>()).add(last);
        last = name;
        this.addTally(
          name,
          rule,
          effect.map((each) => each.tallyOf(name), tallyKey),
        );
      }
    }
    if (weighs) this.likelihoods.push(effect.map((each) => this.likelihoodOf(each)));
  }

  private addTally(name: string, rule: Rule, tally: Variable<Tally>): void {
    const update = this.byName.get(name) ?? new Update();
    if (update.rules.length === 0) this.byName.set(name, update);
    update.tallies.push(tally);
    update.rules.push(rule);
  }

  private likelihoodOf({ likelihoods }: GroundEffect): number {
    const { engine, state } = this.world;
    const mean = (weight: (typeof likelihoods)[number]) =>
      engine.expectations.mean(weight, state.parameters, this.world);
    return likelihoods.reduce((product: number, weight) => product * Math.max(0, mean(weight)), 1);
  }

  private merge(tallies: readonly Tally[]): Tally {
    const merged = Tally.merge(tallies);
    this.world.spend(STEPS_PER_MERGE + tallies.length + 2 * merged.size);
    return merged;
  }

  newValue(name: string, { tallies, rules }: Update): Variable<Value> {
    const { network, variables } = this.world;
    const tally = network.joinAll(
      tallies,
      (a, b) => this.merge([a, b]),
      tallyKey,
      (all) => this.merge(all),
    );
    const old =
      tally.values.includes(Tally.NOTHING) && rules.some(({ keep }) => keep) ? variables.get(name) : undefined;
    if (!old)
      return tally.values.every(isDecided)
        ? tally.map(onlyOutcome, tally.values.length > MANY_VALUES ? keysOfManySets() : keyOf)
        : network.draw(tally, outcomesOf, keyOf);
    const drawn = network.draw(
      tally,
      (each): Outcomes<Value | typeof KEEP> => (each === Tally.NOTHING ? [[KEEP, 1]] : each.outcomes),
      (value) => (value === KEEP ? value : value.key),
    );
    return network.combine(drawn, old, (value, before) => (value === KEEP ? before : value), keyOf);
  }
}
