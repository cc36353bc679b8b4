import { membersOf, NONE, setValue, type Value } from "../../base/value.ts";
import type { Network } from "../network/network.ts";
import { certain, type Variable } from "../network/variable.ts";
import type { Outcome } from "./module.ts";

/** A summary shows this many of its values at most. */
const MOST_SUMMARY_VALUES = 6;
/** More are carried along the way, since a likely start need not have a likely end. */
const BEAM = 16;

export const ABSENT = certain(NONE);

/** Likeliest first, None left out. */
export function marginalOf(variable: Variable<Value> | undefined): Outcome[] {
  const outcomes: Outcome[] = [];
  if (!variable) return outcomes;
  const { values, probabilities } = variable;
  for (let i = 0; i < values.length; i++) {
    if (values[i] !== NONE) outcomes.push({ value: values[i].text, probability: probabilities[i] });
  }
  return outcomes.length > 1 ? outcomes.sort((a, b) => b.probability - a.probability) : outcomes;
}

export function jointOf(network: Network, variables: readonly Variable<Value>[]): Variable<readonly Value[]> {
  const lists = variables.map((variable) => variable.map((value): readonly Value[] => [value]));
  return lists.length === 0 ? certain([]) : network.joinAll(lists, (a, b) => [...a, ...b]);
}

/** The likeliest unions of the variables' values, each with its exact probability. */
export function summaryOf(network: Network, variables: readonly Variable<Value>[]): Outcome[] {
  // Undefined stands for all the unions that fell out of the beam.
  let union: Variable<readonly Value[] | undefined> = certain([]);
  for (const variable of variables) {
    union = network.combine(union, variable, (members, value) => members && [...members, ...membersOf(value)]);
    if (union.values.length <= BEAM) continue;
    const likeliest = union.outcomes().sort((a, b) => b[1] - a[1]);
    const kept = new Set(likeliest.slice(0, BEAM).map(([members]) => members));
    union = union.map((members) => (kept.has(members) ? members : undefined));
  }
  const sets = union.map(
    (members) => (members ? setValue(members) : NONE),
    ({ key }) => key,
  );
  return marginalOf(sets).slice(0, MOST_SUMMARY_VALUES);
}
