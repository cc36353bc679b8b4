import type { Parameters } from "../../base/continuous.ts";
import { EMPTY } from "../../base/lists.ts";
import { Rng } from "../../base/rng.ts";
import { type Inference, Network } from "../network/network.ts";
import type { Utility } from "../planning/feedback.ts";
import { State } from "../runtime/state.ts";
import { boundState, type Growth } from "../runtime/upkeep.ts";
import { type Engine, TurnWorld } from "../runtime/world.ts";
import type { Hypotheses } from "./input.ts";
import type { WorldEffect } from "./module.ts";
import type { AskedEffect } from "./module-host.ts";

/** A dialogue between two turns. It never changes, so undoing a turn is going back to one. */
export interface Moment extends Growth {
  readonly state: State;
  /** The number of the turn that led here. Restarts count on. */
  readonly turn: number;
  readonly rng: readonly number[];
  readonly nextId: number;
  /** See `Network`. An error lives on in all that is computed from it, so only a restart clears these. */
  readonly approximate: boolean;
  readonly dropped: number;
  /** The utility of the last decision, if it had parameters. A later reward is compared with it. */
  readonly chosen: Utility | undefined;
  /** An utterance that is not final yet. Its consequences are computed afresh from `before`. */
  readonly partial: PartialUtterance | undefined;
  readonly day: Day;
  /** The initial variables that were updated after start-up. The others follow the domain when it is edited. */
  readonly changed: readonly string[];
  /** Deferred effects whose outcomes have not arrived. */
  readonly awaited: readonly WorldEffect[];
}

export interface Day {
  readonly today: string;
  /** It was given, so the clock does not move it. */
  readonly fixed: boolean;
}

export interface PartialUtterance {
  readonly before: Moment;
  readonly hypotheses: Hypotheses;
  readonly effects: readonly AskedEffect[];
}

/** A dialogue before start-up. */
export function blankMoment(seed: number, turn: number, parameters: Parameters, day: Day): Moment {
  const state = new State(new Map(), parameters);
  return {
    state,
    turn,
    rng: Rng.seeded(seed).state,
    nextId: 1,
    size: 0,
    work: 0,
    approximate: false,
    dropped: 0,
    chosen: undefined,
    partial: undefined,
    day,
    changed: EMPTY,
    awaited: EMPTY,
  };
}

export function worldAt(engine: Engine, moment: Moment, inference: Inference): TurnWorld {
  const network = new Network(moment.nextId, { inference, samples: engine.settings.samples }, Rng.restored(moment.rng));
  network.approximate = moment.approximate;
  network.dropped = moment.dropped;
  return new TurnWorld(engine, moment.state.copy(), network, moment.day.today, moment.turn + 1);
}

/** Ends a turn. */
export function momentAfter(
  world: TurnWorld,
  before: Moment,
  chosen: Utility | undefined,
  changed = before.changed,
): Moment {
  const { state, network, turn } = world;
  const { size, work } = boundState(world, before);
  const { approximate, dropped } = network;
  const { day, awaited } = before;
  const [rng, nextId] = [network.rng.state, network.nextId];
  return {
    state,
    turn,
    rng,
    nextId,
    size,
    work,
    approximate,
    dropped,
    chosen,
    partial: undefined,
    day,
    changed,
    awaited,
  };
}
