import type { Parameters } from "../../base/continuous.ts";
import { checkedDay } from "../../base/day.ts";
import { fail } from "../../base/diagnostic.ts";
import type { EffectOutcome } from "../../base/turn.ts";
import type { Inference } from "../network/network.ts";
import type { Wizard } from "./turn-run.ts";

/** `defer` only lists a turn's effects, for `domain.perform`. `skip` takes them as done, as a test or a replay needs. */
export type EffectMode = "perform" | "defer" | "skip";

/** How a dialogue is run in this process. A snapshot holds none of it. */
export interface HostOptions {
  /** Keeps a trace of each turn, for explanations. */
  readonly explain?: boolean;
  /** How many turns can be undone. None by default. */
  readonly history?: number;
  readonly effects?: EffectMode;
  /** Gives the day, as YYYY-MM-DD, to a dialogue whose day is not set. By default, in this machine's time zone. */
  readonly clock?: () => string;
  readonly wizard?: Wizard;
}

export interface RestoreOptions extends HostOptions {
  /** Sets the day that "tomorrow" counts from, as YYYY-MM-DD. A dialogue that is never given one follows the clock. */
  readonly today?: string;
}

export interface StartOptions extends RestoreOptions {
  /** The same seed gives the same dialogue. 1 by default. */
  readonly seed?: number;
  readonly inference?: Inference;
  /** False for a recording: system turns come from outside, and the planner stays silent. */
  readonly planner?: boolean;
  /** Acts on one draw of the parameters each turn, as learning from rewards needs. */
  readonly explore?: boolean;
  /** Used in place of the declared parameters of the same names, until a restart. */
  readonly parameters?: Parameters;
  /** The first part of the ids of its effects. Random by default. */
  readonly id?: string;
  /** Recorded for the effects that start-up asks for, as a turn has them. */
  readonly outcomes?: readonly EffectOutcome[];
}

/** What stays the same throughout a dialogue. */
export interface Identity {
  readonly id: string;
  readonly seed: number;
  /** The day on which it began. */
  readonly today: string;
  readonly inference: Inference;
  readonly planner: boolean;
  readonly explore: boolean;
}

export function checkChoice(option: string, given: unknown, allowed: readonly unknown[]): void {
  if (!allowed.includes(given)) fail("bad-option", `The option "${option}" must be one of ${allowed.join(", ")}.`);
}

/** A host without types must not get a dialogue whose snapshot cannot be opened. */
export function checkIdentity({ id, seed, today, inference, planner, explore }: Identity): void {
  if (typeof id !== "string") fail("bad-option", 'The option "id" must be text.');
  if (!Number.isFinite(seed)) fail("bad-option", 'The option "seed" must be a number.');
  checkChoice("inference", inference, ["auto", "exact", "sampling"]);
  checkChoice("planner", planner, [true, false]);
  checkChoice("explore", explore, [true, false]);
  checkedDay(today);
}
