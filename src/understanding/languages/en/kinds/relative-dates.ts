// Dates that count from today or from another date, and stretches of days that are too wide to be a date.
import {
  dayOfMonth,
  fromToday,
  inMonth,
  inPeriod,
  nextYearly,
  noDate,
  onWeekday,
  sameDay,
  shifted,
  TOPIC,
  type When,
  weekdayFrom,
  weekdayNearest,
} from "../../../kinds/calendar/dates.ts";
import {
  type Frame,
  monthIn,
  nthDay,
  nthWeekday,
  type Period,
  periodFrom,
  wholeYear,
} from "../../../kinds/calendar/periods.ts";
import {
  bareWeekday,
  comingWeekday,
  lastWeekday,
  nextWeekday,
  thisWeekday,
  weekdayInWeeks,
} from "../../../kinds/calendar/weekdays.ts";
import { likeliest } from "../../../kinds/grammar/phrase.ts";
import { counted, type Rule } from "../../../kinds/grammar/rule.ts";
import type { Site } from "../../../kinds/grammar/site.ts";
import { type Length, repeated, UNITS } from "../../../kinds/quantities/lengths.ts";
import { startsWithDigit, wordSet } from "../../../text/words.ts";
import { couldBeCounted } from "../speech.ts";
import { isTaken } from "./calendar-dates.ts";
import { rule, words } from "./meanings.ts";

const WEEKDAYS =
  "monday|mon tuesday|tue|tues wednesday|weds|wensday thursday|thu|thur|thurs friday|fri saturday sunday";
const TOMORROW = "tomorrow|tomorrows|tommorow|tmrw|tmr|tmw|tomoz";
const WEEKDAY_CUES = wordSet("on this next last coming for until till by from to or and every");
const MONTH_CUES = wordSet("in of during for until till by since from");

const TODAY = fromToday(0);
const VAGUE = noDate("vague");
const today = (frame: Frame) => frame.today;
const topic = (frame: Frame) => frame.topic;
const dayOf = (date: When) => (frame: Frame) => likeliest(date.resolve(frame));
const hasDays = ({ months, days }: Length) => months !== 0 || days !== 0;
const isWeeks = ({ months, days, seconds, isRough }: Length) =>
  !isRough && months === 0 && seconds === 0 && days % 7 === 0;
const inThePast = (date: When): When => ({ ...date, form: "past" });
/** In "not Monday, the 5th" the second date corrects the first. */
const isRefused = ({ before, speech, start }: Site) =>
  before === "not" || (before === "on" && speech.word(start - 2) === "not");

/** "Tomorrow, Thursday" is one day, but "today, Thursday or Friday" are three. */
const isApposed = (site: Site) =>
  !isRefused(site) && !/^(?:or|and)$/.test(site.after) && site.speech.joint(site.end) !== "," && !site.runsInto("date");

const NAMED_DAYS = [
  words("weekday", counted(WEEKDAYS, 0)),
  // These are also words.
  rule("weekday", "wed|sat|sun", (site) => {
    const { speech, end, before, first } = site;
    const isDated =
      startsWithDigit(speech.word(end)) || site.precedes("dated") || site.precedes("part") || speech.joint(end) === ",";
    const isMeant = WEEKDAY_CUES.has(before) || speech.length === 1 || (isDated && !/^(?:the|i|we)$/.test(before));
    return isMeant ? { wed: 2, sat: 5, sun: 6 }[first] : undefined;
  }),
  words("step", { "this|current": 0, "next|this_next": 1, "last|previous|past|this_past|this_last": -1 }),
  words("direction", { "after|following": 1, "before|preceding|prior_to|ahead_of": -1 }),
  words("rank", { "last|final": -1, "penultimate|next_to_last": -2 }),
  rule("rank", "<nth>", (nth) => nth),
  rule("rank", "<nth> to|from? last", (nth) => -nth),

  words("named", {
    "later|earlier? today|todays|tonight|tonite": TODAY,
    [TOMORROW]: fromToday(1),
    overmorrow: fromToday(2),
    "yesterday|last_night": fromToday(-1),
  }),
  rule("named", "this <part>", () => TODAY),
  rule("named", "this <weekday>", thisWeekday),
  rule("named", "this|the? coming|upcoming <weekday>", comingWeekday),
  rule("named", "the? <step> <weekday>", (step, weekday) =>
    step === 0 ? undefined : step > 0 ? nextWeekday(weekday) : lastWeekday(weekday),
  ),
  rule("named", "<weekday> next|last|gone", (weekday, site) =>
    couldBeCounted(site.after) ? undefined : site.last === "next" ? nextWeekday(weekday) : lastWeekday(weekday),
  ),
  rule("named", "the? <weekday> ,? of|in|for? <period>", (weekday, period, site) =>
    period.cycle === "week" && !site.has("for")
      ? { ...inPeriod(nthWeekday(1, weekday), period, "next-weekday") }
      : undefined,
  ),
  rule("named", "<period> ,? on|'s? <weekday>", (period, weekday) =>
    period.cycle === "week" ? inPeriod(nthWeekday(1, weekday), period, "next-weekday") : undefined,
  ),
  rule("date", "<named>", (date) => date),
  rule("date", "<dated>", (date) => date),
  rule("date", "<weekday>", bareWeekday),
  rule("date", "now|right_now|right_away|straight_away|immediately|asap", ({ first }) =>
    first === "asap" ? TODAY : { ...TODAY, form: "bare-day", standing: "bare" },
  ),

  rule("date", "<weekday> ,|-|(? <dated>", (weekday, date, site) =>
    isRefused(site) || site.runsInto("time") ? undefined : onWeekday(date, weekday),
  ),
  rule("date", "<dated> ,|(? <weekday>", (date, weekday, site) =>
    isRefused(site) || site.runsInto("date") ? undefined : onWeekday(date, weekday),
  ),
  rule("date", "<weekday> ,? <named>", (weekday, date, site) =>
    date.form === "named-day" && isApposed(site) ? onWeekday(date, weekday) : undefined,
  ),
  rule("date", "<named> ,? <weekday>", (date, weekday, site) =>
    date.form === "named-day" && isApposed(site) ? onWeekday(date, weekday) : undefined,
  ),
  rule("date", "<weekday> the? <small>", (weekday, date, site) =>
    (date > 12 || site.has("the")) &&
    date <= 31 &&
    !isTaken(site) &&
    !site.runsInto("face") &&
    !site.runsInto("yearly") &&
    !couldBeCounted(site.after)
      ? { ...onWeekday(dayOfMonth(date), weekday), standing: "open" }
      : undefined,
  ),
  rule("date", "<named> ,|(? <dated>", (named, date, site) => {
    if (isRefused(site)) return undefined;
    // Whichever Friday "next Friday" is, the date after it settles that.
    const weekday = Object.entries(counted(WEEKDAYS, 0)).find(([names]) =>
      names.split("|").some((name) => site.has(name)),
    );
    return weekday ? onWeekday(date, weekday[1]) : sameDay(date, named);
  }),
];

const PERIODS = [
  words("cycle", { "week|weekend|wk": "week", month: "month", year: "year" }),
  rule("period", "the? <step> <cycle>", (step, cycle) => periodFrom(today, cycle, step)),
  rule("period", "this|the? coming|upcoming <cycle>", (cycle, { last }) =>
    periodFrom(today, cycle, last === "weekend" ? 0 : 1),
  ),
  rule("period", "the? <cycle> after_next|before_last", (cycle, { last }) =>
    periodFrom(today, cycle, last === "next" ? 2 : -2),
  ),
  rule("period", "the? following <cycle>", (cycle) => periodFrom(topic, cycle, 1)),
  rule("period", "that|the_same|that_same <cycle>", (cycle) => periodFrom(topic, cycle, 0)),
  rule("period", "the <cycle> <direction>", (cycle, direction, site) =>
    site.precedes("date") || site.after === "next" || site.after === "last"
      ? undefined
      : periodFrom(topic, cycle, direction),
  ),
  rule("period", "the <cycle> <direction> <date>", (cycle, direction, date) =>
    periodFrom(dayOf(date), cycle, direction),
  ),
  rule("period", "the? week|weekend of|beginning|starting|commencing on? <date>", (date) =>
    periodFrom(dayOf(date), "week", 0),
  ),
  rule("period", "the month|year", ({ last }) => periodFrom(today, last === "year" ? "year" : "month", 0)),
  rule("period", "<month> ,|of? <year>", (month, year) => monthIn(month, year)),
  rule("period", "<step> <month>", (step, month, site) =>
    site.runsInto("yearly")
      ? undefined
      : periodFrom(dayOf(nextYearly(inMonth(month, nthDay(step < 0 ? -1 : step > 0 ? 1 : -1), ""), step)), "month", 0),
  ),
  rule("period", "<year>", (year, { first }) =>
    /^\d|^(?:two|nineteen|twenty)$/.test(first) ? wholeYear(year) : undefined,
  ),
  // Where the first week of a month begins is not agreed.
  rule("period", "the? <rank> week|weekend of|in <month>", (): Period => ({ cycle: "week", days: () => undefined })),
  rule("period", "the? <rank> week|weekend of|in <period>", (): Period => ({ cycle: "week", days: () => undefined })),
  rule("period", "<holiday> week|weekend", (): Period => ({ cycle: "week", days: () => undefined })),

  rule("date", "<period>", (period, { first, last, start, end }) =>
    (period.cycle === "year" && last !== "year") || (first === "the" && end - start === 2)
      ? undefined
      : { ...VAGUE, standing: "open" },
  ),
  rule("date", "the|a? weekend|weekday", () => VAGUE),
  rule("date", "<month>", (_, { speech, before, end }) =>
    (MONTH_CUES.has(before) && !speech.isCapitalised(end)) || speech.length === 1
      ? { ...VAGUE, standing: "open" }
      : undefined,
  ),
  rule("date", "the? early|mid|late|start|beginning|middle|end of|in? <month>", (_, site) =>
    site.runsInto("yearly") ? undefined : VAGUE,
  ),
  rule("date", "the? early|mid|late|start|beginning|middle|end of|in? <period>", () => VAGUE),
  rule("date", "a|any|some? <weekday> in|of <month>", (_, __, site) => (site.runsInto("yearly") ? undefined : VAGUE)),
  rule("date", "a|any|some? <weekday> in|of? <period>", (_, period) => (period.cycle === "week" ? undefined : VAGUE)),
  rule("date", "every|each other? <weekday>", () => VAGUE),
  rule("date", "<pick> of|in every|each|that|a <word>", () => VAGUE),
  rule("date", "orthodox|chinese|lunar|jewish|persian|islamic <holiday>", () => VAGUE),
  rule("date", "super|bowl|holiday|whit|holy|giving|advent <weekday>", () => ({ ...VAGUE, weight: 0.6 })),
];

function offset(length: Length, direction: 1 | -1, date: When, site: Site): When | undefined {
  return hasDays(length) && !site.has("nights") ? shifted(date, length, direction) : undefined;
}

const OFFSETS = [
  rule("date", "in|after about|around|exactly? <length> 's|'? time?", (length, site) =>
    site.runsInto("date") || (site.first === "in" && /^(?:check|checking|checked)$/.test(site.before))
      ? undefined
      : offset(length, 1, TODAY, site),
  ),
  rule(
    "date",
    "within|in_the_next|over_the_next|in_under|in_less_than|the_next|the_last|the_past <length>",
    (length) => (hasDays(length) ? VAGUE : undefined),
  ),
  rule("date", "<length> from_now|hence|ahead|'s_time|time", (length, site) => offset(length, 1, TODAY, site)),
  rule("date", "<length> ' time", (length, site) => offset(length, 1, TODAY, site)),
  rule("date", "<length> ago|back today?", (length, site) =>
    hasDays(length) && (site.has("ago") || site.after === "") ? inThePast(shifted(TODAY, length, -1)) : undefined,
  ),
  rule("date", "<length> later|earlier|sooner|after_that|before_that", (length, site) =>
    offset(length, site.has("later") || site.has("after") ? 1 : -1, TOPIC, site),
  ),
  rule("date", "in? <length> <direction> <date>", (length, direction, date, site) =>
    offset(length, direction, date, site),
  ),
  rule("date", "in? <length> from <date>", (length, date, site) => {
    // "For a week from Friday" is a length of stay, and "3 days from the 5th" may be.
    const isStay = site.before === "for" && date.form !== "named-day" && date.form !== "bare-day";
    const found = isStay ? undefined : offset(length, 1, date, site);
    return found && date.lacks && date.lacks.cycle !== "week" && !isWeeks(length)
      ? { ...found, weight: 0.5, standing: "open" }
      : found;
  }),
  rule("date", "in? <length> on? <named>", (length, date, site) =>
    isWeeks(length) && site.before !== "for" && !site.runsInto("period") ? offset(length, 1, date, site) : undefined,
  ),
  rule("date", "<length> on <weekday>", (length, weekday, site) =>
    isWeeks(length) && site.before !== "for" ? shifted(comingWeekday(weekday), length, 1) : undefined,
  ),
  rule("date", "<weekday> week|fortnight", (weekday, site) =>
    site.runsInto("period")
      ? undefined
      : shifted(comingWeekday(weekday), repeated(UNITS.week, site.last === "week" ? 1 : 2), 1),
  ),
  rule("date", "today|tomorrow week|fortnight", ({ first, last }) =>
    shifted(fromToday(first === "today" ? 0 : 1), repeated(UNITS.week, last === "week" ? 1 : 2), 1),
  ),
  rule("date", "today|tomorrow|this_day|this_time <step> <cycle>", (step, cycle, { first }) =>
    shifted(fromToday(first === "tomorrow" ? 1 : 0), repeated(UNITS[cycle], step), 1),
  ),
  rule("date", "today|tomorrow in <length>", (length, site) =>
    offset(length, 1, fromToday(site.first === "today" ? 0 : 1), site),
  ),
  rule("date", "the? day|night|morning|evening|eve <direction> <date>", (direction, date) =>
    shifted(date, UNITS.day, direction),
  ),
  rule("date", "the eve of <date>", (date) => shifted(date, UNITS.day, -1)),
  rule("date", "the? day after next", () => fromToday(2)),
  rule("date", "the? next_day|following_day|day_after|day_after_that", (site) =>
    site.after === "tomorrow" ? undefined : shifted(TOPIC, UNITS.day, 1),
  ),
  rule("date", "the previous_day|day_before|day_before_that|night_before", () => shifted(TOPIC, UNITS.day, -1)),
  rule("date", "the|that? same day|date", () => ({ ...TOPIC, weight: 0.8 })),

  rule("date", "the? <weekday> after next", (weekday) => shifted(nextWeekday(weekday), UNITS.week, 1)),
  rule("date", "the? <weekday> before last", (weekday) => inThePast(weekdayFrom(TODAY, weekday, -2))),
  rule("date", "the? <rank>? <weekday> <direction> <date>", (rank = 1, weekday, direction, date) =>
    weekdayFrom(date, weekday, Math.abs(rank) * direction),
  ),
  rule("date", "<weekday> <direction> <date>", (weekday, direction, date) =>
    date.standing === "bare" ? undefined : weekdayFrom(date, weekday, direction),
  ),
  rule("date", "the following <weekday>", (weekday) => ({ ...weekdayFrom(TOPIC, weekday, 1), weight: 0.8 })),
  rule("date", "the <weekday> <direction> that?", (weekday, direction, site) =>
    site.after === "" ? weekdayFrom(TOPIC, weekday, direction) : site.precedes("time") ? undefined : VAGUE,
  ),
  rule("date", "<weekday> <direction> my|our|his|her|their|your|the|i|we <word>", () => ({
    ...VAGUE,
    weight: 0.5,
    standing: "open",
  })),
  rule("date", "the? closest|nearest <weekday> to <date>", (weekday, date) => weekdayNearest(date, weekday)),
  rule("date", "the? <weekday> closest|nearest to? <date>", (weekday, date) => weekdayNearest(date, weekday)),
  rule("date", "<weekday> ,? in? <length> '|'s? time|from_now|from_today|ago?", (weekday, length, site) =>
    isWeeks(length) && (site.has("in") || site.has("from") || site.has("ago"))
      ? weekdayInWeeks(weekday, (site.has("ago") ? -length.days : length.days) / 7)
      : undefined,
  ),
  rule("date", "in <length> '|'s? time? ,? on? <weekday>", (length, weekday) =>
    isWeeks(length) ? weekdayInWeeks(weekday, length.days / 7) : undefined,
  ),
  ...["mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays"].map((plural, weekday) =>
    rule("date", `<small> ${plural} from_now|from_today|ago|back`, (count, site) =>
      weekdayFrom(TODAY, weekday, site.has("from") ? count : -count),
    ),
  ),
  // "After Friday" is not Friday.
  rule("date", "before|after <date>", (date, { before }) =>
    date.standing === "bare" || before === "or" ? undefined : { ...noDate("vague", "bound"), standing: date.standing },
  ),
];

export const RELATIVE_DATE_RULES: readonly Rule[] = [...NAMED_DAYS, ...PERIODS, ...OFFSETS].flat();
