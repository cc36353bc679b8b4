import { UNMETERED } from "../../base/meter.ts";
import { Rng } from "../../base/rng.ts";
import { NONE, numberValue, type Value } from "../../base/value.ts";
import type { CacheNode } from "../../engine/grounding/cache.ts";
import type { Inputs } from "../../engine/grounding/inputs.ts";
import { likeliestOf, probabilityOfLikeliest } from "../../engine/grounding/likeliest.ts";
import { valuesRead } from "../../engine/grounding/values-read.ts";
import { parameterName } from "../../engine/grounding/weights.ts";
import { Network } from "../../engine/network/network.ts";
import { TurnWorld } from "../../engine/runtime/world.ts";
import type { History, Round } from "./history.ts";

/** A scratch network whose node ids do not clash with those of the round at `at`, or of its updates. */
export function networkAt({ domain, rounds }: History, at: number): Network {
  const [own, next] = [rounds[at]?.trace, rounds[at + 1]?.trace];
  const variables = [
    ...(own ? [...own.state.uncertain(), ...own.applied.map(({ groundings }) => groundings)] : []),
    ...(next ? [...next.updated.values(), ...next.predictions.values(), ...next.likelihoods] : []),
  ];
  const nextId = variables.reduce((most, { node }) => Math.max(most, node.id), 0) + 1;
  return new Network(nextId, { inference: "auto", samples: domain.settings.samples }, Rng.seeded(1));
}

/** A copy of the state as a round's rules read it, so that they can be tried again without a trace on the dialogue. */
export function worldOfRound(history: History, { trace, turn, position }: Round): TurnWorld {
  return new TurnWorld(history.domain.compiled, trace.state.copy(), networkAt(history, position), trace.today, turn);
}

/** The inputs as they were on the way to one grounding. */
export function inputsAt(leaf: CacheNode, world: TurnWorld): Inputs {
  const read = valuesRead(leaf, world.variables);
  const value = (name: string): Value | undefined => read.get(name) ?? world.variables.get(name)?.likeliest();
  return {
    suspended: false,
    settings: world.settings,
    today: world.today,
    value,
    part: (name, selection) => selection.of(value(name) ?? NONE, UNMETERED),
    valueOrParameter: (name) => value(name) ?? (world.hasParameter(name) ? parameterName(name) : undefined),
    likeliest: (name, except) => likeliestOf(world.variables.get(name), except),
    probability: (name, except) => probabilityOfLikeliest(world.variables.get(name), except),
    candidate: () => undefined,
    matches: (range) => world.matching(range).values,
    spend: () => undefined,
    random: () => numberValue(0),
    fresh: () => 0,
  };
}
