import { say } from "../../../api/plugins/saying.ts";
import { own } from "../../../api/plugins/state.ts";
import { formatNumber } from "../../../base/text.ts";
import { NONE } from "../../../base/value.ts";
import type { Plan } from "../../../engine/runtime/trace.ts";
import { candidatesOf } from "../candidates.ts";
import type { Contribution, Move } from "../explanation.ts";
import { type History, type Round, variableAt } from "../history.ts";
import { chance, titled, unlessSure } from "../wording.ts";
import { worldOfRound } from "../world.ts";
import { ACT, isInLibrary } from "./library.ts";

/** What each of the library's utility rules means, given its utility and the probability that it applies. */
const REASONS: Readonly<Record<string, ((worth: string, odds: string, isCost: boolean) => string) | undefined>> = {
  "go-on": (worth) => `it is the task's next step, which is worth ${worth}`,
  "check-value": (worth, odds) => `the value is wrong with ${odds}, which would cost ${worth}`,
  "check-task": (worth, odds) => `the user wants that with ${odds}, and the wrong task would cost ${worth}`,
  "check-request": (worth, odds) => `the user meant that with ${odds}, and missing it would cost ${worth}`,
  follow: (worth, odds) => `the user asked for it with ${odds}, which is worth ${worth}`,
  act: (worth, odds, isCost) =>
    isCost
      ? `that was no clear yes with ${odds}, which would cost ${worth}`
      : `the user agreed with ${odds}, which is worth ${worth}`,
};

function reasonOf({ rule, utility, probability }: Contribution): Move["reasons"][number] {
  const phrase = isInLibrary(rule.span) ? REASONS[rule.id ?? ""] : undefined;
  const reason =
    phrase?.(formatNumber(Math.abs(utility)), `probability ${chance(probability)}`, utility < 0) ??
    `${titled("rule", rule)} gives it ${formatNumber(utility)}${unlessSure(probability)}`;
  return { reason, rule };
}

/** The acts that a round weighed, apart from what may be said beside them. The chosen one comes first. */
export function movesIn(history: History, round: Round, plan: Plan): Move[] {
  const position = plan.actions.indexOf(ACT);
  const alone = plan.options.filter(({ choice }) => choice.every((value, i) => (value === NONE) !== (i === position)));
  const isChosen = ({ choice }: (typeof alone)[number]) => choice[position].key === plan.chosen[position].key;
  const options = alone.toSorted((a, b) => Number(isChosen(b)) - Number(isChosen(a)) || b.utility - a.utility);
  const context = [own("current"), "belief"].map((name) => variableAt(history, round.position, name).likeliest());
  const world = worldOfRound(history, round);
  return candidatesOf(history, round, plan, options).map(({ utility, contributions }, i) => {
    const act = options[i].choice[position];
    const words = say.call([act, ...context], world);
    const reasons = contributions.map(reasonOf);
    return {
      act: act.text,
      words: words === NONE ? undefined : words.text,
      utility,
      chosen: isChosen(options[i]),
      reasons,
    };
  });
}
