// Lengths of time. Months, days and seconds are kept apart, since none is a fixed number of another.
import type { Phrase } from "../grammar/phrase.ts";

export interface Length {
  readonly months: number;
  readonly days: number;
  readonly seconds: number;
  /** It has no exact size: "a few days". */
  readonly isRough?: boolean;
}

export type Duration = Length & Phrase;

const length = (months: number, days: number, seconds: number): Length => ({ months, days, seconds });

export const UNITS = {
  second: length(0, 0, 1),
  minute: length(0, 0, 60),
  hour: length(0, 0, 3600),
  day: length(0, 1, 0),
  week: length(0, 7, 0),
  month: length(1, 0, 0),
  year: length(12, 0, 0),
} as const;

/** An unknown count gives a rough length. */
export function repeated({ months, days, seconds, isRough }: Length, count: number | undefined): Length {
  const times = count ?? 1;
  return {
    months: months * times,
    days: days * times,
    seconds: seconds * times,
    isRough: isRough || count === undefined,
  };
}

const roughSize = ({ months, days, seconds }: Length): number => (months * 30 + days) * 86_400 + seconds;

/** "An hour and ten minutes". Undefined unless the second is the smaller. */
export function followedBy(first: Length, second: Length): Length | undefined {
  if (roughSize(second) >= roughSize(first)) return undefined;
  const sum = length(first.months + second.months, first.days + second.days, first.seconds + second.seconds);
  return { ...sum, isRough: first.isRough || second.isRough };
}

/** The length in years, months, days, hours, minutes and seconds. Undefined if it has no exact size. */
export function fieldsOf({ months, days, seconds, isRough }: Length): number[] | undefined {
  const clock = Math.round(seconds + (days % 1) * 86_400);
  if (isRough || !Number.isInteger(months) || !Number.isSafeInteger(Math.round(roughSize({ months, days, seconds }))))
    return undefined;
  return [months / 12, months % 12, days, clock / 3600, (clock % 3600) / 60, clock % 60].map(Math.floor);
}

/** In ISO 8601, as P3D or PT1H30M. */
export function writeLength(fields: readonly number[]): string {
  const parts = fields.map((count, i) => (count > 0 ? count + "YMDHMS"[i] : ""));
  const [date, time] = [parts.slice(0, 3).join(""), parts.slice(3).join("")];
  return time || !date ? `P${date}T${time || "0S"}` : `P${date}`;
}

export function readLength(written: string): number[] | undefined {
  const match = /^P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?$/.exec(written);
  return match?.slice(1).map((count) => Number(count ?? 0));
}
