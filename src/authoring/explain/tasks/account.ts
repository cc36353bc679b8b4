// A turn of a task assistant, told without the library's steps: what was heard, how it was read, what is believed, why this move.
import { addTo } from "../../../base/lists.ts";
import { membersOf } from "../../../base/value.ts";
import { LIBRARY } from "../../../language/rules/imports.ts";
import type { Rule } from "../../../language/rules/rule.ts";
import type { Account, ChangedBelief, Link } from "../explanation.ts";
import { type History, lastUpdate, leadingValue, outcomesOf, type Round, variableAt } from "../history.ts";
import { follow, type Lead, valueNamed } from "../link.ts";
import { ruleRef } from "../references.ts";
import { differs, VISIBLE } from "../revisions.ts";
import { NOTHING_GIVEN } from "../supposition.ts";
import { heardIn } from "./heard.ts";
import { ACT, isAnswer, isInLibrary, questionOf, TASK, taskVariables } from "./library.ts";
import { movesIn } from "./moves.ts";

/** A smaller change of belief is no part of the story. */
const NOTABLE = 0.05;

function chanceAt(history: History, at: number, name: string, text: string): number {
  return outcomesOf(variableAt(history, at, name)).find(({ value }) => value === text)?.probability ?? 0;
}

/** The update that gave a slot or the task its value, past those that only showed it, kept it or set it again. */
function sourceOf(history: History, start: Lead): Link {
  for (let lead = start; ; ) {
    const { link, leads } = follow(history, lead);
    const { variable, value } = link;
    const shows = (name: string) => name === variable || (questionOf(variable) !== undefined && isAnswer(name));
    const earlier = leads.find((each) => shows(each.name) && each.value?.text === value);
    const at = lastUpdate(history, lead.at, variable);
    const [before, after] = [at - 1, at].map((position) => chanceAt(history, position, variable, value));
    if (!earlier && (at <= 0 || after > before + VISIBLE || before === 0)) return link;
    lead = earlier ?? {
      ...lead,
      at: at - 1,
      value: valueNamed(history, at, variable, value),
      given: () => NOTHING_GIVEN,
    };
  }
}

function changesIn(
  history: History,
  rounds: readonly Round[],
  names: readonly string[],
  least: number,
): ChangedBelief[] {
  const ends = [rounds[0].position - 1, rounds[rounds.length - 1].position];
  return names.flatMap((variable) => {
    const [before, after] = ends.map((at) => variableAt(history, at, variable));
    return differs(before, after, least) ? [{ variable, before: outcomesOf(before), after: outcomesOf(after) }] : [];
  });
}

/** The probability of a value at the end of each turn after its update that moved it. */
function courseOf(history: History, { turn: given = 0, variable, value }: Link): Account["since"] {
  const ends = history.rounds.filter(({ turn }, i, all) => turn >= given && all[i + 1]?.turn !== turn);
  const course = ends.map(({ position, turn }) => ({
    turn,
    probability: chanceAt(history, position, variable, value),
  }));
  return course.filter(({ probability }, i) => i > 0 && Math.abs(probability - course[i - 1].probability) >= NOTABLE);
}

function ownRulesIn(rounds: readonly Round[]): Account["rules"] {
  const sets = new Map<Rule, string[]>();
  for (const { instance, groundings } of rounds.flatMap(({ trace }) => trace.applied)) {
    if (isInLibrary(instance.rule.span)) continue;
    const outputs = groundings.values.flatMap(({ grounding }) => grounding?.output ?? []);
    const effects = outputs.flatMap(({ sure, draws }) => [sure, ...draws.flatMap((draw) => draw.effects)]);
    for (const name of effects.flatMap(({ names }) => names)) addTo(sets, instance.rule, name);
  }
  return [...sets].map(([rule, names]) => ({ rule: ruleRef(rule), sets: [...new Set(names)] }));
}

/** For the chain that begins at `start`. Whoever asks about one of the library's private variables wants its steps. */
export function accountOf(history: History, start: Lead, links: readonly Link[]): Account | undefined {
  const { definition, settings } = history.domain;
  const { name } = start;
  const beliefs = taskVariables(definition);
  if (beliefs.length === 0 || name.startsWith(LIBRARY)) return undefined;
  const isBelief = name === TASK || questionOf(name) !== undefined;
  const isMove = name === settings.system || links[0].origin.type === "decision";
  const heard = links.find(({ variable }) => variable === settings.user);
  const source = isBelief ? sourceOf(history, start) : isMove ? links[0] : heard;
  const rounds = history.rounds.filter(({ turn }) => turn === source?.turn);
  if (rounds.length === 0 || !source) return undefined;

  const [{ turn }] = rounds;
  const value = start.value ?? leadingValue(variableAt(history, start.at, name));
  const members = membersOf(value).map(({ text }) => text);
  const decided = isMove ? rounds.filter(({ trace }) => trace.plan?.actions.includes(ACT)) : [];
  return {
    turn,
    heard: heardIn(rounds, name, members),
    believed: isBelief
      ? changesIn(history, rounds, [name], VISIBLE)
      : changesIn(history, rounds, isMove ? beliefs : [], NOTABLE),
    since: isBelief ? courseOf(history, source) : [],
    rules: ownRulesIn(rounds),
    decisions: decided.flatMap((round) => (round.trace.plan ? [movesIn(history, round, round.trace.plan)] : [])),
  };
}
