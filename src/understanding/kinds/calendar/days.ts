// Arithmetic on the Gregorian calendar. Weeks start on Monday.

/** Days since 1970-01-01. */
export type Day = number;

const DAY_MS = 86_400_000;

/** Of YYYY-MM-DD. Undefined for any other text, and for a day that does not exist. */
export function readDay(written: string | undefined): Day | undefined {
  if (!written || !/^\d{4}-\d\d-\d\d$/.test(written)) return undefined;
  return dayOf(Number(written.slice(0, 4)), Number(written.slice(5, 7)), Number(written.slice(8)));
}

export function twoDigits(number: number): string {
  return number < 10 ? `0${number}` : String(number);
}

export function writeDay(day: Day): string {
  const { year, month, date } = partsOf(day);
  return `${year}-${twoDigits(month)}-${twoDigits(date)}`;
}

/** Whether its year has four digits. */
export function isWritable(day: Day): boolean {
  return day >= monthStart(1000, 1) && day < monthStart(10_000, 1);
}

export function partsOf(day: Day): { year: number; month: number; date: number } {
  const moment = new Date(day * DAY_MS);
  return { year: moment.getUTCFullYear(), month: moment.getUTCMonth() + 1, date: moment.getUTCDate() };
}

/** From 0 for Monday. */
export function weekdayOf(day: Day): number {
  return (((day + 3) % 7) + 7) % 7;
}

/** Months outside 1 to 12 run into other years. */
export function monthStart(year: number, month: number): Day {
  return Date.UTC(year, month - 1, 1) / DAY_MS;
}

/** Undefined if there is no such day. */
export function dayOf(year: number, month: number, date: number): Day | undefined {
  const day = monthStart(year, month) + date - 1;
  return month >= 1 && month <= 12 && date >= 1 && day < monthStart(year, month + 1) ? day : undefined;
}

/** Forwards or backwards in time. */
export type Direction = 1 | -1;

/** The nearest such weekday in that direction, which may be `from` itself. */
export function seekWeekday(weekday: number, from: Day, direction: Direction): Day {
  return from + direction * ((direction * (weekday - weekdayOf(from)) + 7) % 7);
}

/** A month after 31 January is the last day of February. */
export function addMonths(day: Day, months: number): Day {
  const { year, month, date } = partsOf(day);
  return Math.min(monthStart(year, month + months) + date - 1, monthStart(year, month + months + 1) - 1);
}

/** Western Easter Sunday, by the anonymous Gregorian computus. */
export function easter(year: number): Day {
  const [golden, century, rest] = [year % 19, Math.floor(year / 100), year % 100];
  const lunar = Math.floor((century - Math.floor((century + 8) / 25) + 1) / 3);
  const moon = (19 * golden + century - Math.floor(century / 4) - lunar + 15) % 30;
  const toSunday = (32 + 2 * (century % 4) + 2 * Math.floor(rest / 4) - moon - (rest % 4)) % 7;
  return monthStart(year, 3) + 21 + moon + toSunday - 7 * Math.floor((golden + 11 * moon + 22 * toSunday) / 451);
}
