import type { Parameters } from "../../base/continuous.ts";
import { NONE, type Value } from "../../base/value.ts";
import type { Variables } from "../network/components.ts";
import type { Variable } from "../network/variable.ts";
import type { LatentDraw } from "./latent-draws.ts";

const NO_INDIVIDUALS: ReadonlyMap<string, number> = new Map();
const NO_SAMPLES: ReadonlyMap<string, Variable<Value>> = new Map();

export function isAbsent(variable: Variable<Value>): boolean {
  return variable.isCertain && variable.values[0] === NONE;
}

/** All that rules and conditioning act on. Only `variables` is changed in place, so a copy is cheap. */
export class State {
  constructor(
    readonly variables: Map<string, Variable<Value>>,
    public parameters: Parameters,
    public draws: readonly LatentDraw[] = [],
    /** The continuous variables that a rule has tested, as samples. */
    public samples: ReadonlyMap<string, Variable<Value>> = NO_SAMPLES,
    /** The last number that `fresh` gave for each prefix. */
    public individuals: ReadonlyMap<string, number> = NO_INDIVIDUALS,
  ) {}

  copy(): State {
    return new State(new Map(this.variables), this.parameters, this.draws, this.samples, this.individuals);
  }

  /** Undoes conditioning, given a `copy` from before it. */
  revertTo({ variables, parameters, draws, samples }: State): void {
    this.variables.clear();
    for (const [name, variable] of variables) this.variables.set(name, variable);
    Object.assign(this, { parameters, draws, samples });
  }

  /** Every uncertain variable, hidden ones too. The latent draws come last. */
  uncertain(): Variable<unknown>[] {
    const all: Variable<unknown>[] = [];
    for (const variable of this.variables.values()) if (!variable.isCertain) all.push(variable);
    for (const variable of this.samples.values()) all.push(variable);
    for (const { shares } of this.draws) all.push(shares);
    return all;
  }

  /** Puts `replacements` in place of what `uncertain` gave. A variable that is now surely None leaves the state. */
  replace(replacements: Variables): void {
    let next = 0;
    for (const [name, variable] of this.variables) {
      if (variable.isCertain) continue;
      const replacement = replacements[next++] as Variable<Value>;
      if (isAbsent(replacement)) this.variables.delete(name);
      else if (replacement !== variable) this.variables.set(name, replacement);
    }
    if (this.samples.size > 0) {
      this.samples = new Map([...this.samples.keys()].map((name) => [name, replacements[next++] as Variable<Value>]));
    }
    if (this.draws.length > 0) {
      this.draws = this.draws.map((draw) => ({ ...draw, shares: replacements[next++] as LatentDraw["shares"] }));
    }
  }
}
