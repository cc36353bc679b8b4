import type { Diagnostic } from "../base/diagnostic.ts";
import type { Choice, Plan, RoundTrace } from "../runtime/trace.ts";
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

export function actionsOf({ actions }: Plan, choice: Choice): Actions {
  return Object.fromEntries(actions.map((action, i) => [action, choice[i]?.text ?? "None"]));
}

export function reportOf(plan: Plan): DecisionReport {
  const candidates = plan.options.map(({ choice, utility }) => ({ actions: actionsOf(plan, choice), utility }));
  return {
    candidates: candidates.sort((a, b) => b.utility - a.utility),
    chosen: actionsOf(plan, plan.chosen),
    planned: actionsOf(plan, plan.planned),
    by: plan.by,
  };
}

export class TurnResult {
  constructor(
    readonly said: readonly string[],
    /** It sampled, or relied on a link between variables that was forgotten. */
    readonly approximate: boolean,
    readonly warnings: readonly Diagnostic[],
    /** Of a committed turn. They have been performed, unless the dialogue defers them. */
    readonly effects: readonly WorldEffect[],
    private readonly plans: readonly Plan[],
    /** One entry for each round, if the dialogue was started with `explain`. */
    readonly trace: readonly RoundTrace[] | undefined,
  ) {}

  /** Each decision of the turn, with the expected utility of every candidate. */
  get decisions(): DecisionReport[] {
    return this.plans.map(reportOf);
  }
}
