import type { Continuous } from "../../base/continuous.ts";
import { readValue } from "../../base/read-value.ts";
import { closest } from "../../base/suggest.ts";
import { formatNumber } from "../../base/text.ts";
import { keyOf, membersOf, NONE, type Value } from "../../base/value.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import { summaryOf } from "../../engine/dialogue/queries.ts";
import { PREDICTION } from "../../engine/runtime/agreement.ts";
import { isTemporary } from "../../engine/runtime/reduce.ts";
import { match } from "../../language/patterns/match.ts";
import type { Summary } from "../../language/rules/read-domain.ts";
import { outlineOf, writesOf } from "../../language/rules/usage.ts";
import { type Assumptions, assumeBefore, assumeIn, type Given, tracedBack } from "./assumptions.ts";
import type { Link, Origin } from "./explanation.ts";
import { type History, lastUpdate, leadingValue, outcomesOf, variableAt } from "./history.ts";
import { originOf } from "./origin.ts";
import { latestFirst, leadingValues, named } from "./readings.ts";
import { allRules, ruleRef } from "./references.ts";
import { revisionsOf } from "./revisions.ts";
import { networkAt } from "./world.ts";

/** A variable as the round at position `at` read it. */
export interface Lead {
  readonly name: string;
  readonly at: number;
  readonly value: Value | undefined;
  /** The values that the chain so far assumes for that round. They are computed only if the lead is followed. */
  readonly given: () => Given;
}

export interface Step {
  readonly link: Link;
  readonly leads: readonly Lead[];
}

type Read = readonly [name: string, value: Value | undefined];

function leadsFrom(history: History, at: number, readings: Iterable<Read>, assumptions: Assumptions): Lead[] {
  return [...readings].map(([name, value]) => {
    const given = () => {
      const own = assumptions.fork();
      if (value) own.assume(variableAt(history, at, name), ({ key }) => key === value.key);
      return own.given(history.rounds[at].trace.state);
    };
    return { name, at, value, given };
  });
}

function withoutUpdate(variable: string, outcomes: Link["outcomes"], origin: Origin): Link {
  const value = outcomes[0]?.value ?? NONE.text;
  return { variable, value, outcomes, turn: undefined, round: undefined, origin, revisions: [] };
}

function meanOf({ mean }: Continuous): string {
  return mean.length === 1 ? formatNumber(mean[0]) : `[${mean.map(formatNumber).join(",")}]`;
}

function parameterStep({ domain }: History, name: string, distribution: Continuous): Step {
  const [value, declared] = [meanOf(distribution), domain.parameters.get(name)];
  const prior = declared && meanOf(declared) !== value ? meanOf(declared) : undefined;
  const origin: Origin = { type: "parameter", span: domain.definition.variables.get(name)?.span, prior };
  return { link: withoutUpdate(name, [{ value, probability: 1 }], origin), leads: [] };
}

function summaryStep(history: History, { at, value, given }: Lead, { name, of, span }: Summary): Step {
  const round = history.rounds[at];
  const members = new Map([...round.trace.state.variables].filter(([other]) => match(of, other)));
  const outcomes = summaryOf(networkAt(history, at), [...members.values()]);
  const focus = value ?? readValue(outcomes[0]?.value ?? NONE.text);
  const assumptions = assumeIn(history, at, given());
  const keys = new Set(membersOf(focus).map(keyOf));
  for (const member of members.values())
    assumptions.assume(member, (each) => membersOf(each).every(({ key }) => keys.has(key)));
  const readings = latestFirst(history, round, leadingValues(members.keys(), round, assumptions));
  const link = withoutUpdate(name, outcomes, { type: "summary", span, inputs: named(readings) });
  const leads = leadsFrom(history, at, readings, assumptions);
  return { link: { ...link, value: value?.text ?? link.value }, leads };
}

function unsetStep(history: History, { name, at }: Lead): Step {
  const rules = allRules(history.domain.definition).map(({ rule }) => rule);
  const outlines = rules.map((rule) => writesOf(rule).map(({ variable }) => outlineOf(variable)));
  const setters = rules.filter((_, i) => outlines[i].some((outline) => matchesWildcard(outline, name)));
  const known = new Set([...(history.rounds[at]?.trace.state.variables.keys() ?? []), ...outlines.flat()]);
  const suggestion = setters.length > 0 ? undefined : closest(name, known);
  const origin: Origin = { type: "unset", rules: setters.map(ruleRef), suggestion };
  return { link: withoutUpdate(name, outcomesOf(variableAt(history, at, name)), origin), leads: [] };
}

/** A temporary variable, or a prediction that was used, is gone by now. It is explained as it last was. */
function lastSeen(history: History, name: string, from: number, to: number): number {
  let at = to;
  if (!isTemporary(name) && !name.endsWith(PREDICTION)) return at;
  while (at > from && !history.rounds[at].trace.state.variables.has(name)) at--;
  return at;
}

/** One link of the chain, and the variables that it leads to. */
export function follow(history: History, lead: Lead): Step {
  const { name } = lead;
  const state = history.rounds[lead.at]?.trace.state;
  const parameter = state?.parameters.get(name);
  if (parameter) return parameterStep(history, name, parameter);
  const from = lastUpdate(history, lead.at, name);
  const summary = state && history.domain.definition.summaries.find((each) => each.name === name);
  if (from < 0) return summary ? summaryStep(history, lead, summary) : unsetStep(history, lead);

  const to = lastSeen(history, name, from, lead.at);
  const variable = variableAt(history, to, name);
  const assumed = lead.given();
  const focus = lead.value ?? assumed.get(name) ?? leadingValue(variable);
  const given = tracedBack(history, new Map([[name, focus], ...assumed]), to, from);
  const assumptions = assumeBefore(history, from, new Map([[name, focus], ...given]));
  const { origin, readings } = originOf(history, from, name, focus, assumptions);
  const { turn, number: round } = history.rounds[from];
  const revisions = revisionsOf(history, name, from, to);
  const link = { variable: name, value: focus.text, outcomes: outcomesOf(variable), turn, round, origin, revisions };
  const predicted = history.rounds[from].trace.predictions.has(name) && revisions.length > 0;
  const read = [...readings, ...(predicted ? [[name + PREDICTION, undefined] as const] : [])];
  return { link, leads: from > 0 ? leadsFrom(history, from - 1, read, assumptions) : [] };
}

/** The value as it is spelt in the state, where the user typed its text. */
export function valueNamed(history: History, at: number, name: string, text: string): Value {
  const { values } = variableAt(history, at, name);
  return values.find((value) => value.text === text) ?? readValue(text);
}
