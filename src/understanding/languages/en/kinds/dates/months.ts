// Dates by the name of their month, and years.
import { inMonth, inYear, nextYearly, noDate, type When, type Yearly } from "../../../../kinds/calendar/dates.ts";
import { nthDay, nthWeekday, yearFromNow, yearWritten } from "../../../../kinds/calendar/periods.ts";
import { counted, type Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { rule, words } from "../meanings.ts";
import { endsOrdinal } from "../quantities/ordinals.ts";

const MONTHS = `january|jan february|feb march|mar april|apr may june|jun july|jul august|aug september|sep|sept
  october|oct november|nov december|dec`;
const MEASURE = /^(?:o'?clock|o|people|persons|guests|adults|hundred|thousand|%)$/;
/** 1730 and 1800 are more likely times. */
const YEAR = /^(?!1[78](?:00|15|30|45))(?:1[7-9]|2[01])\d\d$/;

const monthDay = (month: number, date: number) => inMonth(month, nthDay(date), "month-day");

/** Whether the number that ends the match has another job: "March 7 pm", "March 2 people". */
export function isTaken(site: Site): boolean {
  if (endsOrdinal(site.last)) return false;
  return MEASURE.test(site.after) || site.precedes("meridiem") || site.precedes("currency") || site.runsInto("length");
}

function monthFirst(month: number, date: number, site: Site): Yearly | false {
  const { speech, start, before, first, last } = site;
  if (first === "may" && /^(?:i|we|you|it|he|she|they)$/.test(before)) return false;
  // In "the 3rd of March 7" the month has its day already.
  const hasDay = endsOrdinal(before === "of" ? speech.word(start - 2) : before);
  return (endsOrdinal(last) || (date <= 39 && !hasDay && !isTaken(site))) && monthDay(month, date);
}

function dayFirst(date: number, month: number, site: Site): Yearly | false {
  const { speech, end, first, last, after } = site;
  const joint = speech.joint(end - 1);
  // "3 of March", "3-Mar-27" and "3Mar27" can be nothing else.
  if (site.has("of") || (/[-/]/.test(joint) && speech.joint(end) === joint) || speech.touches(end))
    return monthDay(month, date);
  // In "for 2 may I pay" the month is a verb.
  if (last === "may" && /^(?:i|we|be|have|not)$/.test(after)) return false;
  const isDay = first === "the" || endsOrdinal(speech.word(end - (site.has("in") ? 3 : 2)));
  const isLoose = site.has("in") || joint === ",";
  // In "for 2 March 5th" it belongs to what follows.
  if (site.runsInto("yearly")) return isDay && !isLoose && joint === "" && monthDay(month, date);
  return (isDay || !isLoose) && monthDay(month, date);
}

/** "12-Mar-27", "12Mar27" and "March 12, '27" have a year, but "March 5-9" is a range. */
function withShortYear(yearly: Yearly, year: string, { speech, start, end, after }: Site): When | false {
  if (year.length !== 2) return false;
  const joint = speech.joint(end - 1);
  const date = inYear(yearly, yearWritten(Number(year)));
  if (joint.endsWith("'") || (joint === speech.joint(start + 1) && (joint !== "" || speech.touches(end - 1))))
    return date;
  // "March 3rd, 14" may as well end in a number of people.
  const isLast = (joint === "" || joint === ",") && after === "" && speech.joint(end) !== "-";
  return isLast && Number(year) > 12 && { ...date, weight: Number(year) > 24 ? 0.8 : 0.5, standing: "open" };
}

export const MONTH_RULES: readonly Rule[] = [
  rule(
    "numbered",
    "<numeral>",
    (numeral, site) => YEAR.test(numeral) && !isTaken(site) && yearWritten(Number(numeral)),
  ),
  rule(
    "numbered",
    "<quantity>",
    ({ value, scale }) => scale > 1 && Number.isInteger(value) && value >= 1900 && value < 2200 && yearWritten(value),
  ),
  rule("numbered", "<paired>", (value) => value >= 1800 && value < 2100 && yearWritten(value)),
  rule("year", "the_year? <numbered>", (year) => year),
  rule("year", "the? <step> year", yearFromNow),
  rule("year", "the? year after_next|before_last", ({ last }) => yearFromNow(last === "next" ? 2 : -2)),

  ...words("month", counted(MONTHS, 1)),
  rule("day", "<nth>", (date) => date),
  rule("day", "<small>", (date) => date),
  rule(
    "yearly",
    "<month> .|-|/|,? the? <day>",
    (month, date, site) =>
      (site.speech.joint(site.start + 1) !== "," || site.has("the")) && monthFirst(month, date, site),
  ),
  rule("yearly", "the? <day> day? of|in|.|-|/|,? the_month_of? <month>", dayFirst),
  rule("yearly", "the? ides of <month>", (month) => monthDay(month, [3, 5, 7, 10].includes(month) ? 15 : 13)),
  rule("yearly", "the last of <month>", (month) => monthDay(month, -1)),
  rule("yearly", "<holiday>", (holiday) => holiday),

  ...words("rank", { "last|final": -1, "penultimate|next_to_last": -2 }),
  rule("rank", "<nth>", (nth) => nth > 0 && nth),
  rule("rank", "<nth> to|from? last", (nth) => nth > 0 && -nth),
  rule("pick", "the? <rank> <weekday>", nthWeekday),
  rule("pick", "the? <rank> day", (rank) => rank < 0 && nthDay(rank)),
  rule("yearly", "<pick> of|in the_month_of? <month>", (pick, month) => inMonth(month, pick, "nth-weekday")),

  rule("dated", "<yearly>", (yearly) => nextYearly(yearly)),
  rule("dated", "<step> <yearly>", (step, yearly) => nextYearly(yearly, step)),
  rule("dated", "<yearly> ,|-|/|.? of|in? <year>", inYear),
  rule(
    "dated",
    "<year> 's|,|-|/|.? on? <yearly>",
    (year, yearly, { before }) => before !== "at" && inYear(yearly, year),
  ),
  rule("dated", "<yearly> '|-|/|.|,|,'? <numeral>", withShortYear),
  rule("dated", "<month> <numeral>", (month, numeral) => {
    const [, date, year] = /^(\d\d?)[.,](\d{4})$/.exec(numeral) ?? [];
    return year !== undefined && inYear(monthDay(month, Number(date)), yearWritten(Number(year)));
  }),
  // Years of other eras, and those too far off to be meant.
  rule("when", "<yearly> ,? <numeral> ad|bc|bce|ce|be?", (_, year, { last, after }) => {
    const isFarOff = /^(?:[3-9]\d|2[4-9])\d\d$/.test(year) && after === "";
    return (isFarOff || last !== year) && !(last === "be" && year.length < 4) && noDate("vague");
  }),
];
