import { isFixed } from "../../base/continuous.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import { keyOf, type Value } from "../../base/value.ts";
import { toValue } from "../../language/rules/formula.ts";
import type { FunctionContext } from "../../language/rules/functions.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Settings } from "../../language/rules/settings.ts";
import type { World } from "../grounding/application.ts";
import type { NameMatches } from "../grounding/name-ranges.ts";
import type { Program } from "../grounding/program.ts";
import { pointOperand } from "../grounding/weights.ts";
import type { Network } from "../network/network.ts";
import type { Variable } from "../network/variable.ts";
import type { Expectations } from "./expectations.ts";
import type { State } from "./state.ts";

/** What all dialogues of one domain share. */
export interface Engine {
  readonly settings: Settings;
  readonly program: Program;
  readonly expectations: Expectations;
  /** Some rule makes a prediction or weighs the state. */
  readonly expectsEvidence: boolean;
}

/** A state while a turn works on it, with all that the work needs. */
export class TurnWorld implements World, FunctionContext {
  readonly warnings: Diagnostic[] = [];
  private matches: Map<string, NameMatches> | undefined = undefined;

  constructor(
    readonly engine: Engine,
    readonly state: State,
    readonly network: Network,
    readonly today: string,
    readonly turn: number,
  ) {}

  get settings(): Settings {
    return this.engine.settings;
  }

  get variables(): Map<string, Variable<Value>> {
    return this.state.variables;
  }

  admitToCache(): boolean {
    return this.engine.program.admit();
  }

  /** A copy to try things on. */
  fork(): TurnWorld {
    this.spend(this.variables.size);
    return new TurnWorld(this.engine, this.state.copy(), this.network.fork(), this.today, this.turn);
  }

  spend(steps: number): void {
    this.network.meter.spend(steps);
  }

  hasParameter(name: string): boolean {
    return this.state.parameters.size > 0 && this.state.parameters.has(name);
  }

  sampledParameter(name: string): Variable<Value> | undefined {
    const { state } = this;
    const distribution = state.parameters.size > 0 ? state.parameters.get(name) : undefined;
    if (!distribution) return undefined;
    this.network.approximate ||= !isFixed(distribution);
    const known = state.samples.get(name);
    if (known) return known;
    const points = isFixed(distribution) ? [distribution.mean] : this.engine.expectations.points.of(name, distribution);
    const outcomes = points.map((point) => [toValue(pointOperand(point)), 1 / points.length] as const);
    const variable = this.network.root(outcomes, points.length > 1 ? undefined : keyOf);
    if (!variable.isCertain) state.samples = new Map(state.samples).set(name, variable);
    return variable;
  }

  matching(range: SlotPattern): NameMatches {
    this.matches ??= new Map();
    const known = this.matches.get(range.pattern.source);
    if (known) return known;
    this.spend(this.variables.size);
    const matches = this.engine.program.matching(range, this.variables.keys());
    this.matches.set(range.pattern.source, matches);
    return matches;
  }

  /** To be called when the state gains or loses a variable. */
  namesChanged(): void {
    this.matches = undefined;
  }

  nextFresh(prefix: string): number {
    const number = (this.state.individuals.get(prefix) ?? 0) + 1;
    this.state.individuals = new Map(this.state.individuals).set(prefix, number);
    return number;
  }

  fresh(prefix: string): number {
    return this.nextFresh(prefix);
  }
}
