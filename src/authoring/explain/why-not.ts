import type { Attempt, Named, WhyNot } from "./explanation.ts";
import { tryCases } from "./fates.ts";
import { type History, namesUpdated, type Round } from "./history.ts";
import { named, triggersFired } from "./readings.ts";
import { type Found, ruleRef } from "./references.ts";
import { worldOfRound } from "./world.ts";

export interface WhyNotOptions {
  /** Only this round of the turn, if it triggered the rule's model. */
  readonly round?: number;
  /** Only this instance, as a cause names it. */
  readonly instance?: readonly Named[];
}

function attemptIn(history: History, round: Round, { model, rule, only }: Found, instance: readonly Named[]): Attempt {
  const { blocked, models, plan } = round.trace;
  const blocker = blocked.includes(model) ? models.findLast(({ blocking }) => blocking) : undefined;
  const decides = rule.kind === "utility" && !blocker;
  return {
    round: round.number,
    triggeredBy: triggersFired(model.triggers, round),
    blockedBy: blocker && ruleRef(blocker),
    undecided: decides && !plan,
    chosen: decides && plan ? named(plan.chosen.map((value, i) => [plan.actions[i], value])) : [],
    cases: blocker ? [] : tryCases(rule, only ? [only] : rule.cases, worldOfRound(history, round), instance),
  };
}

export function explainRule(history: History, found: Found, options: WhyNotOptions = {}): WhyNot {
  const { model, rule } = found;
  const { turn, rounds } = history;
  const isTriggered = ({ trace }: Round) => trace.models.includes(model) || trace.blocked.includes(model);
  const own = rounds.filter((round) => round.turn === turn);
  const triggered = own.filter(isTriggered);
  const asked = triggered.filter(({ number }) => number === options.round);
  return {
    rule: ruleRef(rule),
    model: ruleRef(model),
    turn,
    triggers: model.triggers.map(({ source }) => source),
    updated: [...new Set(own.flatMap(namesUpdated))],
    lastTriggered: rounds.findLast((round) => round.turn < turn && isTriggered(round))?.turn,
    attempts: (asked.length > 0 ? asked : triggered).map((round) =>
      attemptIn(history, round, found, options.instance ?? []),
    ),
  };
}
