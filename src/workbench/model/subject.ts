import type { Link, Named, RuleRef, Why, WhyNot } from "../../authoring/explain/explanation.ts";
import { lastUpdate, positionOf } from "../../authoring/explain/history.ts";
import { findRules } from "../../authoring/explain/references.ts";
import { explainVariable, outcomeOfTurn } from "../../authoring/explain/why.ts";
import { explainRule } from "../../authoring/explain/why-not.ts";
import { formatSpan } from "../../base/diagnostic.ts";
import type { Session } from "./session.ts";
import type { Step } from "./step.ts";

/** When something was so. Without a round, it is about the whole turn. */
export interface Moment {
  readonly turn: number;
  readonly round?: number;
}

/** What the reader wants explained. A rule is named by its id, or as `file:line`. */
export type Subject = { readonly moment?: Moment } & (
  | { readonly variable: string; readonly value?: string }
  | { readonly rule: string; readonly instance?: readonly Named[] }
);

export function nameOf(subject: Subject | undefined): string | undefined {
  return subject && ("variable" in subject ? subject.variable : subject.rule);
}

/** The round in which the rules, the module or the planner made a link's update. */
export function momentOfCause({ turn, round = 1 }: Link): Moment | undefined {
  return turn === undefined ? undefined : { turn, round: round - 1 };
}

export function ruleSubject({ span }: RuleRef, moment?: Moment, instance?: readonly Named[]): Subject {
  return { rule: formatSpan(span), moment, instance };
}

/** The link of a chain that tells of this value, as it stood at `moment`. A chain may have other updates of the variable. */
export function linkFor(session: Session, { links, turn }: Why, { name, value }: Named, moment: Moment = { turn }) {
  const history = session.history(session.steps[moment.turn]);
  const update = history.rounds[lastUpdate(history, positionOf(history, moment.round), name)];
  return links.find(
    (link) =>
      link.variable === name && link.value === value && link.turn === update?.turn && link.round === update?.number,
  );
}

/** The explanation of a subject in a step, or else of what the system said there. Undefined if nothing happened. */
export function answerTo(
  session: Session,
  step: Step,
  subject: Subject | undefined,
  links?: number,
): Why | WhyNot[] | undefined {
  const history = session.history(step);
  // The reader may have stepped to another turn since.
  const isThen = subject?.moment?.turn === step.number;
  const round = isThen ? subject.moment?.round : undefined;
  if (subject && "rule" in subject) {
    const options = { round, instance: subject.instance };
    return findRules(session.domain.definition, subject.rule).map((rule) => explainRule(history, rule, options));
  }
  const variable = subject?.variable ?? outcomeOfTurn(history);
  if (variable === undefined) return undefined;
  const wanted = subject?.value;
  const isThere = isThen || wanted === "None" || step.marginal(variable).some(({ value }) => value === wanted);
  return explainVariable(history, variable, { value: isThere ? wanted : undefined, round, links });
}
