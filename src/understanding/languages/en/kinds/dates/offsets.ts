// Dates that lie some time from today, or from another date.
import { fromToday, noDate, rivals, shifted, TODAY, TOPIC, type When } from "../../../../kinds/calendar/dates.ts";
import { comingWeekday, weekdayInWeeks } from "../../../../kinds/calendar/weekdays.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { type Length, repeated, UNITS } from "../../../../kinds/quantities/lengths.ts";
import { rule, words } from "../meanings.ts";

const hasDays = ({ months, days }: Length) => months !== 0 || days !== 0;
const isWeeks = ({ months, days, seconds, isRough }: Length) =>
  !isRough && months === 0 && seconds === 0 && days % 7 === 0;

/** Nights measure a stay, and hours are for times. */
function offset(length: Length, direction: 1 | -1, date: When, site: Site): When | false {
  return hasDays(length) && !site.has("nights") && shifted(date, length, direction);
}

/** "For a week from Friday" is a length of stay, and "3 days from the 5th" may be. */
function startingFrom(length: Length, date: When, site: Site): When | false {
  const found = (site.before !== "for" || date.form === "named-day") && offset(length, 1, date, site);
  const mayBeStay = date.missing !== undefined && date.missing.cycle !== "week" && !isWeeks(length);
  return found && (mayBeStay ? { ...found, weight: 0.5, standing: "open" } : found);
}

/** A return "after ten days" most likely counts from the departure. With no date under discussion it counts from today. */
const TOPIC_OR_TODAY: When = rivals(TOPIC, 0.65, TODAY);

const weeksIn = ({ last }: Site) => repeated(UNITS.week, last === "week" ? 1 : 2);

export const OFFSET_RULES: readonly Rule[] = [
  rule("when", "in|after about|around|exactly? <length> 's|'? time?", (length, site) => {
    const isVerb = site.first === "in" && /^check(?:ing|ed)?$/.test(site.before);
    return !isVerb && !site.runsInto("when") && offset(length, 1, site.first === "in" ? TODAY : TOPIC_OR_TODAY, site);
  }),
  rule(
    "when",
    "within|in_the_next|over_the_next|in_under|in_less_than|the_next|the_last|the_past <length>",
    (length) => hasDays(length) && noDate("vague", "offset"),
  ),
  rule("when", "in? <length> '|'s? from_now|hence|ahead|time", (length, site) => offset(length, 1, TODAY, site)),
  rule("when", "<length> ago|back <named>?", (length, date = TODAY, site) => {
    const found = (site.has("ago") || site.after === "") && offset(length, -1, date, site);
    return found && { ...found, form: "past" };
  }),
  rule("when", "<length> later|after_that", (length, site) => offset(length, 1, TOPIC, site)),
  rule("when", "<length> earlier|sooner|prior|before_that", (length, site) => offset(length, -1, TOPIC, site)),
  rule("when", "in? <length> <direction> <when>", offset),
  rule("when", "in? <length> from <when>", startingFrom),

  rule("when", "the? day|night|morning|evening|eve <direction> <when>", (direction, date) =>
    shifted(date, UNITS.day, direction),
  ),
  rule("when", "the eve of <when>", (date) => shifted(date, UNITS.day, -1)),
  ...words("when", {
    "the? day after next": fromToday(2),
    "the? next_day|following_day|day_after|day_after_that": shifted(TOPIC, UNITS.day, 1),
    "the previous_day|day_before|day_before_that|night_before": shifted(TOPIC, UNITS.day, -1),
    "the|that? same day|date": { ...TOPIC, weight: 0.8 },
  }),

  // "A week tomorrow", "a week on Friday", "Friday week", "Friday in two weeks".
  rule(
    "when",
    "in? <length> on? <named>",
    (length, date, site) =>
      isWeeks(length) && site.before !== "for" && !site.runsInto("period") && offset(length, 1, date, site),
  ),
  rule(
    "when",
    "<length> on <weekday>",
    (length, weekday, { before }) => isWeeks(length) && before !== "for" && shifted(comingWeekday(weekday), length, 1),
  ),
  rule(
    "when",
    "<weekday> week|fortnight",
    (weekday, site) => !site.runsInto("period") && shifted(comingWeekday(weekday), weeksIn(site), 1),
  ),
  rule("when", "<named> week|fortnight", (date, site) => !site.runsInto("period") && shifted(date, weeksIn(site), 1)),
  rule(
    "when",
    "<named> in <length>",
    (date, length, site) => date.form === "named-day" && offset(length, 1, date, site),
  ),
  rule("when", "today|this_day|this_time <step> <cycle>", (step, cycle) =>
    shifted(TODAY, repeated(UNITS[cycle], step), 1),
  ),
  rule("when", "tomorrow <step> <cycle>", (step, cycle) => shifted(fromToday(1), repeated(UNITS[cycle], step), 1)),
  rule(
    "when",
    "<weekday> ,? in <length> '|'s? time?",
    (weekday, length) => isWeeks(length) && weekdayInWeeks(weekday, length.days / 7),
  ),
  rule(
    "when",
    "<weekday> ,? <length> from_now|from_today|ago",
    (weekday, length, { last }) =>
      isWeeks(length) && weekdayInWeeks(weekday, (last === "ago" ? -length.days : length.days) / 7),
  ),
  rule(
    "when",
    "in <length> '|'s? time? ,? on? <weekday>",
    (length, weekday) => isWeeks(length) && weekdayInWeeks(weekday, length.days / 7),
  ),
];
