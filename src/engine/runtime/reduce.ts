import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import type { Value } from "../../base/value.ts";
import { condition } from "../network/conditioning.ts";
import { independentFactors, type Likelihood } from "../network/evidence.ts";
import { truncated } from "../network/truncation.ts";
import type { Variable } from "../network/variable.ts";
import { agreement, PREDICTION } from "./agreement.ts";
import { learnFromEvidence } from "./learning.ts";
import { isAbsent } from "./state.ts";
import type { TurnWorld } from "./world.ts";

const STEPS_PER_VARIABLE = 4;
/** A growing variable keeps at least this many values, or this part of the budget if that is more. */
const LEAST_VALUES = 32;
const VALUES_PER_BUDGET = 1 / 16;

/** Whether the name ends in `^t` or `^o`. */
export function isTemporary(name: string): boolean {
  return name.endsWith("^t") || name.endsWith("^o");
}

/**
 * Conditions the state on the first group of factors. That rebuilds nodes, so the other groups are returned as views of
 * the new ones. Undefined if the evidence is impossible.
 */
function conditionOnFirst(world: TurnWorld, [factors, ...rest]: readonly Likelihood[][]): Likelihood[][] | undefined {
  const { state, network } = world;
  if (network.dropped === 0 && factors.every(({ isCertain, values }) => isCertain && values[0] > 0)) return rest;
  const { draws, samples } = state;
  const all = state.uncertain();
  world.spend(state.variables.size + STEPS_PER_VARIABLE * (all.length + rest.length));
  const posterior = condition(network, factors, rest.length > 0 ? all.concat(...rest) : all);
  if (!posterior) return undefined;
  state.replace(posterior);
  learnFromEvidence(world, draws, samples);
  let next = all.length;
  return rest.map((group) => group.map(() => posterior[next++] as Likelihood));
}

function impossible({ network }: TurnWorld, observed: string): Diagnostic {
  const prediction = observed + PREDICTION;
  if (!network.isApproximate) {
    const message = `The prediction ${prediction} rules out every new value of ${observed}, so it is ignored.`;
    return warning("impossible-prediction", message);
  }
  const message = `The state is approximate, and none of the values that it kept for ${prediction} agrees with ${observed}. This evidence is lost, though the prediction may be right.`;
  return warning("evidence-lost", message, undefined, "Predict fewer uncertain values at once, or raise <samples>.");
}

/** Applies each prediction separately, and skips one that is impossible. The likelihoods apply all or not at all. */
function applyEvidence(
  world: TurnWorld,
  observed: string[],
  agreements: Likelihood[],
  likelihoods: readonly Likelihood[],
): void {
  let waiting: Likelihood[][] | undefined = [...agreements.map((each) => [each]), ...independentFactors(likelihoods)];
  for (const name of observed) {
    const rest = conditionOnFirst(world, waiting);
    if (!rest) world.warnings.push(impossible(world, name));
    waiting = rest ?? waiting.slice(1);
  }
  const before = waiting.length > 1 ? world.state.copy() : undefined;
  while (waiting?.length) waiting = conditionOnFirst(world, waiting);
  if (!waiting && before) world.state.revertTo(before);
}

/** A variable that gains values turn after turn would make the state grow with the dialogue. */
function bounded(
  { network, settings, variables }: TurnWorld,
  name: string,
  variable: Variable<Value>,
): Variable<Value> {
  const old = variable.values.length > LEAST_VALUES ? variables.get(name) : undefined;
  if (!old || old.values.length < LEAST_VALUES) return variable;
  const size = Math.max(old.values.length, Math.floor(VALUES_PER_BUDGET * settings.budget));
  return variable.values.length > size ? truncated(network, variable, size) : variable;
}

/** Step 1 of a round: new values replace old ones, and predictions and likelihoods are applied. */
export function reduce(
  world: TurnWorld,
  pending: ReadonlyMap<string, Variable<Value>>,
  likelihoods: readonly Variable<number>[],
): string[] {
  const { network, variables, state } = world;
  const updated: string[] = [];
  const observed: string[] = [];
  const agreements: Likelihood[] = [];
  pending.forEach((variable, name) => {
    updated.push(name);
    const prediction = variables.get(name + PREDICTION);
    if (!prediction) return;
    observed.push(name);
    agreements.push(network.combine(variable, prediction, agreement));
  });
  for (const name of observed) variables.delete(name + PREDICTION);

  pending.forEach((variable, name) => {
    if (isAbsent(variable)) variables.delete(name);
    else variables.set(name, bounded(world, name, variable));
    // A value that is set takes the place of a continuous one.
    if (world.hasParameter(name)) state.parameters = new Map([...state.parameters].filter(([other]) => other !== name));
  });
  enforce("variables", variables.size, "The state");
  if (observed.length + likelihoods.length > 0) applyEvidence(world, observed, agreements, likelihoods);
  world.namesChanged();
  return updated;
}
