import type { Parameters } from "../../base/continuous.ts";
import { Rng } from "../../base/rng.ts";
import { NONE } from "../../base/value.ts";
import { match } from "../../language/patterns/match.ts";
import type { Pattern } from "../../language/patterns/pattern.ts";
import { Network } from "../network/network.ts";
import type { State } from "../runtime/state.ts";
import type { Outcome } from "./module.ts";
import type { Moment } from "./moment.ts";
import type { Identity } from "./options.ts";
import { ABSENT, jointOf, marginalOf, summaryOf } from "./queries.ts";
import type { Runtime } from "./turn-run.ts";

/** A domain, ready to run. */
export interface Compiled extends Runtime {
  readonly parameters: Parameters;
  readonly hidden: readonly Pattern[];
}

export function isHidden({ hidden }: Compiled, name: string): boolean {
  return hidden.some((pattern) => match(pattern, name));
}

export interface JointOutcome {
  /** Null is None. */
  readonly values: readonly (string | null)[];
  readonly probability: number;
}

/** What a dialogue believes after its latest turn. Asking changes nothing. */
export abstract class Beliefs {
  /** @internal */
  protected constructor(
    /** @internal */
    protected readonly compiled: Compiled,
    readonly identity: Identity,
    /** @internal */
    protected moment: Moment,
  ) {}

  /** The discrete variables and summaries, without those that the domain hides unless `all` are asked for. */
  names(all = false): string[] {
    const { hidden, definition } = this.compiled;
    const names = [...this.moment.state.variables.keys()];
    for (const { name, of } of definition.summaries) if (names.some((other) => match(of, other))) names.push(name);
    return all || hidden.length === 0 ? names : names.filter((name) => !isHidden(this.compiled, name));
  }

  /** Likeliest first, None left out. */
  marginal(name: string): Outcome[] {
    const { variables } = this.moment.state;
    const variable = variables.get(name);
    const summary = variable ? undefined : this.compiled.definition.summaries.find((each) => each.name === name);
    if (!summary) return marginalOf(variable);
    const members = [...variables].filter(([other]) => match(summary.of, other)).map(([, member]) => member);
    return members.length === 0 ? [] : summaryOf(this.scratchNetwork(), members);
  }

  /** The likeliest value, unless that is None. */
  best(name: string): string | undefined {
    const variable = this.moment.state.variables.get(name);
    if (!variable) return this.marginal(name)[0]?.value;
    return variable.likeliest() === NONE ? undefined : variable.likeliest().text;
  }

  /** Likeliest first. */
  joint(names: readonly string[]): JointOutcome[] {
    const variables = names.map((name) => this.moment.state.variables.get(name) ?? ABSENT);
    return jointOf(this.scratchNetwork(), variables)
      .outcomes()
      .map(([values, probability]) => ({
        values: values.map((value) => (value === NONE ? null : value.text)),
        probability,
      }))
      .sort((a, b) => b.probability - a.probability);
  }

  parameters(): Parameters {
    return this.moment.state.parameters;
  }

  /** @internal The network behind the variables, for tools that draw it. */
  get state(): State {
    return this.moment.state;
  }

  /** A query has a network of its own, so that asking changes nothing. */
  private scratchNetwork(): Network {
    const { nextId, rng } = this.moment;
    const inference = this.identity.inference === "exact" ? "exact" : "auto";
    return new Network(nextId, { inference, samples: this.compiled.settings.samples }, Rng.restored(rng));
  }
}
