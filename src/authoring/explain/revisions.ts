import type { Value } from "../../base/value.ts";
import type { Variable } from "../../engine/network/variable.ts";
import { PREDICTION } from "../../engine/runtime/agreement.ts";
import type { Revision, RuleRef } from "./explanation.ts";
import { type History, outcomesOf, roundBefore, variableAt } from "./history.ts";
import { ruleRef } from "./references.ts";

/** What two decimals can show. */
export const VISIBLE = 0.005;

export function differs(before: Variable<Value>, after: Variable<Value>, least = VISIBLE): boolean {
  const steps = new Map(before.outcomes().map(([{ key }, probability]) => [key, probability]));
  for (const [{ key }, probability] of after.outcomes()) steps.set(key, (steps.get(key) ?? 0) - probability);
  return [...steps.values()].some((step) => Math.abs(step) >= least);
}

/** The rules whose likelihoods were applied as the round at `at` began. */
function weighersAt(history: History, at: number): RuleRef[] {
  const weighing = (roundBefore(history, at)?.trace.applied ?? []).filter(({ groundings }) =>
    groundings.values.some(({ grounding }) => {
      const effects = grounding ? [grounding.output.sure, ...grounding.output.draws.flatMap((d) => d.effects)] : [];
      return effects.some(({ likelihoods }) => likelihoods.length > 0);
    }),
  );
  return [...new Set(weighing.map(({ instance }) => instance.rule))].map(ruleRef);
}

/** How the distribution changed from its arrival in the round at `from` until the round at `to`. */
export function revisionsOf(history: History, name: string, from: number, to: number): Revision[] {
  const revisions: Revision[] = [];
  let before = history.rounds[from].trace.updated.get(name) as Variable<Value>;
  for (let at = from; at <= to; at++) {
    const { turn, trace } = history.rounds[at];
    const after = variableAt(history, at, name);
    if (after === before) continue;
    if (differs(before, after)) {
      const predictions = [...trace.predictions].map(([observed, variable]) => {
        return { name: observed + PREDICTION, outcomes: outcomesOf(variable) };
      });
      const weighers = weighersAt(history, at);
      revisions.push({ turn, before: outcomesOf(before), after: outcomesOf(after), predictions, weighers });
    }
    before = after;
  }
  return revisions;
}
