import type { Parameters } from "../../base/continuous.ts";
import { enforce } from "../../base/limits.ts";
import { EMPTY } from "../../base/lists.ts";
import { keyOf, NONE, type Value } from "../../base/value.ts";
import type { CacheNode } from "../grounding/cache.ts";
import { fits, type GroundUtility } from "../grounding/utility-output.ts";
import { Distinct, type Variable } from "../network/variable.ts";
import type { Cycle } from "../runtime/cycle.ts";
import type { Applied, Choice } from "../runtime/trace.ts";
import type { TurnWorld } from "../runtime/world.ts";

/** A utility effect, with the probability of the inputs that give it. */
export interface Share {
  readonly effect: GroundUtility;
  readonly probability: number;
}

const STEPS_PER_CHOICE = 10;

function sharesOf(groundings: Variable<CacheNode>, shares: Share[] = []): Share[] {
  const { values, probabilities } = groundings;
  for (let i = 0; i < values.length; i++) {
    for (const effect of values[i].grounding?.utilities ?? []) shares.push({ effect, probability: probabilities[i] });
  }
  return shares;
}

function candidatesRead({ groundings }: Applied): string[] {
  return groundings.values.flatMap((leaf) => leaf.candidatesRead);
}

export function expectedUtility(shares: readonly Share[], parameters: Parameters, world: TurnWorld): number {
  let utility = 0;
  for (const { effect, probability } of shares) {
    utility += probability * world.engine.expectations.mean(effect.utility, parameters, world);
  }
  return utility;
}

/** The actions of one round, their candidates, and the effects that make up each choice's utility. */
export class Decision {
  readonly actions: string[] = [];
  /** For each action. None comes first. */
  private readonly candidates: Distinct<Value>[] = [];
  /** For each action and candidate, the effects that name just that. Looking these up keeps long lists linear. */
  private readonly exact: Share[][][] = [];
  private readonly general: Share[] = [];
  /** Instances that are grounded again for each choice. */
  private readonly open: Applied[] = [];

  constructor(
    private readonly cycle: Cycle,
    utilities: readonly Applied[],
  ) {
    for (const applied of utilities) {
      const open = applied.groundings.values.some((leaf) => leaf.candidatesRead.length > 0);
      if (open) this.open.push(applied);
      for (const share of sharesOf(applied.groundings)) {
        const { targets } = share.effect;
        let list = this.general;
        for (const { action, value, proposes, pattern } of targets) {
          const position = this.position(action);
          const candidate = proposes ? this.propose(position, value) : -1;
          if (candidate >= 0 && targets.length === 1 && !pattern) list = this.exact[position][candidate];
        }
        if (!open) list.push(share);
      }
    }
  }

  /** Makes `action` one, if it is not yet. */
  position(action: string): number {
    const known = this.actions.indexOf(action);
    if (known >= 0) return known;
    enforce("actions", this.actions.length + 1, `Choosing ${action}`);
    this.candidates.push(new Distinct<Value>(keyOf));
    this.exact.push([]);
    this.propose(this.actions.length, NONE);
    return this.actions.push(action) - 1;
  }

  propose(position: number, value: Value): number {
    const candidate = this.candidates[position].add(value);
    this.exact[position][candidate] ??= [];
    return candidate;
  }

  get nothing(): Choice {
    return this.actions.map(() => NONE);
  }

  get size(): number {
    return this.candidates.reduce((product, { values }) => product * values.length, 1);
  }

  /** Every choice that leaves the actions outside `positions` at None. */
  choices(positions: Iterable<number> = this.actions.keys()): Choice[] {
    let choices = [this.nothing];
    for (const position of positions) {
      const { values } = this.candidates[position];
      enforce("choices", choices.length * values.length, `Choosing ${this.actions.slice(0, 5).join(", ")}`);
      const extended: Choice[] = [];
      for (const choice of choices) {
        for (const value of values) {
          const copy = choice.slice();
          copy[position] = value;
          extended.push(copy);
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
      ...this.open.map((applied) => {
        const targets = sharesOf(applied.groundings).flatMap(({ effect }) => effect.targets);
        return [...candidatesRead(applied), ...targets.map(({ action }) => action)];
      }),
    ];
    for (const linked of links) {
      const united = [...new Set(linked.flatMap((action) => groups[this.actions.indexOf(action)] ?? []))];
      for (const position of united) groups[position] = united;
    }
    return [...new Set(groups)];
  }

  /** The effects that fit the choice. */
  sharesOf(choice: Choice): Share[] {
    this.cycle.world.spend(STEPS_PER_CHOICE + choice.length + this.general.length);
    const shares: Share[] = [];
    choice.forEach((value, position) => {
      for (const share of this.exact[position][this.propose(position, value)]) shares.push(share);
    });
    for (const share of this.general) if (this.fits(share.effect, choice)) shares.push(share);
    if (this.open.length === 0) return shares;
    const candidates = new Map(this.actions.map((action, position) => [action, choice[position]]));
    for (const { instance } of this.open) {
      const { values, probabilities } = this.cycle.reapply(instance, candidates);
      for (let i = 0; i < values.length; i++) {
        for (const effect of values[i].grounding?.utilities ?? EMPTY) {
          if (this.fits(effect, choice)) shares.push({ effect, probability: probabilities[i] });
        }
      }
    }
    return shares;
  }

  /** Sets on different actions must all fit. Of those on one action, any. */
  private fits({ targets }: GroundUtility, choice: Choice): boolean {
    const candidateOf = (action: string) => choice[this.actions.indexOf(action)] ?? NONE;
    if (targets.length === 1) return fits(targets[0], candidateOf(targets[0].action));
    return targets.every(({ action }) =>
      targets.some((each) => each.action === action && fits(each, candidateOf(action))),
    );
  }
}
