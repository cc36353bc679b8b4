import type { Diagnostic } from "../../base/diagnostic.ts";
import { shrinkToFit } from "../../base/lists.ts";
import type { EffectOutcome } from "../../base/turn.ts";
import type { Value } from "../../base/value.ts";
import type { Plan, RoundTrace } from "../runtime/trace.ts";
import type { WorldEffect } from "./module.ts";

/** A value for each action. `"None"` is doing nothing. */
export type Actions = Readonly<Record<string, string>>;

export interface Candidate {
  readonly actions: Actions;
  readonly utility: number;
}

export interface DecisionReport {
  /** Best first. */
  readonly candidates: readonly Candidate[];
  readonly chosen: Actions;
  /** What the planner chose, or would have. */
  readonly planned: Actions;
  readonly by: "planner" | "wizard";
}

/** A plan in few objects, since every open dialogue holds on to the plans of its last turn. */
interface Packed extends Pick<Plan, "actions" | "by"> {
  /** The chosen values, the planned ones and those of each option, one after the other. */
  readonly values: readonly (Value | undefined)[];
  readonly utilities: readonly number[];
}

function pack({ actions, options, chosen, planned, by }: Plan): Packed {
  const width = actions.length;
  const values = new Array<Value | undefined>((options.length + 2) * width);
  for (let i = 0; i < width; i++) {
    values[i] = chosen[i];
    values[width + i] = planned[i];
    for (let row = 0; row < options.length; row++) values[(row + 2) * width + i] = options[row].choice[i];
  }
  return { actions: shrinkToFit(actions), by, values, utilities: options.map(({ utility }) => utility) };
}

function unpack({ actions, by, values, utilities }: Packed): DecisionReport {
  const row = (at: number): Actions =>
    Object.fromEntries(actions.map((action, i) => [action, values[at * actions.length + i]?.text ?? "None"]));
  const candidates = utilities.map((utility, i) => ({ actions: row(i + 2), utility }));
  return { candidates: candidates.sort((a, b) => b.utility - a.utility), chosen: row(0), planned: row(1), by };
}

export function reportOf(plan: Plan): DecisionReport {
  return unpack(pack(plan));
}

export class TurnResult {
  private readonly plans: readonly Packed[];

  constructor(
    readonly said: readonly string[],
    /** A probability may be off, since this turn or an earlier one sampled, or relied on something that was forgotten. */
    readonly approximate: boolean,
    readonly warnings: readonly Diagnostic[],
    /** The effects of a committed turn. They have been performed, unless the dialogue defers them. */
    readonly effects: readonly WorldEffect[],
    /** The outcomes of effects whose modules have `performed`. Send them with the same input to replay the turn. */
    readonly outcomes: readonly EffectOutcome[],
    plans: readonly Plan[],
    /** One entry for each round, if the dialogue was started with `explain`. */
    readonly trace: readonly RoundTrace[] | undefined,
  ) {
    this.plans = plans.map(pack);
  }

  /** Each decision of the turn, with the expected utility of every candidate. */
  get decisions(): DecisionReport[] {
    return this.plans.map(unpack);
  }
}
