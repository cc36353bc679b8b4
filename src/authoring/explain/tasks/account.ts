// A turn of a task assistant, told without the library's steps: what was heard, how it was read, what is believed, why this move.
import { addTo } from "../../../base/lists.ts";
import { membersOf } from "../../../base/value.ts";
import { LIBRARY } from "../../../language/rules/imports.ts";
import type { Rule } from "../../../language/rules/rule.ts";
import { NOTHING_GIVEN } from "../assumptions.ts";
import type { Account, ChangedBelief, Link } from "../explanation.ts";
import { type History, lastUpdate, leadingValue, outcomesOf, type Round, variableAt } from "../history.ts";
import { follow, type Lead } from "../link.ts";
import { ruleRef } from "../references.ts";
import { differs, VISIBLE } from "../revisions.ts";
import { heardIn } from "./heard.ts";
import { ACT, isAnswer, isInLibrary, questionOf, TASK, taskVariables } from "./library.ts";
import { movesIn } from "./moves.ts";

/** A smaller change of belief is not reported. */
const NOTABLE = 0.05;

function chanceAt(history: History, at: number, name: string, text: string): number {
  return outcomesOf(variableAt(history, at, name)).find(({ value }) => value === text)?.probability ?? 0;
}

/** The same lead, before the latest updates that made its value no likelier. */
function pastRepeats(history: History, lead: Lead): Lead {
  const { name, value } = lead;
  const chanceIn = (at: number) => chanceAt(history, at, name, value?.text ?? "");
  let { at } = lead;
  for (let update = lastUpdate(history, at, name); update > 0; update = lastUpdate(history, at, name)) {
    if (chanceIn(update - 1) === 0 || chanceIn(update) > chanceIn(update - 1) + VISIBLE) break;
    at = update - 1;
  }
  return at === lead.at ? lead : { ...lead, at, given: () => NOTHING_GIVEN };
}

/** The update that gave a slot or the task its value, past those that only showed it, kept it or set it again. */
function sourceOf(history: History, start: Lead): Link {
  for (let lead = start; ; ) {
    // Two tasks may show the same value in one slot, so only their own answers tell whose it is.
    const isSlot = questionOf(lead.name) !== undefined;
    const { link, leads } = follow(history, isSlot ? lead : pastRepeats(history, lead));
    const earlier = leads.find(
      ({ name, value }) => (isSlot ? isAnswer(name) : name === link.variable) && value?.text === link.value,
    );
    if (!earlier) return link;
    lead = earlier;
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
  const value = start.value ?? leadingValue(variableAt(history, start.at, name));
  const source = isBelief ? sourceOf(history, { ...start, value }) : isMove ? links[0] : heard;
  const rounds = history.rounds.filter(({ turn }) => turn === source?.turn);
  if (rounds.length === 0 || !source) return undefined;

  const [{ turn }] = rounds;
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
