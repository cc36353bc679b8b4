import type { Spender } from "../../base/meter.ts";
import type { Written } from "../../base/turn.ts";
import type { Value } from "../../base/value.ts";
import type { Settings } from "../../language/rules/settings.ts";
import type { Outcomes } from "../network/variable.ts";

export interface Outcome {
  readonly value: string;
  readonly probability: number;
}

export interface ModuleContext extends Spender {
  /** The variables that were updated in this round. */
  readonly updated: readonly string[];
  /** The domain's settings. `get(name)` reads any child of `<settings>`. */
  readonly settings: Settings;
  /** The dialogue's day, as YYYY-MM-DD. */
  readonly today: string;
  /** Whether this turn is traced. If not, `note` keeps nothing, so its data need not be made. */
  readonly explain: boolean;
  /** Of all discrete variables. */
  names(): string[];
  /** Likeliest first, None left out. */
  marginal(name: string): readonly Outcome[];
  /** The marginal as the engine's values, likeliest first, with None. */
  values(name: string): Outcomes<Value>;
  /** The likeliest value, unless that is None. */
  best(name: string): string | undefined;
  /** Updates a variable, as a `set` turn does. */
  set(name: string, value: Written): void;
  /** Updates a variable with a distribution for each joint value of `inputs`, so that it depends on them. */
  setGiven(name: string, inputs: readonly string[], distribution: (values: readonly Value[]) => Outcomes<Value>): void;
  /** As `setGiven`, for variables that are drawn together. Each outcome has a value for each of the `names`. */
  setTogether(
    names: readonly string[],
    inputs: readonly string[],
    distribution: (values: readonly Value[]) => Outcomes<readonly Value[]>,
  ): void;
  /** Asks for `perform` to be called with this JSON value, once, if the turn is committed. */
  effect(payload: unknown): void;
  /** Keeps a JSON value in the trace of this round, for explanations. */
  note(data: unknown): void;
}

/** An effect, and the JSON value that `perform` returned or the message of what it threw. */
export interface Performed {
  readonly payload: unknown;
  readonly result?: unknown;
  readonly error?: string;
}

/** It reads the variables as they were restored. What it sets and drops takes effect when `migrate` has ended. */
export interface MigrationContext extends Omit<ModuleContext, "updated" | "explain" | "effect" | "note"> {
  /** Of the snapshot. */
  readonly version: number;
  /** Forgets the dialogue's value. A variable that the domain declares goes back to its initial value. */
  drop(name: string): void;
}

/** Code of the host that takes part in the update cycle. */
export interface Module {
  /** Takes the place of a module of this name in `<modules>`. */
  readonly name: string;
  /** Names or patterns of variables. Without any, the module is told of every round. */
  readonly triggers?: readonly string[];
  /** Names or patterns of the variables that it sets. Without them, `probdial check` assumes that it may set any. */
  readonly updates?: readonly string[];
  /** May look things up, but must not change the world: it can run for a turn that is then undone or revised. */
  update(context: ModuleContext): void | Promise<void>;
  /** Changes the world. Each try of one effect has the same `id`, and no other effect has it: an idempotency key. */
  perform?(payload: unknown, id: string): unknown;
  /** Tells the dialogue how `perform` ended. With it, a `perform` that throws does not fail the turn. */
  performed?(outcome: Performed, context: ModuleContext): void | Promise<void>;
  /** Brings the variables of a snapshot in an earlier format up to date, as it is restored. No rule is triggered. */
  migrate?(context: MigrationContext): void | Promise<void>;
}

/** A change to the world that a module asked for. */
export interface WorldEffect {
  /** The dialogue's id, a digest of the module's name and the payload, and a count of such effects. */
  readonly id: string;
  readonly module: string;
  readonly payload: unknown;
}
