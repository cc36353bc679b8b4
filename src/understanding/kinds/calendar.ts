/** Days since 1970-01-01. */
export type Day = number;

const DAY_MS = 86_400_000;

export function parseDay(iso: string): Day {
  return Date.parse(iso) / DAY_MS;
}

export function partsOf(day: Day): { year: number; month: number; date: number } {
  const moment = new Date(day * DAY_MS);
  return { year: moment.getUTCFullYear(), month: moment.getUTCMonth() + 1, date: moment.getUTCDate() };
}

/** From 0 for Monday. */
export function weekdayOf(day: Day): number {
  return (((day + 3) % 7) + 7) % 7;
}

/** Undefined if the month has no such date. Months past 12 run into the next year. */
export function dayOf(year: number, month: number, date: number): Day | undefined {
  const day = Date.UTC(year, month - 1, date) / DAY_MS;
  return partsOf(day).date === date ? day : undefined;
}

/** The first such day from today on: in `month`, or else in any month. */
export function upcoming(today: Day, date: number, month?: number): Day | undefined {
  if (month !== undefined && (month < 1 || month > 12)) return undefined;
  const now = partsOf(today);
  // 29 February can be eight years away.
  for (let step = 0; step <= 8; step++) {
    const day = month ? dayOf(now.year + step, month, date) : dayOf(now.year, now.month + step, date);
    if (day !== undefined && day >= today) return day;
  }
  return undefined;
}

/** What "the 6th" means in talk of `topic`: a day of the same month, unless that is past or three weeks earlier. */
export function dayNear(topic: Day, date: number, today: Day): Day | undefined {
  return upcoming(Math.max(today, topic - Math.min(20, partsOf(topic).date - 1)), date);
}

export function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}

/** As MM-DD. */
export function formatDay(day: Day): string {
  const { month, date } = partsOf(day);
  return `${twoDigits(month)}-${twoDigits(date)}`;
}

/** The first day from today on that is written so. */
export function readDay(written: string, today: Day): Day | undefined {
  const match = /^(\d\d)-(\d\d)$/.exec(written);
  return match ? upcoming(today, Number(match[2]), Number(match[1])) : undefined;
}
