// Weeks, months and years, and the ways to pick a day in one.
import { type Day, monthStart, partsOf, seekWeekday, weekdayOf } from "./days.ts";

/** What the meaning of a date depends on. */
export interface Frame {
  readonly today: Day;
  /** The day that is being talked of. */
  readonly topic: Day | undefined;
  /** Whether to ignore a weekday that contradicts a date with a named month. */
  readonly ignoresWeekday?: boolean;
}

export type Cycle = "week" | "month" | "year";

export type Days = readonly [first: Day, last: Day];

export interface Period {
  readonly cycle: Cycle;
  /** Undefined if its days cannot be told. */
  days(frame: Frame): Days | undefined;
}

/** Undefined if the days include no such day. */
export type Pick = (days: Days) => Day | undefined;

export type Year = (frame: Frame) => number;

export function monthDays(year: number, month: number): Days {
  return [monthStart(year, month), monthStart(year, month + 1) - 1];
}

/** The week, month or year that is `steps` after the one that `day` is in. */
export function daysAround(day: Day, cycle: Cycle, steps = 0): Days {
  const monday = day - weekdayOf(day) + 7 * steps;
  if (cycle === "week") return [monday, monday + 6];
  const { year, month } = partsOf(day);
  if (cycle === "month") return monthDays(year, month + steps);
  return [monthStart(year + steps, 1), monthStart(year + steps + 1, 1) - 1];
}

/** "Next week" counts from today, and "the week after" from the topic. */
export function periodFrom(origin: (frame: Frame) => Day | undefined, cycle: Cycle, steps: number): Period {
  return {
    cycle,
    days(frame) {
      const day = origin(frame);
      return day === undefined ? undefined : daysAround(day, cycle, steps);
    },
  };
}

export function monthIn(month: number, year: Year): Period {
  return { cycle: "month", days: (frame) => monthDays(year(frame), month) };
}

export function wholeYear(year: Year): Period {
  return periodFrom((frame) => monthStart(year(frame), 1), "year", 0);
}

export function yearFromNow(steps: number): Year {
  return ({ today }) => partsOf(today).year + steps;
}

/** Two digits name a year at most twenty years ahead. */
export function yearWritten(number: number): Year {
  return ({ today }) => {
    const latest = partsOf(today).year + 20;
    return number >= 100 ? number : latest - ((latest - number) % 100);
  };
}

function within(day: Day, [first, last]: Days): Day | undefined {
  return day >= first && day <= last ? day : undefined;
}

/** -1 is the last. */
export function nthDay(nth: number): Pick {
  return (days) => within(nth < 0 ? days[1] + nth + 1 : days[0] + nth - 1, days);
}

export function nthWeekday(nth: number, weekday: number): Pick {
  const direction = nth < 0 ? -1 : 1;
  return (days) => within(seekWeekday(weekday, days[nth < 0 ? 1 : 0], direction) + 7 * (nth - direction), days);
}
