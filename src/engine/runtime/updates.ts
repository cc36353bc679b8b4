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
import { certain, type Outcomes, type Variable } from "../network/variable.ts";
import { type Drawn, latentDraw } from "./latent-draws.ts";
import type { TurnWorld } from "./world.ts";

/** What the rules of a round would set one variable to. */
class Update {
  /** What each rule instance, or each of its draws, does in each world. */
  readonly sources: Variable<GroundEffect>[];
  readonly rules: Rule[];

  constructor(source: Variable<GroundEffect>, rule: Rule) {
    this.sources = [source];
    this.rules = [rule];
  }
}

const STEPS_PER_MERGE = 10;
const KEEP = Symbol();

const outputOf = (leaf: CacheNode): ProbabilityOutput => leaf.grounding?.output ?? NO_OUTPUT;
const sureOf = (leaf: CacheNode): GroundEffect => outputOf(leaf).sure;
const keeps = ({ keep }: Rule): boolean => keep;
const drawKey = (draw: Draw): string => draw.key;
const outcomesOf = (tally: Tally): Outcomes<Value> => tally.outcomes;
const onlyOutcome = (tally: Tally): Value => tally.value as Value;
const isDecided = (tally: Tally): boolean => tally.value !== null;

/** Gathers the effects of one round's probability rules, and turns them into new values (docs/rules.md). */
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
    if (sure) this.addSource(rule, groundings.map(sureOf));
    for (let i = 0; i < draws; i++) {
      const draw = groundings.map((leaf) => outputOf(leaf).draws[i] ?? NO_DRAW, drawKey);
      this.addSource(rule, this.drawEffect(draw));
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
      return network.draw(draw, (each) => each.outcomes ?? each.outcomesWith(probabilitiesOf(each.chances)));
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
    if (!drawn.isCertain) state.draws = [...state.draws, latentDraw(drawn)];
    return both.map(([effect]) => effect);
  }

  private addSource(rule: Rule, source: Variable<GroundEffect>): void {
    let weighs = false;
    for (const { names, likelihoods } of source.values) {
      weighs ||= likelihoods.length > 0;
      for (const name of names) {
        const update = this.byName.get(name);
        if (!update) this.byName.set(name, new Update(source, rule));
        else if (update.sources.at(-1) !== source) {
          update.sources.push(source);
          update.rules.push(rule);
        }
      }
    }
    if (weighs) this.likelihoods.push(source.map((effect) => this.likelihoodOf(effect)));
  }

  private likelihoodOf({ likelihoods }: GroundEffect): number {
    const { engine, state } = this.world;
    const mean = (weight: (typeof likelihoods)[number]) =>
      engine.expectations.mean(weight, state.parameters, this.world);
    return likelihoods.reduce((product: number, weight) => product * Math.max(0, mean(weight)), 1);
  }

  private counted(merged: Tally, parts: number): Tally {
    this.world.spend(STEPS_PER_MERGE + parts + 2 * merged.size);
    return merged;
  }

  private tallyOf(name: string, sources: readonly Variable<GroundEffect>[]): Variable<Tally> {
    const { world } = this;
    return world.network.joinAll(
      sources.map((source) => source.map((effect) => effect.tallyOf(name), tallyKey)),
      (a, b) => this.counted(a.mergedWith(b, world), 2),
      tallyKey,
      (all) => this.counted(Tally.merge(all), all.length),
    );
  }

  newValue(name: string, { sources, rules }: Update): Variable<Value> {
    const { network, variables } = this.world;
    // The usual case: one rule sets one value.
    const sure = sources.length === 1 && sources[0].isCertain && sources[0].values[0].tallyOf(name).value;
    if (sure) return certain(sure);
    const old = rules.some(keeps) ? variables.get(name) : undefined;
    const tally = this.tallyOf(name, sources);
    if (old && tally.values.includes(Tally.NOTHING)) return this.keeping(tally, old);
    if (tally.values.every(isDecided)) return tally.map(onlyOutcome, keyOf);
    return network.draw(tally, outcomesOf, keyOf);
  }

  /** For `keep="true"`: the old value stays in the worlds in which nothing was set. */
  private keeping(tally: Variable<Tally>, old: Variable<Value>): Variable<Value> {
    const { network } = this.world;
    const drawn = network.draw(
      tally,
      (each): Outcomes<Value | typeof KEEP> => (each === Tally.NOTHING ? [[KEEP, 1]] : each.outcomes),
      (value) => (value === KEEP ? value : value.key),
    );
    return network.combine(drawn, old, (value, before) => (value === KEEP ? before : value), keyOf);
  }
}
