import {
  chained,
  type Link,
  likeliest,
  mentionsOf,
  type Outcome,
  type Parsed,
  type Resolved,
  written,
} from "../grammar/phrase.ts";
import type { Mention, Situation } from "../kind.ts";
import { surely, type When } from "./dates.ts";
import { type Day, isWritable, monthStart, partsOf, readDay, writeDay } from "./days.ts";
import type { Frame } from "./periods.ts";

function canLend({ names }: When, { lacks }: When): boolean {
  return lacks !== undefined && (names === lacks.cycle || (names === "year" && lacks.cycle === "month"));
}

/** The 3rd in "3rd to 5th of March", and the 6th in "the 6th or 5th of March". */
function borrowed({ lacks }: When, link: Link, later: Day, { today }: Frame): Outcome {
  const before = lacks?.seek(later, -1);
  if (before === undefined || link === "range") return surely(before);
  const isNear = later - before <= 7 || partsOf(before).month === partsOf(later).month;
  return surely(isNear && (before >= today || later < today) ? before : lacks?.seek(later, 1));
}

/** Each date is the topic of the next. A bare number is a date only if one was asked for, or it is linked to one. */
export function findDates(parsed: Parsed, situation: Situation): Mention[] {
  const edges = parsed.wholes<When>("date");
  const today = edges.length > 0 ? readDay(situation.today) : undefined;
  if (today === undefined) return [];
  const linkAfter = (i: number) => {
    const [left, right] = [edges[i], edges[i + 1]];
    return left && right && (left.meaning.standing !== "bare" || right.meaning.standing !== "bare")
      ? parsed.link(left, right)
      : undefined;
  };
  const resolved: Resolved[] = [];
  let frame: Frame = { today, topic: readDay(situation.topic) };
  let previous: Day | undefined;
  for (const [i, edge] of edges.entries()) {
    const date = edge.meaning;
    const [before, after] = [linkAfter(i - 1), linkAfter(i)];
    const borrows = after && canLend(edges[i + 1].meaning, date);
    const lent = before && canLend(edges[i - 1].meaning, date);
    if (date.standing === "bare" && !situation.isExpected && !borrows && !lent) continue;
    let outcome: Outcome;
    const year = after && date.lacks?.cycle === "year" ? edges[i + 1].meaning.year?.(frame) : undefined;
    if (year) outcome = surely(date.lacks?.seek(monthStart(year, 1), 1));
    else if (borrows)
      outcome = chained(edges[i + 1].meaning.resolve(frame), (day) => borrowed(date, after, day, frame));
    else if (before === "range" && previous !== undefined && date.lacks && (lent || date.lacks.cycle !== "year")) {
      outcome = surely(date.lacks.seek(previous + (date.lacks.cycle === "week" ? 1 : 0), 1));
    } else outcome = date.resolve(frame);
    outcome = chained(outcome, (day) => surely(isWritable(day) ? day : undefined));
    const linked = date.standing === "bare" && (borrows || lent) ? "day-of-month" : undefined;
    const form = after === "range" ? "range-start" : before === "range" ? "range-end" : linked;
    resolved.push({ edge, outcome: written(outcome, writeDay), form });
    previous = likeliest(outcome);
    if (previous !== undefined && (date.standing !== "bare" || linked)) frame = { today, topic: previous };
  }
  return mentionsOf(parsed.speech, resolved);
}
