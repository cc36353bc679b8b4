// Days by their names.
import {
  dayOfMonth,
  fromToday,
  inPeriod,
  noDate,
  onWeekday,
  sameDay,
  TODAY,
  TOPIC,
  type When,
  weekdayFrom,
  weekdayNearest,
} from "../../../../kinds/calendar/dates.ts";
import { nthWeekday, type Period } from "../../../../kinds/calendar/periods.ts";
import {
  bareWeekday,
  comingWeekday,
  lastWeekday,
  nextWeekday,
  thisWeekday,
  weekdayAfterNext,
} from "../../../../kinds/calendar/weekdays.ts";
import { counted, type Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { startsWithDigit, wordSet } from "../../../../text/words.ts";
import { couldBeCounted } from "../../speech.ts";
import { rule, words } from "../meanings.ts";
import { isTaken } from "./months.ts";

const WEEKDAYS = counted(
  "monday|mon tuesday|tue|tues wednesday|weds|wensday thursday|thu|thur|thurs friday|fri saturday sunday",
  0,
);
/** These are also words. */
const SHORT_WEEKDAYS: Readonly<Record<string, number>> = { wed: 2, sat: 5, sun: 6 };
const WEEKDAY_CUES = wordSet("on this next last coming for until till by from to or and every");

function shortWeekday(site: Site): number | false {
  const { speech, end, before, first } = site;
  const isDated =
    startsWithDigit(speech.word(end)) || speech.joint(end) === "," || site.precedes("dated") || site.precedes("part");
  const isMeant = WEEKDAY_CUES.has(before) || speech.length === 1 || (isDated && !/^(?:the|i|we)$/.test(before));
  return isMeant && SHORT_WEEKDAYS[first];
}

/** In "not Monday, the 5th" the second date corrects the first. */
const isRefused = ({ before, speech, start }: Site) => (before === "on" ? speech.word(start - 2) : before) === "not";

/** "Tomorrow, Thursday" is one day, but "today, Thursday or Friday" are three. */
function apposed(date: When, weekday: number, site: Site): When | false {
  const isListed = /^(?:or|and)$/.test(site.after) || site.speech.joint(site.end) === ",";
  return (
    date.form === "named-day" && !isListed && !isRefused(site) && !site.runsInto("when") && onWeekday(date, weekday)
  );
}

/** "Friday 13", but not "Friday 7", which is more likely a time. */
function withNumber(weekday: number, date: number, site: Site): When | false {
  const isOther =
    isTaken(site) ||
    site.runsInto("face") ||
    site.runsInto("yearly") ||
    couldBeCounted(site.after) ||
    site.after === "of";
  return (
    (date > 12 || site.has("the")) &&
    date <= 31 &&
    !isOther && { ...onWeekday(dayOfMonth(date), weekday), standing: "open" }
  );
}

const inWeek = (weekday: number, period: Period) =>
  period.cycle === "week" && inPeriod(nthWeekday(1, weekday), period, "next-weekday");

export const WEEKDAY_RULES: readonly Rule[] = [
  ...words("weekday", WEEKDAYS),
  ...words("weekdays", counted("mondays tuesdays wednesdays thursdays fridays saturdays sundays", 0)),
  rule("weekday", "wed|sat|sun", shortWeekday),
  ...words("named", {
    "later|earlier? today|todays|tonight|tonite": TODAY,
    "tomorrow|tomorrows|tommorow|tmrw|tmr|tmw|tomoz": fromToday(1),
    overmorrow: fromToday(2),
    "yesterday|yday|last_night": fromToday(-1),
  }),
  rule("named", "this <part>", () => TODAY),
  rule("when", "asap", () => TODAY),
  rule("date", "now|right_now|right_away|straight_away|immediately", () => ({
    ...TODAY,
    form: "bare-day",
    standing: "bare",
  })),

  rule("relative", "this <weekday>", (weekday) => [weekday, thisWeekday(weekday)]),
  rule("relative", "this|the? coming|upcoming <weekday>", (weekday) => [weekday, comingWeekday(weekday)]),
  rule(
    "relative",
    "the? <step> <weekday>",
    (step, weekday) => step !== 0 && [weekday, (step > 0 ? nextWeekday : lastWeekday)(weekday)],
  ),
  rule(
    "relative",
    "<weekday> next|last|gone",
    (weekday, { last, after }) =>
      !couldBeCounted(after) && [weekday, (last === "next" ? nextWeekday : lastWeekday)(weekday)],
  ),
  rule("named", "<relative>", ([, date]) => date),
  rule("named", "the? <weekday> ,? of|in|from? <period>", inWeek),
  rule("named", "<period> ,? on|'s? <weekday>", (period, weekday) => inWeek(weekday, period)),
  rule("when", "<named>", (date) => date),
  rule("when", "<dated>", (date) => date),
  rule("when", "<weekday>", (weekday, { before }) =>
    before === "since" ? lastWeekday(weekday) : bareWeekday(weekday),
  ),
  rule("date", "<when>", (date) => date),

  // Two ways to name one day, which must agree.
  rule(
    "when",
    "<weekday> ,|-|(? <dated>",
    (weekday, date, site) => !isRefused(site) && !site.runsInto("time") && onWeekday(date, weekday),
  ),
  rule(
    "when",
    "<dated> ,|(? <weekday>",
    (date, weekday, site) => !isRefused(site) && !site.runsInto("when") && onWeekday(date, weekday),
  ),
  rule("when", "<weekday> ,? <named>", (weekday, date, site) => apposed(date, weekday, site)),
  rule("when", "<named> ,? <weekday>", apposed),
  rule("when", "<weekday> the? <small>", withNumber),
  rule("when", "<named> ,|(? <dated>", (named, date, site) => !isRefused(site) && sameDay(date, named)),
  // Whichever Friday "next Friday" is, the date after it settles that.
  rule("when", "<relative> ,|(? <dated>", ([weekday], date, site) => !isRefused(site) && onWeekday(date, weekday)),

  rule("when", "the? <weekday> after next", weekdayAfterNext),
  rule("when", "the? <weekday> before last", (weekday) => weekdayFrom(TODAY, weekday, -2)),
  rule("when", "the? <rank>? <weekday> <direction> <when>", (rank = 1, weekday, direction, date) =>
    weekdayFrom(date, weekday, Math.abs(rank) * direction),
  ),
  rule(
    "when",
    "<small> <weekdays> <direction> <when>",
    (count, weekday, direction, date) => count > 0 && weekdayFrom(date, weekday, count * direction),
  ),
  rule(
    "when",
    "<small> <weekdays> from_now|from_today|ago|back",
    (count, weekday, site) => count > 0 && weekdayFrom(TODAY, weekday, site.has("from") ? count : -count),
  ),
  rule("when", "the? closest|nearest <weekday> to <when>", (weekday, date) => weekdayNearest(date, weekday)),
  rule("when", "the? <weekday> closest|nearest to? <when>", (weekday, date) => weekdayNearest(date, weekday)),
  rule("when", "the following <weekday>", (weekday) => ({ ...weekdayFrom(TOPIC, weekday, 1), weight: 0.8 })),
  rule("when", "the <weekday> <direction> that?", (weekday, direction, site) =>
    site.after === "" ? weekdayFrom(TOPIC, weekday, direction) : !site.precedes("time") && noDate("vague"),
  ),
  // "Monday after the holidays" is some Monday, but "Monday after my shift" is the coming one.
  rule("when", "<weekday> <direction> my|our|his|her|their|your|the|i|we <word>", () => ({
    ...noDate("vague"),
    weight: 0.5,
    standing: "open",
  })),
];
