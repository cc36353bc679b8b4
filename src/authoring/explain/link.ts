import type { Continuous } from "../../base/continuous.ts";
import { closest } from "../../base/suggest.ts";
import { formatNumber } from "../../base/text.ts";
import { NONE, readValue, type Value } from "../../base/value.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import { summaryOf } from "../../engine/dialogue/queries.ts";
import type { Variable } from "../../engine/network/variable.ts";
import { PREDICTION } from "../../engine/runtime/agreement.ts";
import { isTemporary } from "../../engine/runtime/reduce.ts";
import { match } from "../../language/patterns/match.ts";
import type { Summary } from "../../language/rules/read-domain.ts";
import { namePattern } from "../../language/rules/read-model.ts";
import { outlineOf, writesOf } from "../../language/rules/usage.ts";
import { decisionOf } from "./candidates.ts";
import { causesOf, keepsOldValue } from "./causes.ts";
import type { Link, Origin } from "./explanation.ts";
import { type History, lastUpdate, leadingValue, outcomesOf, roundBefore, variableAt } from "./history.ts";
import { latestFirst, leadingValues, named, type Readings, triggersFired } from "./readings.ts";
import { allRules, ruleRef } from "./references.ts";
import { revisionsOf } from "./revisions.ts";
import { sceneOf } from "./scene.ts";

/** A variable as the round at position `at` read it. */
export interface Lead {
  readonly name: string;
  readonly at: number;
  readonly value: Value | undefined;
}

interface Step {
  readonly link: Link;
  readonly leads: readonly Lead[];
}

const NO_READINGS: Readings = new Map();

function leadsFrom(readings: Readings, at: number): Lead[] {
  return [...readings].map(([name, value]) => ({ name, at, value }));
}

/** Of the update that the round at `at` began with. The planner overrides modules, and those override rules. */
function originOf(history: History, at: number, name: string, focus: Value): { origin: Origin; readings: Readings } {
  const { definition, settings, compiled } = history.domain;
  const round = roundBefore(history, at);
  if (!round && history.rounds[at].startUp) {
    return { origin: { type: "initial", span: definition.variables.get(name)?.span }, readings: NO_READINGS };
  }
  if (round?.trace.plan?.actions.includes(name)) return decisionOf(history, round, round.trace.plan);
  const module = round?.trace.modules.get(name);
  if (round && module !== undefined) {
    const triggers = compiled.modules.modules.find((each) => each.name === module)?.triggers ?? ["*"];
    const read = [...(round.trace.moduleReads.get(module) ?? [])].filter((each) =>
      round.trace.state.variables.has(each),
    );
    const fired = triggersFired(triggers.map(namePattern), round);
    // A temporary variable mostly just gives the signal, so the others come first.
    const names = [...new Set([...read, ...fired])];
    const lasting = names.filter((each) => !isTemporary(each));
    const readings = latestFirst(history, round, leadingValues(lasting.length > 0 ? lasting : names, round));
    return { origin: { type: "module", module, inputs: named(readings) }, readings };
  }
  const arrived = history.rounds[at].trace.updated.get(name) as Variable<Value>;
  const traced = round ? causesOf(history, round, name, arrived, focus) : [];
  if (!round || traced.length === 0) {
    return { origin: { type: "input", from: name === settings.user ? "user" : "outside" }, readings: NO_READINGS };
  }
  const keeps = keepsOldValue(round, traced);
  const givers = traced.filter(({ cause }) => cause.gives);
  // All who add to a set have a part in it. Otherwise the likeliest cause stands for the rest.
  const followed = givers.filter(({ cause }, i) => i === 0 || cause.action === "adds");
  const kept = keeps && givers.length === 0;
  const readings = kept
    ? [[name, focus] as const]
    : (givers.length > 0 ? followed : [traced[0]]).flatMap((each) => [...each.readings]);
  return {
    origin: { type: "rules", causes: traced.map(({ cause }) => cause), keeps },
    readings: latestFirst(history, round, readings),
  };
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

function summaryStep(history: History, at: number, { name, of, span }: Summary): Step {
  const round = history.rounds[at];
  const members = new Map([...round.trace.state.variables].filter(([other]) => match(of, other)));
  const readings = latestFirst(history, round, leadingValues(members.keys(), round));
  const outcomes = summaryOf(sceneOf(history, round).network, [...members.values()]);
  const link = withoutUpdate(name, outcomes, { type: "summary", span, inputs: named(readings) });
  return { link, leads: leadsFrom(readings, at) };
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
  if (from < 0) return summary ? summaryStep(history, lead.at, summary) : unsetStep(history, lead);

  const to = lastSeen(history, name, from, lead.at);
  const variable = variableAt(history, to, name);
  const focus = lead.value ?? leadingValue(variable);
  const { origin, readings } = originOf(history, from, name, focus);
  const { turn, number: round } = history.rounds[from];
  const revisions = revisionsOf(history, name, from, to);
  const link = { variable: name, value: focus.text, outcomes: outcomesOf(variable), turn, round, origin, revisions };
  const predicted = history.rounds[from].trace.predictions.has(name) && revisions.length > 0;
  const prediction = predicted ? [{ name: name + PREDICTION, at: from - 1, value: undefined }] : [];
  return { link, leads: [...leadsFrom(readings, from - 1), ...prediction] };
}

/** The value as it is spelt in the state, where the user typed its text. */
export function valueNamed(history: History, name: string, text: string): Value {
  const { values } = variableAt(history, history.rounds.length - 1, name);
  return values.find((value) => value.text === text) ?? readValue(text);
}
