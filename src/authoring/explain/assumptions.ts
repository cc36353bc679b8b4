// Each link of an explanation must be consistent with the value that was asked about, and with all later evidence.
import { NONE, type Value } from "../../base/value.ts";
import type { Network } from "../../engine/network/network.ts";
import { ancestry } from "../../engine/network/node.ts";
import { certain, type Variable } from "../../engine/network/variable.ts";
import { agreement } from "../../engine/runtime/agreement.ts";
import type { State } from "../../engine/runtime/state.ts";
import { type History, variableAt } from "./history.ts";
import { networkAt } from "./world.ts";

/** The values that variables are taken to have in the state of one round. They go by name, since conditioning makes new nodes. */
export type Given = ReadonlyMap<string, Value>;

export const NOTHING_GIVEN: Given = new Map();

/** A likelihood over one round's states, which each assumption narrows. The dialogue's nodes are unchanged. */
export class Assumptions {
  constructor(
    private readonly network: Network,
    private weight: Variable<number> = certain(1),
  ) {}

  /** A copy that can be narrowed independently. */
  fork(): Assumptions {
    return new Assumptions(this.network, this.weight);
  }

  /** A likelihood that would rule out every state is ignored, as in the engine. Sampling can cause that. */
  weigh(likelihood: Variable<number>): void {
    const weight = this.network.combine(this.weight, likelihood, (a, b) => a * b);
    if (weight.values.some((each) => each > 0)) this.weight = weight;
  }

  assume<T>(variable: Variable<T>, holds: (value: T) => boolean): void {
    this.weigh(variable.map((value) => Number(holds(value))));
  }

  /** The values that are still possible, likeliest first, with their probabilities. */
  chances<T>(variable: Variable<T>): Map<T, number> {
    const joint = this.network.combine(variable, this.weight, (value, weight) => ({ value, weight }));
    const masses = new Map<T, number>();
    let total = 0;
    for (const [{ value, weight }, probability] of joint.outcomes()) {
      if (weight * probability > 0) masses.set(value, (masses.get(value) ?? 0) + weight * probability);
      total += weight * probability;
    }
    return new Map([...masses].sort((a, b) => b[1] - a[1]).map(([value, mass]) => [value, mass / total]));
  }

  /** Assumes the likeliest value, of those that are `preferred` if any such is possible. */
  pick<T>(variable: Variable<T>, preferred: (value: T) => boolean = () => true): T {
    if (variable.isCertain) return variable.values[0];
    const possible = [...this.chances(variable).keys()];
    const picked = possible.find(preferred) ?? possible[0] ?? variable.likeliest();
    this.assume(variable, (value) => value === picked);
    return picked;
  }

  /** Picks the value that is worth explaining: None only if there is no other. */
  leading(variable: Variable<Value>): Value {
    return this.pick(variable, (value) => value !== NONE);
  }

  /** Picks a value for each variable that the assumptions bear on. These then stand for the assumptions. */
  given({ variables }: State): Given {
    if (this.weight.isCertain) return NOTHING_GIVEN;
    const causes = ancestry([this.weight.node]);
    // Sampled nodes have lost their ancestry, so any of them may be dependent.
    const isDependent = ({ node }: Variable<Value>) =>
      this.network.approximate || [...ancestry([node])].some((each) => causes.has(each));
    const linked = [...variables].filter(([, variable]) => !variable.isCertain && isDependent(variable));
    return new Map(linked.map(([name, variable]) => [name, this.pick(variable)]));
  }
}

function assuming(network: Network, given: Given, variableOf: (name: string) => Variable<Value>): Assumptions {
  const assumptions = new Assumptions(network);
  for (const [name, { key }] of given) assumptions.assume(variableOf(name), (value) => value.key === key);
  return assumptions;
}

/** Assumes `given` in the state that the rules of the round at `at` read. */
export function assumeIn(history: History, at: number, given: Given): Assumptions {
  return assuming(networkAt(history, at), given, (name) => variableAt(history, at, name));
}

/** Assumptions for the round before `at`: its updates led to `given`, and agreed with the evidence at `at`. */
export function assumeBefore(history: History, at: number, given: Given): Assumptions {
  const { updated, predictions, likelihoods } = history.rounds[at].trace;
  const network = networkAt(history, at - 1);
  const assumptions = assuming(network, given, (name) => updated.get(name) ?? variableAt(history, at - 1, name));
  for (const [name, prediction] of predictions)
    assumptions.weigh(network.combine(updated.get(name) as Variable<Value>, prediction, agreement));
  for (const likelihood of likelihoods) assumptions.weigh(likelihood);
  return assumptions;
}

/** What `given` in the round at `from` implies for the earlier round at `to`. */
export function tracedBack(history: History, given: Given, from: number, to: number): Given {
  let implied = given;
  for (let at = from; at > to; at--) {
    const { updated, predictions, likelihoods } = history.rounds[at].trace;
    const isSame =
      predictions.size + likelihoods.length === 0 && ![...implied.keys()].some((name) => updated.has(name));
    if (!isSame) implied = assumeBefore(history, at, implied).given(history.rounds[at - 1].trace.state);
  }
  return implied;
}
