import { fail, type Span } from "./diagnostic.ts";

/** Whether `text` is a day of the calendar, written YYYY-MM-DD. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function checkedDay(text: string, code = "bad-option", span?: Span): string {
  return isDay(text) ? text : fail(code, `"${text}" is not a day.`, span, "Write it as YYYY-MM-DD.");
}

/** The day by this machine's clock and time zone. */
export function localDay(): string {
  const now = new Date();
  const padded = (number: number) => (number < 10 ? `0${number}` : number);
  return `${now.getFullYear()}-${padded(now.getMonth() + 1)}-${padded(now.getDate())}`;
}
