import type { Written } from "../../base/turn.ts";
import { NONE, type Value } from "../../base/value.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import { variableOf } from "../../engine/dialogue/input.ts";
import { blankMoment, type Moment, momentAfter, worldAt } from "../../engine/dialogue/moment.ts";
import { marginalOf } from "../../engine/dialogue/queries.ts";
import { drawParameters } from "../../engine/dialogue/turn-run.ts";
import { Particles } from "../../engine/network/particles.ts";
import { certain } from "../../engine/network/variable.ts";
import { Decision } from "../../engine/planning/decision.ts";
import { Cycle } from "../../engine/runtime/cycle.ts";
import type { Applied } from "../../engine/runtime/trace.ts";

const OBSERVED = "^o";

export interface Response {
  /** The simulator's `x^o`, as the system's uncertain input `x`. */
  readonly set: Readonly<Record<string, Written>>;
  /** Undefined if no utility rule applied. */
  readonly reward: number | undefined;
}

/** Fixes the state and the pending updates to one sample of them all. */
function fixToSample({ world, pending }: Cycle): void {
  const { network } = world;
  const sample = new Particles(network.nextId++, 1, network.rng);
  for (const variables of [world.variables, pending]) {
    for (const [name, variable] of variables) {
      if (!variable.isCertain) variables.set(name, certain(variable.values[sample.of(variable)[0]]));
    }
  }
}

/** The utility of what the system did. An action that the utility rules name has the value that it has in the state. */
function rewardOf(cycle: Cycle, utilities: readonly Applied[]): number | undefined {
  const { world } = cycle;
  const decision = new Decision(world, utilities);
  const choice = decision.actions.map((action) => world.variables.get(action)?.likeliest() ?? NONE);
  return decision.effectsFor(choice).length === 0
    ? undefined
    : decision.expectedUtility(choice, world.state.parameters);
}

/** A simulator domain, playing the user for one dialogue (docs/research.md). */
export class SimulatedUser {
  private moment: Moment;

  constructor(
    private readonly domain: Domain,
    seed: number,
    today: string,
  ) {
    this.moment = blankMoment(seed, -1, domain.parameters, { today, fixed: true });
  }

  async respond(output: Value): Promise<Response> {
    const { compiled, definition, settings } = this.domain;
    const world = worldAt(compiled, this.moment, "auto");
    world.state.parameters = this.domain.parameters;
    world.state.parameters = drawParameters(world);
    const cycle = new Cycle(world);
    for (const declared of this.moment.turn < 0 ? definition.variables.values() : []) {
      if (declared.kind === "discrete")
        cycle.pending.set(declared.name, variableOf(world.network, declared.name, declared.outcomes));
    }
    cycle.pending.set(settings.system, certain(output));

    const observed = new Map<string, Written>();
    let reward: number | undefined;
    for (let updated = cycle.startRound(); updated; updated = cycle.startRound()) {
      const earned = rewardOf(cycle, cycle.applyModels(updated, true));
      if (earned !== undefined) reward = (reward ?? 0) + earned;
      await compiled.modules.tell(cycle, updated, { effects: [], setByModules: undefined });
      for (const [name, variable] of cycle.pending) {
        if (!name.endsWith(OBSERVED)) continue;
        const outcomes = marginalOf(variable).map(({ value, probability }) => [value, probability]);
        observed.set(name.slice(0, -OBSERVED.length), Object.fromEntries(outcomes));
      }
      fixToSample(cycle);
    }
    this.moment = momentAfter(world, this.moment, undefined);
    return { set: Object.fromEntries(observed), reward };
  }
}
