import { warning } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import type { Value } from "../../base/value.ts";
import { condition } from "../network/conditioning.ts";
import type { Network } from "../network/network.ts";
import type { Variable } from "../network/variable.ts";
import { agreement, PREDICTION } from "./agreement.ts";
import { learnFromEvidence } from "./learning.ts";
import { isAbsent } from "./state.ts";
import type { TurnWorld } from "./world.ts";

interface Evidence {
  readonly likelihood: Variable<number>;
  /** The variable whose prediction it checks, if it comes from one. */
  readonly observed?: string;
}

const times = (a: number, b: number): number => a * b;

/**
 * The product of the likelihoods, as factors with no cause in common: weighing by them one by one ties nothing together.
 * Nothing if the product rules out every state.
 */
function independentFactors(network: Network, likelihoods: readonly Variable<number>[]): Evidence[] {
  const groups: Variable<number>[][] = [];
  let reach = -1;
  for (const likelihood of likelihoods.toSorted((a, b) => a.node.firstRoot - b.node.firstRoot)) {
    if (likelihood.node.firstRoot > reach) groups.push([]);
    groups[groups.length - 1].push(likelihood);
    reach = Math.max(reach, likelihood.node.lastRoot);
  }
  const factors = groups.map((group) => ({ likelihood: network.joinAll(group, times) }));
  return factors.some(({ likelihood }) => likelihood.isCertain && likelihood.values[0] === 0) ? [] : factors;
}

/** Whether the name ends in `^t` or `^o`. */
export function isTemporary(name: string): boolean {
  return name.endsWith("^t") || name.endsWith("^o");
}

/** Conditions the state on each piece of evidence in turn. */
function weigh(world: TurnWorld, evidence: readonly Evidence[]): void {
  const { state, network } = world;
  // Conditioning rebuilds nodes, so the evidence that is still to come goes through it too.
  let waiting = evidence.map(({ likelihood }) => likelihood);
  for (const { observed } of evidence) {
    const [likelihood, ...rest] = waiting;
    waiting = rest;
    if (likelihood.isCertain && likelihood.values[0] > 0) continue;
    const { lessons, samples } = state;
    const all = state.uncertain();
    const posterior = condition(network, likelihood, rest.length > 0 ? [...all, ...rest] : all);
    if (posterior) {
      state.replace(posterior);
      waiting = posterior.slice(all.length) as Variable<number>[];
      learnFromEvidence(world, lessons, samples);
    } else if (observed !== undefined) {
      const message = `The prediction ${observed}${PREDICTION} rules out every new value of ${observed}, so it is ignored.`;
      world.warnings.push(warning("impossible-prediction", message));
    }
  }
}

/** Step 1 of a round: new values replace old ones, and predictions and likelihoods are applied. */
export function reduce(
  world: TurnWorld,
  pending: ReadonlyMap<string, Variable<Value>>,
  likelihoods: readonly Variable<number>[],
): string[] {
  const { network, variables, state } = world;
  const evidence: Evidence[] = [];
  const updated: string[] = [];
  pending.forEach((variable, observed) => {
    updated.push(observed);
    const prediction = variables.get(observed + PREDICTION);
    if (prediction) evidence.push({ observed, likelihood: network.combine(variable, prediction, agreement) });
  });
  for (const { observed } of evidence) variables.delete(observed + PREDICTION);
  if (likelihoods.length > 0) evidence.push(...independentFactors(network, likelihoods));

  pending.forEach((variable, name) => {
    if (isAbsent(variable)) variables.delete(name);
    else variables.set(name, variable);
    // A value that is set takes the place of a continuous one.
    if (world.hasParameter(name)) state.parameters = new Map([...state.parameters].filter(([other]) => other !== name));
  });
  enforce("variables", variables.size, "The state");
  weigh(world, evidence);
  world.namesChanged();
  return updated;
}
