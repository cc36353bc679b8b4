// Stretches of days. They are too wide to be a date, but a day can be picked in one.
import { inMonth, nextYearly, noDate, type When } from "../../../../kinds/calendar/dates.ts";
import { type Frame, monthIn, nthDay, type Period, periodFrom, wholeYear } from "../../../../kinds/calendar/periods.ts";
import { likeliest } from "../../../../kinds/grammar/phrase.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import { startsWithDigit, wordSet } from "../../../../text/words.ts";
import { rule, words } from "../meanings.ts";

const MONTH_CUES = wordSet("in of during for until till by since from");

const VAGUE = noDate("vague");
const PERHAPS_VAGUE: When = { ...VAGUE, standing: "open" };
/** Where the first week of a month begins is not agreed. */
const SOME_WEEK: Period = { cycle: "week", days: () => undefined };

const today = (frame: Frame) => frame.today;
const topic = (frame: Frame) => frame.topic;
const dayOf = (date: When) => (frame: Frame) => likeliest(date.resolve(frame));

/** In March, "this March" is that month, and "next March" and "last March" are a year away. */
function namedMonth(step: -1 | 0 | 1, month: number): Period {
  return periodFrom(dayOf(nextYearly(inMonth(month, nthDay(step > 0 ? 1 : -1), "period"), step)), "month", 0);
}

export const PERIOD_RULES: readonly Rule[] = [
  ...words("step", { "this|current": 0, "next|this_next": 1, "last|previous|past|this_past|this_last": -1 }),
  ...words("direction", { "after|following": 1, "before|preceding|prior_to|ahead_of": -1 }),
  ...words("cycle", { "week|weekend|wk": "week", month: "month", year: "year" }),
  rule("period", "the? <step> <cycle>", (step, cycle) => periodFrom(today, cycle, step)),
  rule("period", "this|the? coming|upcoming <cycle>", (cycle, { last }) =>
    periodFrom(today, cycle, last === "weekend" ? 0 : 1),
  ),
  rule("period", "the? <cycle> after_next|before_last", (cycle, { last }) =>
    periodFrom(today, cycle, last === "next" ? 2 : -2),
  ),
  rule("period", "the? following <cycle>", (cycle) => periodFrom(topic, cycle, 1)),
  rule("period", "that|the_same|that_same <cycle>", (cycle) => periodFrom(topic, cycle, 0)),
  rule(
    "period",
    "the <cycle> <direction>",
    (cycle, direction, site) => !site.precedes("when") && !site.precedes("step") && periodFrom(topic, cycle, direction),
  ),
  rule("period", "the <cycle> <direction> <when>", (cycle, direction, date) =>
    periodFrom(dayOf(date), cycle, direction),
  ),
  rule("period", "the? week|weekend of|beginning|starting|commencing on? <when>", (date) =>
    periodFrom(dayOf(date), "week", 0),
  ),
  rule("period", "the month|year", ({ last }) => periodFrom(today, last === "year" ? "year" : "month", 0)),
  rule("period", "<month> ,|of? <year>", monthIn),
  rule("period", "<step> <month>", (step, month, site) => !site.runsInto("yearly") && namedMonth(step, month)),
  rule("period", "the_year? <numbered>", wholeYear),
  rule("period", "the? <rank> week|weekend of|in <month>", () => SOME_WEEK),
  rule("period", "the? <rank> week|weekend of|in <period>", () => SOME_WEEK),
  rule("period", "<holiday> week|weekend", () => SOME_WEEK),

  // "The month" and "2030" are not offered by themselves.
  rule("when", "<period>", ({ cycle }, site) => {
    const isNumber = cycle === "year" && (startsWithDigit(site.last) || !site.has("year"));
    return !isNumber && !(site.first === "the" && site.end - site.start === 2) && PERHAPS_VAGUE;
  }),
  rule("when", "the|a? weekend|weekday", () => VAGUE),
  // "May" and "June" are also a verb and a name.
  rule("when", "<month>", (_, site) => {
    const isCued = MONTH_CUES.has(site.before) && !site.speech.isCapitalised(site.end) && !site.precedes("day");
    return (isCued || site.speech.length === 1) && PERHAPS_VAGUE;
  }),
  rule(
    "when",
    "the? early|mid|late|start|beginning|middle|end of|in? <month>",
    (_, site) => !site.runsInto("yearly") && VAGUE,
  ),
  rule("when", "the? early|mid|late|start|beginning|middle|end of|in? <period>", () => VAGUE),
  rule("when", "a|any|some? <weekday> in|of <month>", (_, __, site) => !site.runsInto("yearly") && VAGUE),
  rule("when", "a|any|some? <weekday> in|of? <period>", (_, { cycle }) => cycle !== "week" && VAGUE),
  rule("when", "every|each other? <weekday>", () => VAGUE),
  rule("when", "orthodox|chinese|lunar|jewish|persian|islamic <holiday>", () => VAGUE),
  rule("when", "super|bowl|holiday|whit|holy|giving|advent <weekday>", () => VAGUE),
  // "After Friday" is not Friday.
  rule(
    "date",
    "before|after <when>",
    ({ standing }, { before }) => standing !== "bare" && before !== "or" && { ...noDate("vague", "bound"), standing },
  ),
];
