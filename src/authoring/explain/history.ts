import { NONE, type Value } from "../../base/value.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { Outcome } from "../../engine/dialogue/module.ts";
import { ABSENT } from "../../engine/dialogue/queries.ts";
import type { Variable } from "../../engine/network/variable.ts";
import type { RoundTrace } from "../../engine/runtime/trace.ts";

export interface Round {
  /** Its index in `History.rounds`. */
  readonly position: number;
  readonly turn: number;
  /** From 1 in each turn. */
  readonly number: number;
  readonly startUp: boolean;
  readonly trace: RoundTrace;
}

/** A dialogue from its start-up, or from the oldest turn that is kept, to the end of the turn that is explained. */
export interface History {
  readonly domain: Domain;
  readonly turn: number;
  readonly rounds: readonly Round[];
}

/** The position of that round of the explained turn, or of the last round if there is no such round. */
export function positionOf({ rounds, turn }: History, round: number | undefined): number {
  const found = rounds.findLast((each) => each.turn === turn && each.number === round);
  return found?.position ?? rounds.length - 1;
}

/** The variable as the rules of the round at position `at` read it. */
export function variableAt({ rounds }: History, at: number, name: string): Variable<Value> {
  return rounds[at]?.trace.state.variables.get(name) ?? ABSENT;
}

const FOUND = new WeakMap<readonly Round[], Map<string, number>>();

/** The last position up to `at` that `accepts`, or -1. Many causes ask the same `question`, so answers are kept. */
function lastRound({ rounds }: History, at: number, question: string, accepts: (position: number) => boolean): number {
  const known = FOUND.get(rounds) ?? new Map<string, number>();
  let position = known.get(`${at} ${question}`) ?? at;
  while (position >= 0 && !accepts(position)) position--;
  FOUND.set(rounds, known.set(`${at} ${question}`, position));
  return position;
}

/** The position of the last round up to `at` that began with an update of the variable, or -1. */
export function lastUpdate(history: History, at: number, name: string): number {
  return lastRound(history, at, `update ${name}`, (position) => history.rounds[position].trace.updated.has(name));
}

/** Like `lastUpdate`, but only for an input, a decision, or an update that changed the leading value. */
export function lastChange(history: History, at: number, name: string): number {
  const valueAt = (position: number) => leadingValue(variableAt(history, position, name)).key;
  return lastRound(history, at, `news ${name}`, (position) => {
    if (!history.rounds[position].trace.updated.has(name)) return false;
    const before = roundBefore(history, position);
    return !before || before.trace.plan?.actions.includes(name) || valueAt(position) !== valueAt(position - 1);
  });
}

/** The round of the same turn whose rules, modules and planner made the updates that this one began with. */
export function roundBefore({ rounds }: History, at: number): Round | undefined {
  return rounds[at].number > 1 ? rounds[at - 1] : undefined;
}

/** Start-up also announces the parameters, which triggers models like any update. */
export function namesUpdated({ trace, startUp, number }: Round): string[] {
  return [...trace.updated.keys(), ...(startUp && number === 1 ? trace.state.parameters.keys() : [])];
}

export function likeliestFirst<T extends { readonly probability: number }>(items: Iterable<T>): T[] {
  return [...items].sort((a, b) => b.probability - a.probability);
}

export function outcomesOf(variable: Variable<Value>): Outcome[] {
  return likeliestFirst(variable.outcomes().map(([{ text }, probability]) => ({ value: text, probability })));
}

/** The value that is worth explaining: None only if there is no other. */
export function leadingValue(variable: Variable<Value>): Value {
  const real = variable.outcomes().filter(([value]) => value !== NONE);
  return real.sort((a, b) => b[1] - a[1])[0]?.[0] ?? NONE;
}
