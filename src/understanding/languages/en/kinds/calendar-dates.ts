// Dates by month and day.
import {
  dayOfMonth,
  inMonth,
  inPeriod,
  inYear,
  nextYearly,
  noDate,
  numericDate,
  rivals,
  type When,
} from "../../../kinds/calendar/dates.ts";
import { nthDay, nthWeekday, yearFromNow, yearWritten } from "../../../kinds/calendar/periods.ts";
import { counted, type Rule } from "../../../kinds/grammar/rule.ts";
import type { Site } from "../../../kinds/grammar/site.ts";
import { startsWithDigit, wordSet } from "../../../text/words.ts";
import { couldBeCounted } from "../speech.ts";
import { rule, words } from "./meanings.ts";
import { ORDINAL_ENDING } from "./numbers.ts";

const MONTHS = `january|jan february|feb march|mar april|apr may june|jun july|jul august|aug september|sep|sept
  october|oct november|nov december|dec`;
const DATE_CUES = wordSet("on by until till before after from for");
/** After an ordinal, these show that it ranks something other than days. */
const RANKED =
  wordSet(`one option choice offer time class floor street st avenue ave road birthday anniversary grade row
  place century week month year quarter half person name hour attempt try item edition round amendment largest`);

const monthDay = (month: number, date: number) => inMonth(month, nthDay(date), "month-day");
const isOrdinal = (word: string) => ORDINAL_ENDING.test(word) || /(?:first|second|third|th)$/.test(word);

/** Whether the number that ends the match has another job: "March 7 pm", "March 2 people". */
export function isTaken(site: Site): boolean {
  if (isOrdinal(site.last)) return false;
  const { after } = site;
  const isMeasure = /^(?:o'?clock|o|people|persons|guests|adults|hundred|thousand|%)$/.test(after);
  return isMeasure || site.precedes("meridiem") || site.precedes("currency") || site.runsInto("length");
}

const YEARS = [
  rule("numbered", "<numeral>", (numeral, site) =>
    /^(?:1[5-9]|2[01])\d\d$/.test(numeral) && !isTaken(site) ? yearWritten(Number(numeral)) : undefined,
  ),
  rule("numbered", "<quantity>", ({ value, scale }) =>
    scale > 1 && value >= 1900 && value < 2200 ? yearWritten(value) : undefined,
  ),
  rule("numbered", "<paired>", (value) => (value >= 1800 && value < 2100 ? yearWritten(value) : undefined)),
  rule("year", "the_year? <numbered>", (year) => year),
  rule("year", "the? <step> year", (step) => yearFromNow(step)),
  rule("year", "the? year after next", () => yearFromNow(2)),
];

const NAMED_MONTHS = [
  words("month", counted(MONTHS, 1)),
  rule("day", "<nth>", (nth) => nth),
  rule("day", "<small>", (date, site) =>
    site.precedes("nth") && date >= 20 && date % 10 === 0 && !startsWithDigit(site.after) ? undefined : date,
  ),
  rule("yearly", "<month> .|-|/? the? <day>", (month, date, site) => {
    const followsDay = isOrdinal(site.before) || (site.before === "of" && isOrdinal(site.speech.word(site.start - 2)));
    const isVerb = site.first === "may" && /^(?:i|we|you|it|he|she|they)$/.test(site.before);
    return isVerb || isTaken(site) || (followsDay && !isOrdinal(site.last)) || (date > 39 && !isOrdinal(site.last))
      ? undefined
      : monthDay(month, date);
  }),
  rule("yearly", "the? <day> day? of|in|.|-|/|,? the_month_of? <month>", (date, month, site) => {
    const { speech, end, first, last, after } = site;
    const joint = speech.joint(end - 1);
    const isLinked = site.has("of") || (/[-/]/.test(joint) && speech.joint(end) === joint) || speech.touches(end);
    const isPlain = isLinked || isOrdinal(speech.word(end - 2)) || first === "the";
    // In "for 2 may I pay" the month is a verb, and in "for 2 March 5th" it belongs to what follows.
    if (!isLinked && last === "may" && /^(?:i|we|be|have|not)$/.test(after)) return undefined;
    const isLoose = site.has("in") || joint === ",";
    return (!isPlain && isLoose) || ((!isPlain || isLoose || (joint !== "" && !isLinked)) && site.runsInto("yearly"))
      ? undefined
      : monthDay(month, date);
  }),
  rule("yearly", "the? ides of <month>", (month) => monthDay(month, [3, 5, 7, 10].includes(month) ? 15 : 13)),
  rule("pick", "the? <rank> <weekday>", (rank, weekday) => nthWeekday(rank, weekday)),
  rule("pick", "the? <rank> day", (rank) => (rank < 0 ? nthDay(rank) : undefined)),
  rule("yearly", "<pick> of|in the_month_of? <month>", (pick, month) => inMonth(month, pick, "nth-weekday")),
  rule("yearly", "the last of <month>", (month) => inMonth(month, nthDay(-1), "month-day")),
  rule("yearly", "<holiday>", (holiday) => holiday),

  rule("dated", "<yearly>", (yearly) => nextYearly(yearly)),
  rule("dated", "<step> <yearly>", (step, yearly, { first }) =>
    first === "following" ? undefined : nextYearly(yearly, step),
  ),
  rule("dated", "<yearly> ,|-|/|.? of|in? <year>", (yearly, year) => inYear(yearly, year)),
  rule("dated", "<year> 's|,|-|/|.? on? <yearly>", (year, yearly, { before }) =>
    before === "at" ? undefined : inYear(yearly, year),
  ),
  rule("dated", "<yearly> ,? '|-|/|.|,'? <numeral>", (yearly, year, site) => {
    const { speech, start, end } = site;
    const joint = speech.joint(end - 1);
    // "12-Mar-27" and "12Mar27" have a year, but "March 5-9" is a range.
    const isEven = joint === speech.joint(start + 1) && (joint !== "" || speech.touches(end - 1));
    const isLast = /^,?$/.test(joint) && site.after === "" && Number(year) > 12 && speech.joint(end) !== "-";
    if (year.length !== 2 || !(isEven || joint.endsWith("'") || isLast)) return undefined;
    return {
      ...inYear(yearly, yearWritten(Number(year))),
      ...(isLast && !isEven && { weight: 0.7, standing: "open" }),
    };
  }),
  rule("dated", "<month> <numeral>", (month, numeral) => {
    const [, date, year] = /^(\d\d?)[.,](\d{4})$/.exec(numeral) ?? [];
    return year ? inYear(monthDay(month, Number(date)), yearWritten(Number(year))) : undefined;
  }),
  rule("dated", "<pick> of|in <period>", (pick, period) => inPeriod(pick, period, "nth-weekday")),
  rule("dated", "the? <day> day? of|in? <period>", (date, period, site) => {
    const isMeant =
      isOrdinal(site.speech.word(site.start + (site.first === "the" ? 1 : 0) + 1)) ||
      isOrdinal(site.first) ||
      site.first === "the" ||
      site.has("of");
    // A month by its name is read as a yearly date.
    if (
      !isMeant ||
      (site.last === "month" && site.speech.word(site.end - 2) === "the") ||
      (period.cycle !== "month" && !site.has("day")) ||
      !/^(?:week|month|year|next|\d+)$/.test(site.last)
    )
      return undefined;
    return inPeriod(nthDay(date), period, "month-day");
  }),
  rule("dated", "<period> ,? on? the <nth>", (period, date) =>
    period.cycle === "month" ? inPeriod(nthDay(date), period, "month-day") : undefined,
  ),
  rule("dated", "the? <nth> of the|a|every|each month", (date, site) =>
    site.speech.word(site.end - 2) === "the" ? dayOfMonth(date) : noDate("vague"),
  ),
];

function dayAlone(date: number, site: Site): When | undefined {
  const { speech, end, before, after, first, last } = site;
  const isCounting = couldBeCounted(after) && !site.precedes("part") && !site.precedes("month");
  if (RANKED.has(after) && !(after === "one" && couldBeCounted(speech.joined(end + 1)))) return undefined;
  if (/^(?:a|an|my|his|her|our|their|your|every)$/.test(before) || date > 39) return undefined;
  const isCued = first === "the" && DATE_CUES.has(before);
  // "The second" may as well pick from a list.
  if (ORDINAL_ENDING.test(last) || date > 3)
    return isCounting && !isCued ? dayOfMonth(date, "open", 0.6) : dayOfMonth(date);
  if (isCounting || after === "of") return undefined;
  return isCued ? dayOfMonth(date) : dayOfMonth(date, "bare");
}

const DAYS_ALONE = [
  rule("dated", "the? <nth>", dayAlone),
  rule("dated", "the <small>", (date, site) =>
    date <= 31 && site.before === "on" && !couldBeCounted(site.after) && site.after !== "of"
      ? dayOfMonth(date)
      : undefined,
  ),
  rule("date", "the? <small>", (date, { after, last }) =>
    date >= 1 && date <= 31 && last !== "one" && !couldBeCounted(after) ? dayOfMonth(date, "bare") : undefined,
  ),
  rule("date", "the? <day> ,? <numbered>", (date, year, { speech, start, before }) =>
    /^(?:to|and|or|until|through)$/.test(before) || speech.joint(start) === "-"
      ? { ...dayOfMonth(date, "bare"), year }
      : undefined,
  ),
  rule("date", "the? <nth> of <word>", (_, word, { speech, end }) =>
    speech.isCapitalised(end - 1) || word === "that" ? noDate("vague") : undefined,
  ),
];

/** Where the month cannot come first, the day does, and the other way round. */
function numericRules(isMonthFirst: boolean): Rule[] {
  const inOrder = (first: string, second: string, date: (month: number, date: number) => When) => {
    const [monthFirst, dayFirst] = [date(Number(first), Number(second)), date(Number(second), Number(first))];
    if (Number(first) > 12 || Number(second) > 12 || first === second)
      return Number(first) > 12 ? dayFirst : monthFirst;
    return isMonthFirst ? rivals(monthFirst, 0.95, dayFirst) : rivals(dayFirst, 0.95, monthFirst);
  };
  const full = (first: string, second: string, third: string): When | undefined => {
    if (/^\d{4} \d\d? \d\d?$/.test(`${first} ${second} ${third}`))
      return numericDate(yearWritten(Number(first)), Number(second), Number(third));
    if (!/^\d\d? \d\d? (?:\d\d|[12]\d{3})$/.test(`${first} ${second} ${third}`)) return undefined;
    return inOrder(first, second, (month, date) => numericDate(yearWritten(Number(third)), month, date));
  };
  const short = (month: number, date: number) => nextYearly(inMonth(month, nthDay(date), "numeric"));
  return [
    rule("dated", "<numeral> /|-|.|\\ <numeral> /|-|.|\\ <numeral>", (first, second, third, { speech, start }) =>
      speech.joint(start + 1) === speech.joint(start + 2) ? full(first, second, third) : undefined,
    ),
    rule("dated", "<numeral> <numeral> <numeral>", (first, second, third) =>
      first.length === 4 || third.length === 4 ? full(first, second, third) : undefined,
    ),
    rule("dated", "<numeral>", (numeral) => {
      const parts =
        numeral.length < 6 ? null : /^(\d+)\.(\d+)\.(\d+)$|^((?:19|20)\d\d)([01]\d)([0-3]\d)$/.exec(numeral);
      return parts ? full(parts[1] ?? parts[4], parts[2] ?? parts[5], parts[3] ?? parts[6]) : undefined;
    }),
    rule("dated", "<numeral> /|- <numeral> ,|of? <year>?", (first, second, year, site) => {
      const { speech, start } = site;
      const isPart = /[-/]/.test(speech.joint(start) + speech.joint(start + 2)) && speech.joint(start + 1) === "-";
      if (
        first.length > 2 ||
        second.length > 2 ||
        isPart ||
        site.precedes("month") ||
        site.precedes("meridiem") ||
        site.precedes("unit")
      )
        return undefined;
      if ((first === "24" && second === "7") || Math.max(Number(first), Number(second)) > 39 || site.last === "of")
        return undefined;
      if (year) return inOrder(first, second, (month, date) => numericDate(year, month, date));
      const date = inOrder(first, second, short);
      if (speech.joint(start + 1) === "/") return { ...date, standing: "open" };
      // "5-9" is more often a range.
      if (first[0] === "0" || second[0] === "0" || site.before === "on" || Number(first) > Number(second)) return date;
      return speech.length === 2 ? { ...date, standing: "bare", weight: 0.6 } : undefined;
    }),
  ];
}

export function calendarDateRules(isMonthFirst: boolean): Rule[] {
  return [...YEARS, ...NAMED_MONTHS, ...DAYS_ALONE, ...numericRules(isMonthFirst)].flat();
}
