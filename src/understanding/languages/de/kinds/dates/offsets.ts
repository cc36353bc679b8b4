// Dates that lie some time from today, or from another date.
import { fromToday, noDate, shifted, TODAY, TOPIC, type When } from "../../../../kinds/calendar/dates.ts";
import { weekdayInWeeks } from "../../../../kinds/calendar/weekdays.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { type Length, repeated, UNITS } from "../../../../kinds/quantities/lengths.ts";
import { rule, words } from "../meanings.ts";

const ROUGHLY = "etwa|ungefähr|circa|ca|genau|exakt|gut|knapp";

/** Nights measure a stay, and hours are for times. */
function offset(length: Length, direction: 1 | -1, date: When, site: Site): When | false {
  const isStay = ["nacht", "nächte", "nächten"].some((word) => site.has(word));
  if (isStay || (length.months === 0 && length.days === 0)) return false;
  const found = shifted(date, length, direction);
  return direction < 0 && date === TODAY ? { ...found, form: "past" } : found;
}

const directionOf = (site: Site): 1 | -1 => (site.has("vor") ? -1 : 1);

/** "Freitag in acht Tagen" is a week after Friday, and "in vierzehn Tagen" two. */
function weeksOn(weekday: number, { months, days, seconds, isRough }: Length, site: Site): When | false {
  const weeks = days === 8 ? 1 : days / 7;
  return (
    !isRough &&
    months === 0 &&
    seconds === 0 &&
    Number.isInteger(weeks) &&
    weekdayInWeeks(weekday, directionOf(site) * weeks)
  );
}

export const OFFSET_RULES: readonly Rule[] = [
  rule(
    "when",
    `in|vor ${ROUGHLY}? <length>`,
    (length, site) => !site.runsInto("when") && offset(length, directionOf(site), TODAY, site),
  ),
  rule("when", "<named> in|vor <length>", (date, length, site) => {
    // "Heute in acht Tagen" is a week from today.
    const meant = length.days === 8 && length.months === 0 ? UNITS.week : length;
    return offset(meant, directionOf(site), date, site);
  }),
  rule("when", "<the>? <weekday> ,? in|vor <length>", (_, weekday, length, site) => weeksOn(weekday, length, site)),
  rule("when", "in|vor <length> ,? am? <weekday>", (length, weekday, site) => weeksOn(weekday, length, site)),
  rule("when", "<length> später|danach|darauf", (length, site) => offset(length, 1, TOPIC, site)),
  rule("when", "<length> früher|vorher|davor|zuvor|eher", (length, site) => offset(length, -1, TOPIC, site)),
  rule("when", "<length> her", (length, site) => offset(length, -1, TODAY, site)),
  rule("when", "in? <length> <direction> <when>", offset),
  // "Für eine Woche ab heute" is a length of stay.
  rule(
    "when",
    "in? <length> ab_heute|ab_jetzt|von_heute_an|von_jetzt_an|von_heute|von_jetzt",
    (length, site) => site.before !== "für" && offset(length, 1, TODAY, site),
  ),
  rule(
    "when",
    "<the>? tag|abend|morgen <direction> <when>",
    (the, direction, date, { first }) => (the || first === "tag") && shifted(date, UNITS.day, direction),
  ),
  rule("when", "<the>? <nth> tag <direction> <when>", (_, nth, direction, date) =>
    shifted(date, repeated(UNITS.day, nth), direction),
  ),
  rule(
    "when",
    "innerhalb_von|innerhalb|binnen|nach|seit|in_den_nächsten|in_den_kommenden|die_nächsten|nächsten|nächste|die_letzten|letzten|letzte|in_den_letzten <length>",
    ({ months, days }, site) => months + days > 0 && !site.runsInto("when") && noDate("vague", "offset"),
  ),
  ...words("when", {
    "am|den? tag|tags darauf|danach": shifted(TOPIC, UNITS.day, 1),
    "am|den? folgetag|folgenden_tag|darauffolgenden_tag": shifted(TOPIC, UNITS.day, 1),
    "am|den? tag|tags davor|zuvor|vorher": shifted(TOPIC, UNITS.day, -1),
    "am|den? vortag|vorabend": shifted(TOPIC, UNITS.day, -1),
    "am|den? selben|gleichen|denselben tag": { ...TOPIC, weight: 0.8 },
  }),
  // With no day under discussion, the next day is tomorrow.
  rule("when", "<the>? nächste|nächsten|nächster tag|morgen", () => ({
    form: "offset",
    resolve: (frame) => fromToday(1).resolve({ ...frame, today: frame.topic ?? frame.today }),
  })),
];
