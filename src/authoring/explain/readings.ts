import { NONE, type Value } from "../../base/value.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import type { CacheNode } from "../../engine/grounding/cache.ts";
import type { Firing } from "../../engine/grounding/firing.ts";
import { valuesRead } from "../../engine/grounding/values-read.ts";
import { match } from "../../language/patterns/match.ts";
import type { Pattern } from "../../language/patterns/pattern.ts";
import type { Model } from "../../language/rules/rule.ts";
import { outlineOf, usesInCondition, usesInEffects } from "../../language/rules/usage.ts";
import type { Assumptions } from "./assumptions.ts";
import type { Named, Origin } from "./explanation.ts";
import { type History, lastChange, namesUpdated, type Round } from "./history.ts";

/** Variables, with the values that something read. */
export type Readings = ReadonlyMap<string, Value>;

/** Where an update came from, and what the chain goes on with. */
export interface Sourced {
  readonly origin: Origin;
  readonly readings: Readings;
}

export function named(readings: Iterable<readonly [string, Value]>): Named[] {
  return [...readings].map(([name, { text }]) => ({ name, value: text }));
}

const isEmpty = (value: Value): boolean => value === NONE || (value.kind === "set" && value.members.length === 0);

/** Sorts by latest change, with empty values last. Of two values of one variable, the first stays. */
export function latestFirst(history: History, round: Round, readings: Iterable<readonly [string, Value]>): Readings {
  const dateOf = (name: string, value: Value) => (isEmpty(value) ? -1 : lastChange(history, round.position, name));
  const all = [...readings].map(([name, value]) => ({ name, value, at: dateOf(name, value) }));
  const sorted = new Map<string, Value>();
  for (const { name, value } of all.sort((a, b) => b.at - a.at)) if (!sorted.has(name)) sorted.set(name, value);
  return sorted;
}

export function triggersFired(triggers: readonly Pattern[], round: Round): string[] {
  return namesUpdated(round).filter((name) => triggers.some((trigger) => match(trigger, name)));
}

export function leadingValues(names: Iterable<string>, { trace }: Round, assumptions: Assumptions): Readings {
  const values = new Map<string, Value>();
  for (const name of names) {
    const variable = trace.state.variables.get(name);
    if (!trace.state.parameters.has(name)) values.set(name, variable ? assumptions.leading(variable) : NONE);
  }
  return values;
}

/** What the case that held has read. A case that reads nothing held because of what the cases before it read. */
export function readingsOf(
  leaf: CacheNode,
  firing: Firing | undefined,
  round: Round,
  assumptions: Assumptions,
): Readings {
  const all = valuesRead(leaf, round.trace.state.variables, (variable) => assumptions.chances(variable));
  const source = firing?.case.source;
  const uses = source ? [...usesInCondition(source.condition), ...usesInEffects(source)] : [];
  const outlines = [...new Set(uses.map(({ name }) => outlineOf(name)))];
  const own = [...all].filter(([name]) => outlines.some((outline) => matchesWildcard(outline, name)));
  return own.length > 0 ? new Map(own) : all;
}

/**
 * Those of a rule's readings that can be so under the assumptions: a `<likeliest>` gives the same value in every state,
 * also where the variable has another. A rule that reads nothing ran because of its trigger.
 */
export function possibleReadings(
  readings: Readings,
  { triggers }: Model,
  round: Round,
  assumptions: Assumptions,
): Readings {
  if (readings.size === 0) return leadingValues(triggersFired(triggers, round), round, assumptions);
  const isPossible = ([name, { key }]: readonly [string, Value]) => {
    const variable = round.trace.state.variables.get(name);
    return (
      !variable || variable.isCertain || [...assumptions.chances(variable).keys()].some((each) => each.key === key)
    );
  };
  return new Map([...readings].filter(isPossible));
}
