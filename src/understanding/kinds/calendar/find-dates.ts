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
import type { Edge } from "../grammar/site.ts";
import type { Mention, Situation } from "../kind.ts";
import { noDate, surely, type When } from "./dates.ts";
import { type Day, isWritable, monthStart, partsOf, readDay, writeDay } from "./days.ts";
import type { Frame } from "./periods.ts";

function canLend({ names }: When, { missing }: When): boolean {
  return missing !== undefined && (names === missing.cycle || (names === "year" && missing.cycle === "month"));
}

/** The 3rd in "3rd to 5th of March", and the 6th in "the 6th or 5th of March". */
function borrowed({ missing }: When, link: Link, later: Day, { today }: Frame): Outcome {
  const before = missing?.seek(later, -1);
  if (before === undefined || link === "range") return surely(before);
  const isNear = later - before <= 7 || partsOf(before).month === partsOf(later).month;
  return surely(isNear && (before >= today || later < today) ? before : missing?.seek(later, 1));
}

/** "Christmas in two years" is neither Christmas nor two years from now. */
function withPartsJoined(parsed: Parsed, edges: readonly Edge<When>[]): Edge<When>[] {
  const joined: Edge<When>[] = [];
  for (const edge of edges) {
    const last = joined.at(-1);
    const areDates = last && last.meaning.standing !== "bare" && edge.meaning.standing !== "bare";
    if (areDates && parsed.link(last, edge) === "part") {
      joined[joined.length - 1] = { category: "date", start: last.start, end: edge.end, meaning: noDate("vague") };
    } else joined.push(edge);
  }
  return joined;
}

/** A date that is linked to another, and how. */
interface Neighbour {
  readonly link: Link;
  readonly date: When;
}

function neighbourOf(
  parsed: Parsed,
  left: Edge<When>,
  right: Edge<When>,
  other: Edge<When> | undefined,
): Neighbour | undefined {
  if (!other || (left.meaning.standing === "bare" && right.meaning.standing === "bare")) return undefined;
  const link = parsed.link(left, right);
  return link && link !== "part" ? { link, date: other.meaning } : undefined;
}

/** What a date leaves open comes from the one after it, or from the start of its range. */
function resolveBetween(
  date: When,
  before: Neighbour | undefined,
  after: Neighbour | undefined,
  frame: Frame,
): Outcome {
  const { missing } = date;
  if (!missing) return date.resolve(frame);
  const year = missing.cycle === "year" ? after?.date.year?.(frame) : undefined;
  if (year) return surely(missing.seek(monthStart(year, 1), 1));
  if (after && canLend(after.date, date))
    return chained(after.date.resolve(frame), (day) => borrowed(date, after.link, day, frame));
  const endsRange = before?.link === "range" && (missing.cycle !== "year" || canLend(before.date, date));
  if (!endsRange || frame.topic === undefined) return date.resolve(frame);
  return surely(missing.seek(frame.topic + (missing.cycle === "week" ? 1 : 0), 1));
}

/** Each date is the topic of the next. A bare number is a date if it is linked to one, or none else answers the question. */
export function findDates(parsed: Parsed, situation: Situation): Mention[] {
  const edges = withPartsJoined(parsed, parsed.maximal<When>("date"));
  const today = edges.length > 0 ? readDay(situation.today) : undefined;
  if (today === undefined) return [];
  const takesBare = situation.isExpected && edges.every(({ meaning }) => meaning.standing === "bare");
  const resolved: Resolved[] = [];
  const ignoresWeekday = situation.question?.attributes.weekday === "ignored";
  let frame: Frame = { today, topic: readDay(situation.topic), ignoresWeekday };
  for (const [i, edge] of edges.entries()) {
    const date = edge.meaning;
    const before = neighbourOf(parsed, edges[i - 1], edge, edges[i - 1]);
    const after = neighbourOf(parsed, edge, edges[i + 1], edges[i + 1]);
    const isBare = date.standing === "bare" && ![before, after].some((other) => other && canLend(other.date, date));
    if (isBare && !takesBare) continue;
    const outcome = chained(resolveBetween(date, before, after, frame), (day) =>
      surely(isWritable(day) ? day : undefined),
    );
    const own = date.standing === "bare" && !isBare ? "day-of-month" : date.form;
    const form = after?.link === "range" ? "range-start" : before?.link === "range" ? "range-end" : own;
    resolved.push({ edge, outcome: written(outcome, writeDay), form });
    if (!isBare) frame = { ...frame, topic: likeliest(outcome) ?? frame.topic };
  }
  return mentionsOf(parsed.speech, resolved);
}
