// The meanings that a language's rules give to dates. Each is resolved later, when today and the topic are known.
import { chained, either, type Outcome, type Phrase, type Problem } from "../grammar/phrase.ts";
import type { Length } from "../quantities/lengths.ts";
import { addMonths, type Day, type Direction, dayOf, partsOf, seekWeekday, weekdayOf } from "./days.ts";
import { type Cycle, daysAround, type Frame, monthDays, nthDay, type Period, type Pick, type Year } from "./periods.ts";

export interface When extends Phrase {
  resolve(frame: Frame): Outcome;
  /** The unit that it leaves open, as "the 5th" does the month. `seek` finds its nearest occurrence from a day. */
  readonly missing?: { readonly cycle: Cycle; seek(from: Day, direction: Direction): Day | undefined };
  /** The unit that it states, which a linked date can borrow. A year implies a month. */
  readonly names?: Cycle;
  /** A year that it passes to the date before it, as the end of "March 3 to 5, 2028" does. */
  readonly year?: Year;
}

/** A day that comes once a year. */
export interface Yearly {
  readonly form: string;
  dayIn(year: number): Day | undefined;
}

export function surely(day: Day | undefined, problem: Problem = "impossible"): Outcome {
  return day === undefined ? problem : [[day, 1]];
}

export function noDate(problem: Problem, form = "period"): When {
  return { form, resolve: () => problem };
}

export function fromToday(days: number): When {
  return { form: days < 0 ? "past" : "named-day", resolve: ({ today }) => surely(today + days) };
}

export const TODAY: When = fromToday(0);

export const TOPIC: When = { form: "offset", resolve: ({ topic }) => surely(topic, "vague") };

export function inMonth(month: number, pick: Pick, form: string): Yearly {
  return { form, dayIn: (year) => (month >= 1 && month <= 12 ? pick(monthDays(year, month)) : undefined) };
}

/** 29 February can be eight years away. */
function seekIn(dayAt: (steps: number) => Day | undefined, from: Day, direction: Direction): Day | undefined {
  for (let step = 0; step <= 8; step++) {
    const day = dayAt(direction * step);
    if (day !== undefined && direction * (day - from) >= 0) return day;
  }
  return undefined;
}

/**
 * The first such day from today on. With a `skip` of 1 it is the first after today, and with -1 the last before today.
 */
export function nextYearly({ dayIn, form }: Yearly, skip: -1 | 0 | 1 = 0): When {
  const seek = (from: Day, direction: Direction) =>
    seekIn((steps) => dayIn(partsOf(from).year + steps), from, direction);
  const resolve = ({ today }: Frame) => surely(seek(today + skip, skip || 1));
  return { form, resolve, names: "month", missing: skip ? undefined : { cycle: "year", seek } };
}

export function inYear({ dayIn, form }: Yearly, year: Year): When {
  return { form, names: "year", resolve: (frame) => surely(dayIn(year(frame))) };
}

export function inPeriod(pick: Pick, { cycle, days }: Period, form: string): When {
  const resolve = (frame: Frame) => {
    const found = days(frame);
    return found ? surely(pick(found)) : "vague";
  };
  return { form, resolve, names: cycle };
}

/** "The 6th" is in the topic's month, unless that is past or three weeks before the topic. */
export function dayOfMonth(date: number, standing?: When["standing"], weight?: number): When {
  const pick = nthDay(date);
  const seek = (from: Day, direction: Direction) =>
    seekIn((steps) => pick(daysAround(from, "month", steps)), from, direction);
  const resolve = ({ today, topic = today }: Frame) => {
    const from = topic - Math.min(20, partsOf(topic).date - 1);
    return surely(seek(topic < today ? today : Math.max(today, from), 1));
  };
  return {
    form: standing === "bare" ? "bare-day" : "day-of-month",
    standing,
    weight,
    resolve,
    missing: { cycle: "month", seek },
  };
}

/** Rival readings of the same words, such as the two orders of 3/9. One that does not exist gives way. */
export function rivals(likelier: When, probability: number, other: When): When {
  const resolve = (frame: Frame) => {
    const [first, second] = [likelier.resolve(frame), other.resolve(frame)];
    if (typeof first === "string" || typeof second === "string") return typeof first === "string" ? second : first;
    return chained(either(0, probability, 1), (which) => (which ? second : first));
  };
  return { ...likelier, resolve, missing: undefined };
}

/** A date in three numbers. */
export function numericDate(year: Year, month: number, date: number): When {
  return inYear({ form: "numeric", dayIn: (number) => dayOf(number, month, date) }, year);
}

export function shifted({ resolve }: When, { months, days, seconds, isRough }: Length, direction: Direction): When {
  if (isRough || seconds !== 0 || !Number.isInteger(days) || !Number.isInteger(months))
    return noDate("vague", "offset");
  const shift = (day: Day) => surely(addMonths(day, direction * months) + direction * days);
  return { form: "offset", resolve: (frame) => chained(resolve(frame), shift) };
}

/** "The second Friday after" a date, or before it if `nth` is negative. */
export function weekdayFrom({ resolve }: When, weekday: number, nth: number): When {
  const direction = nth < 0 ? -1 : 1;
  const seek = (day: Day) => surely(seekWeekday(weekday, day + direction, direction) + 7 * (nth - direction));
  return { form: "offset", resolve: (frame) => chained(resolve(frame), seek) };
}

export function weekdayNearest({ resolve }: When, weekday: number): When {
  return {
    form: "offset",
    resolve: (frame) => chained(resolve(frame), (day) => surely(seekWeekday(weekday, day - 3, 1))),
  };
}

/** The readings of `date` that pass a test. If none does, the date contradicts itself. */
function narrowed(date: When, test: (day: Day, frame: Frame) => boolean): When {
  const resolve = (frame: Frame): Outcome => {
    for (const each of frame.topic === undefined ? [frame] : [frame, { today: frame.today, topic: undefined }]) {
      const outcome = date.resolve(each);
      if (typeof outcome === "string") return outcome;
      const kept = outcome.filter(([day]) => test(day, each));
      const total = kept.reduce((sum, [, probability]) => sum + probability, 0);
      if (kept.length > 0) return kept.map(([day, probability]) => [day, probability / total]);
    }
    // "Thursday 31 December", said in January, has just been.
    const past = date.missing?.cycle === "year" ? date.missing.seek(frame.today, -1) : undefined;
    return past !== undefined && frame.today - past < 90 && test(past, frame) ? [[past, 0.8]] : "impossible";
  };
  return { form: date.form, names: date.names, resolve };
}

/** "Friday the 8th". */
export function onWeekday(date: When, weekday: number): When {
  const agreeing = narrowed(date, (day) => weekdayOf(day) === weekday);
  return date.names
    ? { ...agreeing, resolve: (frame) => (frame.ignoresWeekday ? date : agreeing).resolve(frame) }
    : agreeing;
}

/** "Tomorrow, the 8th". */
export function sameDay(date: When, other: When): When {
  return narrowed(date, (day, frame) => {
    const outcome = other.resolve(frame);
    return typeof outcome === "string" || outcome.some(([each]) => each === day);
  });
}
