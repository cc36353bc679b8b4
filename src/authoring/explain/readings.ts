import { NONE, type Value } from "../../base/value.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import type { Firing } from "../../engine/grounding/firing.ts";
import type { Question } from "../../engine/grounding/memory.ts";
import { match } from "../../language/patterns/match.ts";
import type { Pattern } from "../../language/patterns/pattern.ts";
import type { Model } from "../../language/rules/rule.ts";
import { outlineOf, usesInCondition, usesInEffects } from "../../language/rules/usage.ts";
import type { Named } from "./explanation.ts";
import { type History, lastNews, leadingValue, namesUpdated, type Round } from "./history.ts";

/** Variables, with the values that something read. */
export type Readings = ReadonlyMap<string, Value>;

export function named(readings: Iterable<readonly [string, Value]>): Named[] {
  return [...readings].map(([name, { text }]) => ({ name, value: text }));
}

/** Of two values of one variable, the first stays. */
export function latestFirst(history: History, round: Round, readings: Iterable<readonly [string, Value]>): Readings {
  const all = [...readings].map(([name, value]) => ({ name, value, at: lastNews(history, round.position, name) }));
  const sorted = new Map<string, Value>();
  for (const { name, value } of all.sort((a, b) => b.at - a.at)) if (!sorted.has(name)) sorted.set(name, value);
  return sorted;
}

export function triggersFired(triggers: readonly Pattern[], round: Round): string[] {
  return namesUpdated(round).filter((name) => triggers.some((trigger) => match(trigger, name)));
}

export function leadingValues(names: Iterable<string>, { trace }: Round): Readings {
  const values = new Map<string, Value>();
  for (const name of names) {
    const variable = trace.state.variables.get(name);
    if (!trace.state.parameters.has(name)) values.set(name, variable ? leadingValue(variable) : NONE);
  }
  return values;
}

/**
 * What the case that held has read. A case that reads nothing held because of what the cases before it read, and a
 * rule that reads nothing ran because of its trigger.
 */
export function readingsOf({ case: { source } }: Firing, leaf: Question, model: Model, round: Round): Readings {
  const all = leaf.inputs();
  const uses = [...usesInCondition(source.condition), ...usesInEffects(source)];
  const outlines = [...new Set(uses.map(({ name }) => outlineOf(name)))];
  const own = [...all].filter(([name]) => outlines.some((outline) => matchesWildcard(outline, name)));
  if (own.length > 0) return new Map(own);
  return all.size > 0 ? all : leadingValues(triggersFired(model.triggers, round), round);
}
