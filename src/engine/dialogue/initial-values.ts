import type { Value } from "../../base/value.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import type { Declared } from "../../language/rules/read-variable.ts";
import type { Network } from "../network/network.ts";
import { surelyIndependent } from "../network/node.ts";
import type { Outcomes } from "../network/variable.ts";
import { isAbsent, type State } from "../runtime/state.ts";
import { completed, variableOf } from "./input.ts";
import type { Moment } from "./moment.ts";
import { ABSENT } from "./queries.ts";
import { storeDistribution } from "./stored-values.ts";

// When a dialogue is restored under an edited domain, the variables that it never changed take the new initial values.

const SLACK = 1e-9;

/** Compares values by their text, since a change of spelling is an edit too. */
function sameOutcomes(a: Outcomes<Value>, b: Outcomes<Value>): boolean {
  const gaps = new Map<string, number>();
  for (const [{ text }, probability] of a) gaps.set(text, (gaps.get(text) ?? 0) + probability);
  for (const [{ text }, probability] of b) gaps.set(text, (gaps.get(text) ?? 0) - probability);
  return [...gaps.values()].every((gap) => Math.abs(gap) < SLACK);
}

export function isAsDeclared({ variables, parameters }: State, declared: Declared): boolean {
  const parameter = parameters.get(declared.name);
  if (declared.kind === "discrete") {
    return (
      !parameter && sameOutcomes((variables.get(declared.name) ?? ABSENT).outcomes(), completed(declared.outcomes))
    );
  }
  const [own, prior] = [parameter, declared.distribution].map(
    (each) => each && JSON.stringify(storeDistribution(each)),
  );
  return own === prior;
}

/** The declared variables and parameters that no update and no evidence has reached. */
export function unchangedIn({ state, changed }: Moment, { variables }: Definition): string[] {
  const isUnchanged = (declared: Declared) => !changed.includes(declared.name) && isAsDeclared(state, declared);
  return [...variables.values()].filter(isUnchanged).map(({ name }) => name);
}

/** Gives a variable its initial value, or takes it away if the domain declares none. */
export function reset(name: string, state: State, { variables }: Definition, network: Network): void {
  const declared = variables.get(name);
  const variable = declared?.kind === "discrete" ? variableOf(network, name, declared.outcomes) : ABSENT;
  if (isAbsent(variable)) state.variables.delete(name);
  else state.variables.set(name, variable);
  if (declared?.kind !== "continuous" && !state.parameters.has(name)) return;
  const parameters = new Map(state.parameters);
  if (declared?.kind === "continuous") parameters.set(name, declared.distribution);
  else parameters.delete(name);
  state.parameters = parameters;
  state.samples = new Map([...state.samples].filter(([other]) => other !== name));
}

/** Whether another variable may be correlated with this one. Resetting it would cut that link. */
function isCorrelated(name: string, state: State): boolean {
  const variable = state.variables.get(name) ?? state.samples.get(name);
  if (!variable || variable.isCertain) return false;
  return state.uncertain().some((other) => other !== variable && !surelyIndependent(other.node, variable.node));
}

/** Brings the variables that are `unchanged` up to date with the domain. */
export function applyDomainEdits(
  unchanged: Iterable<string>,
  state: State,
  definition: Definition,
  network: Network,
): void {
  for (const name of unchanged) {
    const declared = definition.variables.get(name);
    if (!(declared && isAsDeclared(state, declared)) && !isCorrelated(name, state))
      reset(name, state, definition, network);
  }
}
