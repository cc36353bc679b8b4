import type { Parameters } from "../../base/continuous.ts";
import { enforce, LIMITS } from "../../base/limits.ts";
import { EMPTY } from "../../base/lists.ts";
import { NONE, type Value } from "../../base/value.ts";
import { applyToCandidates } from "../grounding/application.ts";
import type { CacheNode } from "../grounding/cache.ts";
import { fits, type GroundUtility, type Target } from "../grounding/utility-output.ts";
import { identity } from "../network/node.ts";
import type { Applied, Choice } from "../runtime/trace.ts";
import type { TurnWorld } from "../runtime/world.ts";

/** A utility effect, with the probability of the inputs that give it. */
export interface WeightedEffect {
  readonly effect: GroundUtility;
  readonly probability: number;
}

const STEPS_PER_CHOICE = 10;

/** A value of one action, with the effects that apply to it alone. This keeps scoring linear in the candidates. */
class Candidate {
  effects: WeightedEffect[] | undefined = undefined;

  constructor(readonly value: Value) {}

  add(weighted: WeightedEffect): void {
    if (this.effects) this.effects.push(weighted);
    else this.effects = [weighted];
  }
}

const utilitiesOf = ({ grounding }: CacheNode): readonly GroundUtility[] => grounding?.utilities ?? EMPTY;
const readsCandidate = ({ candidateReader }: CacheNode): boolean => candidateReader !== undefined;

/** The actions of one round, their candidates, and the effects that make up each choice's utility. */
export class Decision {
  readonly actions: string[] = [];
  /** For each action, by their keys. None comes first. */
  private readonly candidates: Map<string, Candidate>[] = [];
  /** The effects that may fit several candidates, or that name several actions. */
  private readonly general: WeightedEffect[] = [];
  /** Instances that are grounded again for each choice. */
  private readonly candidateDependent: Applied[] = [];

  constructor(
    private readonly world: TurnWorld,
    utilities: readonly Applied[],
  ) {
    for (const applied of utilities) {
      const { values: leaves, probabilities } = applied.groundings;
      const isOpen = leaves.some(readsCandidate);
      if (isOpen) this.candidateDependent.push(applied);
      for (let i = 0; i < leaves.length; i++) {
        for (const effect of utilitiesOf(leaves[i])) {
          const only = this.proposeTargets(effect);
          if (isOpen) continue;
          const weighted = { effect, probability: probabilities[i] };
          if (only) only.add(weighted);
          else this.general.push(weighted);
        }
      }
    }
  }

  /** Adds the effect's actions and candidates. Returns its candidate if it applies to that one alone. */
  private proposeTargets({ targets }: GroundUtility): Candidate | undefined {
    let candidate: Candidate | undefined;
    for (const { action, value, proposes } of targets) {
      const position = this.position(action);
      if (proposes) candidate = this.candidate(position, value);
    }
    return targets.length === 1 && !targets[0].pattern ? candidate : undefined;
  }

  /** The position of `action`, which is added if it is new. */
  position(action: string): number {
    const known = this.actions.indexOf(action);
    return known >= 0 ? known : this.addAction(action);
  }

  private addAction(action: string): number {
    const position = this.actions.length;
    enforce("actions", position + 1, `Choosing ${action}`);
    this.actions.push(action);
    this.candidates.push(new Map());
    this.propose(position, NONE);
    return position;
  }

  propose(position: number, value: Value): void {
    this.candidate(position, value);
  }

  private candidate(position: number, value: Value): Candidate {
    const known = this.candidates[position].get(value.key);
    if (known) return known;
    const candidate = new Candidate(value);
    this.candidates[position].set(value.key, candidate);
    return candidate;
  }

  get nothing(): Choice {
    return this.actions.map(() => NONE);
  }

  get size(): number {
    return this.candidates.reduce((product, { size }) => product * size, 1);
  }

  /** Every choice that leaves the actions outside `positions` at None. */
  choices(positions: readonly number[] = identity(this.actions.length)): Choice[] {
    let choices = [this.nothing];
    for (const position of positions) {
      const candidates = this.candidates[position];
      const count = choices.length * candidates.size;
      if (count > LIMITS.choices.most) enforce("choices", count, `Choosing ${this.actions.slice(0, 5).join(", ")}`);
      const extended = new Array<Choice>(count);
      let next = 0;
      for (const choice of choices) {
        for (const { value } of candidates.values()) {
          const copy = choice.slice();
          copy[position] = value;
          extended[next++] = copy;
        }
      }
      choices = extended;
    }
    return choices;
  }

  /** Groups of actions that no effect links, and that can therefore be chosen one after the other. */
  independentGroups(): number[][] {
    const groups = this.actions.map((_, position) => [position]);
    const links = [
      ...this.general.map(({ effect }) => effect.targets.map(({ action }) => action)),
      ...this.candidateDependent.map(({ groundings: { values: leaves } }) => {
        const targets = leaves.flatMap(utilitiesOf).flatMap((effect) => effect.targets);
        return [...leaves.flatMap((leaf) => leaf.candidatesRead), ...targets.map(({ action }) => action)];
      }),
    ];
    for (const linked of links) {
      const united = [...new Set(linked.flatMap((action) => groups[this.actions.indexOf(action)] ?? []))];
      for (const position of united) groups[position] = united;
    }
    return [...new Set(groups)];
  }

  /** The effects that fit the choice. */
  effectsFor(choice: Choice): WeightedEffect[] {
    const effects: WeightedEffect[] = [];
    this.total(choice, (effect, probability) => effects.push({ effect, probability }));
    return effects;
  }

  expectedUtility(choice: Choice, parameters: Parameters): number {
    const { world } = this;
    const { expectations } = world.engine;
    return this.total(
      choice,
      ({ utility }, probability) => probability * expectations.mean(utility, parameters, world),
    );
  }

  /** The sum of `worthOf` over the effects that fit the choice. */
  private total(choice: Choice, worthOf: (effect: GroundUtility, probability: number) => number): number {
    const { world, general } = this;
    world.spend(STEPS_PER_CHOICE + choice.length + general.length);
    let total = 0;
    for (let position = 0; position < choice.length; position++) {
      const { effects = EMPTY } = this.candidate(position, choice[position]);
      for (const { effect, probability } of effects) total += worthOf(effect, probability);
    }
    for (const { effect, probability } of general) if (this.fits(effect, choice)) total += worthOf(effect, probability);
    if (this.candidateDependent.length === 0) return total;
    const candidates = (action: string): Value | undefined => choice[this.actions.indexOf(action)];
    for (const { instance, groundings } of this.candidateDependent) {
      const { values: leaves, probabilities } = applyToCandidates(world, instance, groundings, candidates);
      for (let i = 0; i < leaves.length; i++) {
        for (const effect of utilitiesOf(leaves[i])) {
          if (this.fits(effect, choice)) total += worthOf(effect, probabilities[i]);
        }
      }
    }
    return total;
  }

  /** The `<set>`s on different actions must all fit. Of those on the same action, one is enough. */
  private fits({ targets }: GroundUtility, choice: Choice): boolean {
    for (const target of targets) {
      const candidate = choice[this.actions.indexOf(target.action)] ?? NONE;
      if (!fits(target, candidate) && !anotherFits(targets, target, candidate)) return false;
    }
    return true;
  }
}

function anotherFits(targets: readonly Target[], failed: Target, candidate: Value): boolean {
  for (const each of targets)
    if (each !== failed && each.action === failed.action && fits(each, candidate)) return true;
  return false;
}
