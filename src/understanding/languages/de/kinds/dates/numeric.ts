// Dates in numbers alone. The day comes first, unless the year does.
import { inMonth, nextYearly, numericDate, type When, type Yearly } from "../../../../kinds/calendar/dates.ts";
import { nthDay, yearWritten } from "../../../../kinds/calendar/periods.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { rule } from "../meanings.ts";
import { isTaken } from "./months.ts";

function inThree([first, second, third]: readonly string[]): When | false {
  const shape = `${first} ${second} ${third}`;
  const dateOf = (year: string, date: string) => numericDate(yearWritten(Number(year)), Number(second), Number(date));
  if (/^[12]\d{3} \d\d? \d\d?$/.test(shape)) return dateOf(first, third);
  return /^\d\d? \d\d? (?:\d\d|[12]\d{3})$/.test(shape) && dateOf(third, first);
}

function dayAndMonth(written: string): Yearly | false {
  const [, date, month] = /^([0-3]?\d)[./]([01]?\d)$/.exec(written) ?? [];
  return date !== undefined && inMonth(Number(month), nthDay(Number(date)), "numeric");
}

/** Without its last dot, "3.5" may be a number and "18.10" a time. */
function undotted(the: true | undefined, written: string, site: Site): When | false {
  const yearly = !isTaken(site) && site.after !== "te" && !/^(?:um|gegen)$/.test(site.before) && dayAndMonth(written);
  if (!yearly || yearly.dayIn(2000) === undefined) return false;
  const date = nextYearly(yearly);
  return the ? date : { ...date, standing: written.includes("/") || /\.0/.test(written) ? "open" : "bare" };
}

export const NUMERIC_RULES: readonly Rule[] = [
  rule("dated", "<the>? <numeral>", (the, numeral, site) => {
    const compact = /^((?:19|20)\d\d)([01]\d)([0-3]\d)$/.exec(numeral)?.slice(1);
    const parts = compact ?? numeral.split(".");
    return parts.length === 3 ? site.after !== "uhr" && inThree(parts) : undotted(the, numeral, site);
  }),
  rule("dated", "<the>? <numeral> /|-? <numeral> /|-? <numeral>", (_, first, second, third, { speech, end }) => {
    const joint = speech.joint(end - 1);
    return joint === speech.joint(end - 2) && (joint !== "" || third.length === 4) && inThree([first, second, third]);
  }),
  rule("dated", "<the>? <numeral> / <numeral>", (the, date, month, site) => {
    const isChained = site.speech.joint(site.end) === "/" || site.speech.joint(site.start) === "/";
    return (
      !isChained && !site.precedes("month") && `${date}/${month}` !== "24/7" && undotted(the, `${date}/${month}`, site)
    );
  }),
  // "3.5.", whose last dot the tokeniser has made a word.
  rule("yearly", "<the>? <numeral> te", (_, numeral) => dayAndMonth(numeral)),
  // "3. 5.", "am dritten fünften".
  rule(
    "yearly",
    "<the>? <nth> <nth>",
    (_, date, month, site) =>
      month <= 12 && !site.precedes("month") && !site.precedes("weekday") && inMonth(month, nthDay(date), "numeric"),
  ),
  rule(
    "dated",
    "<the>? <nth> <numeral>",
    (_, date, rest) => /^\d\d?\.\d{4}$/.test(rest) && inThree([String(date), ...rest.split(".")]),
  ),
];
