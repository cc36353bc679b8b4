import { warning } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import { NONE, type Value } from "../../base/value.ts";
import { condition } from "../network/conditioning.ts";
import type { Network } from "../network/network.ts";
import { surelyIndependent } from "../network/node.ts";
import { EPSILON, pruned, pruningThreshold, survival } from "../network/pruning.ts";
import type { Variable } from "../network/variable.ts";
import { agreement, PREDICTION } from "./agreement.ts";
import { learnFromEvidence } from "./learning.ts";
import type { TurnWorld } from "./world.ts";

const ALMOST_SURE = 0.99 + EPSILON;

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

/** Variables that have changed, each as it was before. */
type Changed = Map<string, Variable<Value> | undefined>;

/** Conditions the state on each piece of evidence in turn, and adds the variables that it bore on to `changed`. */
function weigh(
  world: TurnWorld,
  evidence: readonly Evidence[],
  teaches: boolean,
  changed: Changed = new Map(),
): Changed {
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
      state.replace(posterior, changed);
      waiting = posterior.slice(all.length) as Variable<number>[];
      if (teaches) learnFromEvidence(world, lessons, samples);
    } else if (observed !== undefined) {
      const message = `The prediction ${observed}${PREDICTION} rules out every new value of ${observed}, so it is ignored.`;
      world.warnings.push(warning("impossible-prediction", message));
    }
  }
  return changed;
}

function isAlmostNone(variable: Variable<Value>): boolean {
  const at = variable.values.indexOf(NONE);
  return at >= 0 && (variable.isCertain || variable.probabilities[at] > ALMOST_SURE);
}

/** A prediction made from parameters keeps its rare values, since they have most to teach when they come true. */
function awaitsLesson({ state }: TurnWorld, name: string, { node }: Variable<Value>): boolean {
  return (
    state.lessons.length > 0 &&
    name.endsWith(PREDICTION) &&
    state.lessons.some(({ drawn }) => !surelyIndependent(drawn.node, node))
  );
}

function sameDistribution(a: Variable<Value>, b: Variable<Value> | undefined): boolean {
  if (a.values.length !== b?.values.length) return false;
  const before = new Map(b.outcomes().map(([{ key }, probability]) => [key, probability]));
  return a.outcomes().every(([{ key }, probability]) => Math.abs(probability - (before.get(key) ?? 0)) < EPSILON);
}

/** Drops the variables that are almost surely None, and the rare values of those whose distribution has changed. */
function prune(world: TurnWorld, changed: Changed): void {
  const { network, variables, settings } = world;
  const survivals: Variable<number>[] = [];
  for (const [name, before] of changed) {
    const variable = variables.get(name);
    if (!variable || awaitsLesson(world, name, variable)) continue;
    const none = isAlmostNone(variable);
    const threshold = variable.isCertain ? 0 : pruningThreshold(variable);
    const rare = threshold > 0 && !sameDistribution(variable, before);
    if (rare && settings.pruning === "joint") survivals.push(survival(variable, threshold));
    else if (rare && !none) variables.set(name, pruned(network, variable, threshold));
    // Dropping rare values may leave nothing but None.
    if (none || (rare && isAlmostNone(variables.get(name) as Variable<Value>))) variables.delete(name);
  }
  if (survivals.length === 0) return;
  // Pruning is no observation, so the parameters learn nothing from it.
  for (const name of weigh(world, independentFactors(network, survivals), false).keys()) {
    if (isAlmostNone(variables.get(name) as Variable<Value>)) variables.delete(name);
  }
}

/** Step 1 of a round: new values replace old ones, predictions and likelihoods are applied, and the state is pruned. */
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

  // The variables that may need pruning, each as it was. A certain value never does.
  let changed: Changed | undefined;
  pending.forEach((variable, name) => {
    if (!variable.isCertain) changed = (changed ?? (new Map() as Changed)).set(name, variables.get(name));
    if (variable.isCertain && variable.values[0] === NONE) variables.delete(name);
    else variables.set(name, variable);
    // A value that is set takes the place of a continuous one.
    if (world.hasParameter(name)) state.parameters = new Map([...state.parameters].filter(([other]) => other !== name));
  });
  enforce("variables", variables.size, "The state");
  if (evidence.length > 0) changed = weigh(world, evidence, true, changed);
  if (changed) prune(world, changed);
  world.namesChanged();
  return updated;
}
