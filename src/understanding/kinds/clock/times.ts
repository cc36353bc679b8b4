// The meanings that a language's rules give to times of day.
import { twoDigits } from "../calendar/days.ts";
import type { Phrase, Problem } from "../grammar/phrase.ts";
import type { Length } from "../quantities/lengths.ts";

export const DAY = 1440;
export const HALF_DAY = 720;

export type Bound = "before" | "after";

export interface Clock extends Phrase {
  /** Since midnight. */
  readonly minutes: number;
  /** It may as well be twelve hours later. */
  readonly isAmbiguous: boolean;
  /** It was written as on a 24-hour clock, like "06:30". */
  readonly isPadded?: boolean;
  /** It was written in digits, in a language that mostly writes by the 24-hour clock. */
  readonly isLiteral?: boolean;
  /** `minutes` counts from the time that is being talked of: "an hour later". */
  readonly isFromTopic?: boolean;
  readonly bound?: Bound;
  readonly problem?: Problem;
}

/** A part of the day, as the first of the twelve hours that it can mean. "At night" is 17, for 17:00 to 05:00. */
export type DayPart = number;

export const modulo = (number: number, base: number): number => ((number % base) + base) % base;

export function noTime(problem: Problem, form: string): Clock {
  return { form, minutes: 0, isAmbiguous: false, problem };
}

/** As read from a clock's face, where the hours from 1 to 12 come twice a day. */
export function onFace(hour: number, minutes: number, isPadded = false): Clock {
  if (hour > 24 || minutes > 59) return noTime("impossible", "clock");
  return { form: "clock", minutes: (hour * 60 + minutes) % DAY, isAmbiguous: hour >= 1 && hour <= 12, isPadded };
}

/** The same time, said in another way. */
export function saidAs(clock: Clock, form: string, standing?: Phrase["standing"], weight?: number): Clock {
  const { minutes, isAmbiguous, isPadded, isLiteral, problem } = clock;
  return { form, standing, weight, minutes, isAmbiguous, isPadded, isLiteral, problem };
}

/** Of a time and the one twelve hours from it, the first from the minute `start` on. */
export function firstFrom(start: number, minutes: number): number {
  return modulo(start + modulo(minutes - start, HALF_DAY), DAY);
}

/** "Seven in the evening". "19:00 in the morning" contradicts itself. */
export function during(clock: Clock, part: DayPart): Clock {
  const minutes = firstFrom(part * 60, clock.minutes);
  if (clock.problem) return noTime(clock.problem, "clock");
  if (!clock.isAmbiguous && minutes !== clock.minutes) return noTime("impossible", "clock");
  return { form: "clock", minutes, isAmbiguous: false };
}

/** "Ten past" a time, or "ten to" it. */
export function moved(clock: Clock, minutes: number): Clock {
  return { ...clock, form: "clock", standing: undefined, weight: undefined, minutes: clock.minutes + minutes };
}

export function movedBy(
  clock: Clock,
  { months, days, seconds, isRough }: Length,
  direction: 1 | -1,
): Clock | undefined {
  if (months !== 0 || days !== 0) return undefined;
  if (isRough || seconds % 60 !== 0) return noTime("vague", "offset");
  return { ...moved(clock, (direction * seconds) / 60), form: "offset" };
}

export function bounded(clock: Clock, bound: Bound): Clock | undefined {
  return clock.bound ? undefined : { ...clock, bound, form: "bound", standing: undefined };
}

export function writeTime(minutes: number, bound?: Bound): string {
  const time = `${twoDigits(Math.floor(modulo(minutes, DAY) / 60))}:${twoDigits(modulo(minutes, 60))}`;
  return bound ? `${bound} ${time}` : time;
}

/** Of HH:MM, which may follow a bound. */
export function readTime(written: string | undefined): { minutes: number; bound: Bound | undefined } | undefined {
  const match = written ? /^(?:(before|after) )?([01]\d|2[0-3]):([0-5]\d)$/.exec(written) : null;
  return match
    ? { minutes: Number(match[2]) * 60 + Number(match[3]), bound: match[1] as Bound | undefined }
    : undefined;
}
