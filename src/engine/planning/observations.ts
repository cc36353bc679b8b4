import { reachable } from "../../base/edges.ts";
import { addTo } from "../../base/lists.ts";
import type { Value } from "../../base/value.ts";
import { type Model, type Rule, subconditions } from "../../language/rules/rule.ts";
import { writesOf } from "../../language/rules/usage.ts";
import { EPSILON } from "../network/rounding.ts";
import { certain, type Variable } from "../network/variable.ts";
import { PREDICTION } from "../runtime/agreement.ts";
import type { TurnWorld } from "../runtime/world.ts";

const MOST_OBSERVATIONS = 3;
const LEAST_PROBABILITY = 0.1 + EPSILON;

export interface Observation {
  readonly names: readonly string[];
  readonly values: readonly Value[];
  readonly probability: number;
}

/** For each prediction that a rule reads, the predictions that follow from it. */
export type Dependents = ReadonlyMap<string, ReadonlySet<string>>;

function namesRead({ slots, cases }: Rule): string[] {
  const tests = cases.flatMap(({ condition }) => subconditions(condition)).filter((part) => part.type === "test");
  return [...slots.map(({ name }) => name), ...tests.map(({ variable }) => variable.source)];
}

/** Maps each variable to those that are set by a probability rule which reads it. */
function influences(models: readonly Model[]): Map<string, string[]> {
  const influenced = new Map<string, string[]>();
  for (const rule of models.flatMap(({ rules }) => rules).filter(({ kind }) => kind === "probability")) {
    const set = writesOf(rule).map(({ variable }) => variable.source);
    for (const read of namesRead(rule)) for (const name of set) addTo(influenced, read, name);
  }
  return influenced;
}

export function predictionDependents(models: readonly Model[]): Dependents {
  const influenced = influences(models);
  const predictions = [...influenced.keys()].filter((read) => read.endsWith(PREDICTION));
  const reach = new Map(predictions.map((name) => [name, reachable(influenced, [name])]));
  // Predictions in a cycle have no order, so none of them counts as following another.
  const follows = (name: string) => (other: string) => other.endsWith(PREDICTION) && !reach.get(other)?.has(name);
  return new Map([...reach].map(([name, reached]) => [name, new Set([...reached].filter(follows(name)))]));
}

/** The likeliest joint values of the predictions that no other prediction depends on. */
export function likelyObservations({ variables, network }: TurnWorld, dependents: Dependents): Observation[] {
  const names: string[] = [];
  let joint: Variable<readonly Value[]> = certain([]);
  for (const [name, prediction] of variables) {
    if (!name.endsWith(PREDICTION) || [...(dependents.get(name) ?? [])].some((other) => variables.has(other))) continue;
    names.push(name.slice(0, -PREDICTION.length));
    joint = network.combine(joint, prediction, (values, value) => [...values, value]);
  }
  if (names.length === 0) return [];
  return joint
    .outcomes()
    .filter(([, probability]) => probability > LEAST_PROBABILITY)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_OBSERVATIONS)
    .map(([values, probability]) => ({ names, values, probability }));
}
