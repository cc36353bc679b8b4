import type { Parameters } from "../../base/continuous.ts";
import { enforce } from "../../base/limits.ts";
import { shrinkToFit } from "../../base/lists.ts";
import { NONE } from "../../base/value.ts";
import { EPSILON } from "../network/rounding.ts";
import { certain } from "../network/variable.ts";
import type { Cycle } from "../runtime/cycle.ts";
import type { Choice, Option, Plan } from "../runtime/trace.ts";
import { Decision } from "./decision.ts";
import { type Dependents, likelyObservations } from "./observations.ts";

/** Below this expected utility, doing nothing is better. */
const LEAST_UTILITY = 0.001;
/** With more choices than this, it pays to look for actions that can be chosen apart. */
const MANY_CHOICES = 256;

export function act(cycle: Cycle, actions: readonly string[], choice: Choice): void {
  for (let i = 0; i < actions.length; i++) cycle.pending.set(actions[i], certain(choice[i]));
}

/** Chooses by expected utility (docs/rules.md). One planner serves one turn. */
export class Planner {
  private branches = 0;

  constructor(
    private readonly dependents: () => Dependents,
    /** For Thompson sampling: one draw of the parameters, which is used in place of their distributions. */
    private readonly sampledParameters: Parameters | undefined,
  ) {}

  plan(cycle: Cycle, decision: Decision): Plan {
    const { settings, network } = cycle.world;
    const actions = shrinkToFit(decision.actions);
    const groups = settings.horizon === 1 && decision.size > MANY_CHOICES ? decision.independentGroups() : [undefined];
    let options: Option[] = [];
    let best = decision.nothing;
    let utility = 0;
    for (const group of groups) {
      const weighed = decision.choices(group).map((choice) => this.evaluate(cycle, decision, choice, settings.horizon));
      const most = highest(weighed);
      const equals = weighed.filter((option) => option.utility >= most - EPSILON);
      const { choice } = equals.length === 1 || (!group && most < LEAST_UTILITY) ? equals[0] : network.rng.pick(equals);
      best = group ? best.map((value, i) => (group.includes(i) ? choice[i] : value)) : choice;
      utility = most;
      options = options.length === 0 ? weighed : options.concat(weighed.slice(1));
    }
    if (groups.length > 1) {
      options.push(this.evaluate(cycle, decision, best, 1));
      utility = options[options.length - 1].utility;
    }
    const chosen = utility < LEAST_UTILITY ? decision.nothing : best;
    return { actions, options, chosen, planned: chosen, by: "planner" };
  }

  evaluate(cycle: Cycle, decision: Decision, choice: Choice, horizon: number): Option {
    const { world } = cycle;
    const utility = decision.expectedUtility(choice, this.sampledParameters ?? world.state.parameters);
    const future =
      horizon > 1 ? world.settings.discount * this.lookahead(cycle, decision.actions, choice, horizon - 1) : 0;
    return { choice, utility: utility + future, future };
  }

  private lookahead(cycle: Cycle, actions: readonly string[], choice: Choice, horizon: number): number {
    const { world } = cycle;
    if (choice.every((value) => value === NONE) || world.engine.program.triggeredBy(actions).length === 0) return 0;
    enforce("choices", ++this.branches, `Planning ${world.settings.horizon} turns ahead`);
    const after = cycle.fork();
    act(after, actions, choice);
    for (let updated = after.startRound(); updated; updated = after.startRound()) {
      after.applyModels(updated, false);
      if (!after.mayPredict()) return 0;
    }

    let expected = 0;
    for (const { names, values, probability } of likelyObservations(after.world, this.dependents())) {
      const next = after.fork();
      act(next, names, values);
      expected += probability * this.bestResponse(next, horizon);
      world.network.approximate ||= next.world.network.isApproximate;
    }
    world.network.approximate ||= after.world.network.isApproximate;
    return expected;
  }

  /** The utility of the best choice in the first round that has one to make. */
  private bestResponse(cycle: Cycle, horizon: number): number {
    for (let updated = cycle.startRound(); updated; updated = cycle.startRound()) {
      const decision = new Decision(cycle.world, cycle.applyModels(updated, true));
      if (decision.actions.length === 0) continue;
      return highest(decision.choices().map((choice) => this.evaluate(cycle, decision, choice, horizon)));
    }
    return 0;
  }
}

function highest(options: readonly Option[]): number {
  return options.reduce((most, { utility }) => Math.max(most, utility), -Infinity);
}
