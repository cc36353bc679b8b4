import type { Value } from "../base/value.ts";
import { EPSILON } from "../network/pruning.ts";
import { certain, type Variable } from "../network/variable.ts";
import { type Model, type Rule, subconditions } from "../rules/rule.ts";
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

export function predictionDependents(models: readonly Model[]): Dependents {
  const dependents = new Map<string, Set<string>>();
  for (const rule of models.flatMap(({ rules }) => rules)) {
    const set = rule.cases.flatMap(({ effects }) =>
      effects.flatMap(({ setters }) => setters.map((each) => each.variable.source)),
    );
    for (const read of namesRead(rule).filter((name) => name.endsWith(PREDICTION))) {
      const others = set.filter((name) => name.endsWith(PREDICTION) && name !== read);
      dependents.set(read, new Set([...(dependents.get(read) ?? []), ...others]));
    }
  }
  return dependents;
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
