import type { Parameters } from "../../base/continuous.ts";
import { EMPTY } from "../../base/lists.ts";
import { Rng } from "../../base/rng.ts";
import { compact } from "../network/compaction.ts";
import { cellsOf } from "../network/components.ts";
import { linkedTo } from "../network/conditioning.ts";
import { type Inference, Network } from "../network/network.ts";
import { ancestry } from "../network/node.ts";
import type { Utility } from "../planning/feedback.ts";
import { PREDICTION } from "../runtime/agreement.ts";
import { State } from "../runtime/state.ts";
import { type Engine, TurnWorld } from "../runtime/world.ts";
import type { Hypotheses } from "./input.ts";
import type { WorldEffect } from "./module.ts";
import type { AskedEffect } from "./module-host.ts";

/** A dialogue between two turns. It never changes, so undoing a turn is going back to one. */
export interface Moment {
  readonly state: State;
  /** The number of the turn that led here. Restarts count on. */
  readonly turn: number;
  readonly rng: readonly number[];
  readonly nextId: number;
  /** The size of the network after it was last compacted, and the work done since it was last measured. */
  readonly size: number;
  readonly work: number;
  /** Of the last choice whose utility had parameters, for a reward to teach. */
  readonly chosen: Utility | undefined;
  /** An utterance that is not final yet. Its consequences are computed afresh from `before`. */
  readonly partial: Partial | undefined;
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

export interface Partial {
  readonly before: Moment;
  readonly hypotheses: Hypotheses;
  readonly effects: readonly AskedEffect[];
  readonly approximate: boolean;
}

/** Evidence later than this many turns no longer reaches the parameters of a draw. */
const LESSON_TURNS = 8;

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
    chosen: undefined,
    partial: undefined,
    day,
    changed: EMPTY,
    awaited: EMPTY,
  };
}

export function worldAt(engine: Engine, moment: Moment, inference: Inference): TurnWorld {
  const network = new Network(moment.nextId, { inference, samples: engine.settings.samples }, Rng.restored(moment.rng));
  return new TurnWorld(engine, moment.state.copy(), network, moment.day.today, moment.turn + 1);
}

const sizeOf = (state: State): number => cellsOf(ancestry(state.uncertain().map(({ node }) => node)));

/**
 * Samples are linked to their causes only while the turn lasts, unless the causes become samples too. That blurs their
 * marginals, so `auto` does it only where a prediction is to carry evidence back to them.
 */
function keepSampledLinks({ state, network }: TurnWorld): void {
  const { particles, options } = network;
  if (!particles) return;
  const predicts = [...state.variables].some(([name, { node }]) => node.sampled && name.endsWith(PREDICTION));
  if (options.inference !== "sampling" && !predicts) return;
  const variables = state.uncertain();
  for (const i of linkedTo(particles, variables)) variables[i] = network.sampled(variables[i]);
  state.replace(variables);
}

/** Ends a turn. The network is compacted whenever it has doubled, so that costs a constant share of the work. */
export function momentAfter(
  world: TurnWorld,
  before: Moment,
  chosen: Utility | undefined,
  changed = before.changed,
): Moment {
  const { state, network, settings, turn } = world;
  if (state.lessons.length > 0 && state.lessons[0].turn <= turn - LESSON_TURNS) {
    state.lessons = state.lessons.filter((lesson) => lesson.turn > turn - LESSON_TURNS);
  }
  keepSampledLinks(world);
  let { size } = before;
  let work = before.work + network.work;
  if (work > 2 * (size + settings.budget)) {
    work = 0;
    if (sizeOf(state) > 2 * size + settings.budget) {
      state.replace(compact(network, state.uncertain(), settings.budget));
      size = sizeOf(state);
    }
  }
  const { day, awaited } = before;
  const [rng, nextId] = [network.rng.state, network.nextId];
  return { state, turn, rng, nextId, size, work, chosen, partial: undefined, day, changed, awaited };
}
