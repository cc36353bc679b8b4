import { addTo } from "../../base/lists.ts";
import type { Value } from "../../base/value.ts";
import type { CacheNode } from "../../engine/grounding/cache.ts";
import { Decision, type WeightedEffect } from "../../engine/planning/decision.ts";
import type { Applied, Option, Plan } from "../../engine/runtime/trace.ts";
import type { TurnWorld } from "../../engine/runtime/world.ts";
import type { Rule } from "../../language/rules/rule.ts";
import type { Assumptions } from "./assumptions.ts";
import type { Candidate, Contribution } from "./explanation.ts";
import { type History, likeliestFirst, type Round } from "./history.ts";
import { latestFirst, named, possibleReadings, readingsOf, type Sourced } from "./readings.ts";
import { ruleRef } from "./references.ts";
import { worldOfRound } from "./world.ts";

/** Each one costs a grounding of every utility rule that looks at candidates. */
const MOST_CANDIDATES = 50;

/** One utility rule as a decision of its own, so that its part of a utility can be told from the others'. */
class RuleUtility {
  private readonly decision: Decision;

  constructor(
    readonly rule: Rule,
    private readonly instances: readonly Applied[],
    private readonly plan: Plan,
    private readonly world: TurnWorld,
  ) {
    this.decision = new Decision(world, instances);
    for (const action of plan.actions) this.decision.position(action);
  }

  private sharesOf({ choice }: Option): WeightedEffect[] {
    const { decision, plan } = this;
    return decision.effectsFor(decision.actions.map((action) => choice[plan.actions.indexOf(action)]));
  }

  contributions(option: Option): Contribution[] {
    const { world } = this;
    const chances = new Map<number, number>();
    for (const { effect, probability } of this.sharesOf(option)) {
      const utility = world.engine.expectations.mean(effect.utility, world.state.parameters, world);
      if (utility !== 0) chances.set(utility, (chances.get(utility) ?? 0) + probability);
    }
    return [...chances].map(([utility, probability]) => ({ rule: ruleRef(this.rule), utility, probability }));
  }

  /** What the rule read in the likeliest state in which it gives the option a utility. Empty if none is possible. */
  readings(option: Option, round: Round, assumptions: Assumptions): [string, Value][] {
    const terms = new Set(this.sharesOf(option).map(({ effect }) => effect));
    const speaks = ({ grounding }: CacheNode) => grounding?.utilities.some((term) => terms.has(term));
    // A rule that looks at the candidates has other terms for each, so any state in which it fires will do.
    const hasTerms = this.instances.some(({ groundings }) => groundings.values.some(speaks));
    const fits = hasTerms ? speaks : ({ grounding }: CacheNode) => grounding?.firings.length;
    const leaves = this.instances.flatMap((applied) =>
      [...assumptions.chances(applied.groundings)].map(([leaf, probability]) => ({ applied, leaf, probability })),
    );
    const [best] = likeliestFirst(leaves.filter(({ leaf }) => fits(leaf)));
    if (!best) return [];
    const { applied, leaf } = best;
    const read = (leaf.grounding?.firings ?? []).flatMap((firing) => [...readingsOf(leaf, firing, round, assumptions)]);
    return [...possibleReadings(new Map(read), applied.model, round, assumptions)];
  }
}

function ruleUtilitiesOf(round: Round, plan: Plan, world: TurnWorld): RuleUtility[] {
  const byRule = new Map<Rule, Applied[]>();
  for (const applied of round.trace.applied) {
    const { rule } = applied.instance;
    if (rule.kind === "utility") addTo(byRule, rule, applied);
  }
  return [...byRule].map(([rule, instances]) => new RuleUtility(rule, instances, plan, world));
}

const isChosenIn = ({ chosen }: Plan, { choice }: Option): boolean =>
  choice.every(({ key }, i) => key === chosen[i].key);

function weighed(ruleUtilities: readonly RuleUtility[], plan: Plan, options: readonly Option[]): Candidate[] {
  return options.slice(0, MOST_CANDIDATES).map((option) => ({
    actions: named(option.choice.map((value, i) => [plan.actions[i], value])),
    utility: option.utility,
    future: option.future,
    chosen: isChosenIn(plan, option),
    contributions: ruleUtilities
      .flatMap((ruleUtility) => ruleUtility.contributions(option))
      .sort((a, b) => b.utility * b.probability - a.utility * a.probability),
  }));
}

/** What each rule adds to the first of these options. */
export function candidatesOf(history: History, round: Round, plan: Plan, options: readonly Option[]): Candidate[] {
  return weighed(ruleUtilitiesOf(round, plan, worldOfRound(history, round)), plan, options);
}

/** The planner's reasons, and the inputs of the rules that add most to its choice and to the runner-up. */
export function decisionOf(history: History, round: Round, plan: Plan, assumptions: Assumptions): Sourced {
  const ruleUtilities = ruleUtilitiesOf(round, plan, worldOfRound(history, round));
  const rankOf = (option: Option) => Number(isChosenIn(plan, option));
  const options = plan.options.toSorted((a, b) => rankOf(b) - rankOf(a) || b.utility - a.utility);
  const candidates = weighed(ruleUtilities, plan, options);
  const reasoned = candidates.flatMap(({ contributions: [strongest] }, i) => (strongest ? [{ strongest, i }] : []));
  const read = reasoned.slice(0, 2).flatMap(({ strongest, i }) => {
    return (
      ruleUtilities.find(({ rule }) => rule.span === strongest.rule.span)?.readings(options[i], round, assumptions) ??
      []
    );
  });
  const readings = latestFirst(history, round, read);
  const unlisted = options.length - candidates.length;
  return { origin: { type: "decision", by: plan.by, candidates, unlisted, inputs: named(readings) }, readings };
}
