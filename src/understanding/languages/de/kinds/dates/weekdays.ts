// Days by their names.
import {
  dayOfMonth,
  fromToday,
  inPeriod,
  noDate,
  onWeekday,
  rivals,
  sameDay,
  TODAY,
  TOPIC,
  type When,
  weekdayFrom,
} from "../../../../kinds/calendar/dates.ts";
import { nthWeekday, type Period, periodFrom } from "../../../../kinds/calendar/periods.ts";
import {
  bareWeekday,
  comingWeekday,
  lastWeekday,
  thisWeekday,
  weekdayAfterNext,
} from "../../../../kinds/calendar/weekdays.ts";
import { counted, type Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { wordSet } from "../../../../text/words.ts";
import { declined, rule, words } from "../meanings.ts";
import { isMorning } from "../times/moments.ts";

const WEEKDAYS = "montag dienstag mittwoch donnerstag freitag samstag|sonnabend sonntag";
const SHORT = "mo di mi do fr sa so".split(" ");
const SHORT_CUES = wordSet("am nächsten kommenden letzten diesen");

/** "So" is a common word, and "Fr." a title. */
function shortWeekday(site: Site): number | false {
  const { speech, start, end, before, first } = site;
  const isDated =
    site.precedes("dated") ||
    (/^\.?,?$/.test(speech.joint(end)) &&
      /^\d+\.\d+\.|^\d\d?(?:\.\d\d?)? te$|^(?:den|der) \d/.test(`${speech.word(end)} ${speech.word(end + 1)}`));
  const isAlone = speech.length === 1 && (first !== "so" || speech.tokens[start].mark === ".");
  const isPlain = first !== "so" && (first !== "fr" || !speech.isCapitalised(end));
  return (
    (SHORT_CUES.has(before) || isAlone || isPlain || (isDated && speech.word(end) !== "am")) && SHORT.indexOf(first)
  );
}

const inWeek = (weekday: number, period: Period) =>
  period.cycle === "week" && inPeriod(nthWeekday(1, weekday), period, "next-weekday");

function stepped(step: number, weekday: number, site: Site): When {
  if (step === 0) return thisWeekday(weekday);
  if (step === 2) return weekdayAfterNext(weekday);
  if (step < 0) return step === -1 ? lastWeekday(weekday) : weekdayFrom(TODAY, weekday, step);
  if (!site.speech.word(site.end - 2).startsWith("nächst")) return comingWeekday(weekday);
  // "Nächsten Freitag" is the coming one, and to some that of next week.
  const nextWeek = inWeek(
    weekday,
    periodFrom(({ today }) => today, "week", 1),
  ) as When;
  return { ...rivals(comingWeekday(weekday), 0.6, nextWeek), form: "next-weekday", names: "week" };
}

/** In "nicht Montag, den 5." the second date may correct the first. */
const isRefused = ({ before, speech, start }: Site) => (before === "am" ? speech.word(start - 2) : before) === "nicht";

export const WEEKDAY_RULES: readonly Rule[] = [
  ...words("weekday", counted(WEEKDAYS, 0)),
  rule("weekday", "mo|di|mi|do|fr|sa|so", shortWeekday),
  ...words("named", {
    "heute|heut|am_heutigen_tag|heutigen_tag|heutiger_tag": TODAY,
    "am? morgigen|morgiger tag": fromToday(1),
    "übermorgen|über_morgen": fromToday(2),
    überübermorgen: fromToday(3),
    "gestern|letzte_nacht|vergangene_nacht": fromToday(-1),
    vorgestern: fromToday(-2),
    vorvorgestern: fromToday(-3),
  }),
  rule("named", "morgen", (site) => !isMorning(site) && site.before !== "guten" && fromToday(1)),
  rule("named", "diesen|diese <part>", () => TODAY),
  rule("date", "jetzt|sofort|gerade_eben", () => ({ ...TODAY, form: "bare-day", standing: "bare" })),

  rule("named", "<the>? <step> <weekday>", (_, step, weekday, site) => stepped(step, weekday, site)),
  rule("named", "<the>? <weekday> ,? <period>", (_, weekday, period) => inWeek(weekday, period)),
  rule("named", "<period> ,? am? <weekday>", (period, weekday) => inWeek(weekday, period)),
  rule("when", "<named>", (date) => date),
  rule("when", "<dated>", (date) => date),
  rule("when", "<the>? <weekday>", (_, weekday, { before }) =>
    (before === "seit" ? lastWeekday : bareWeekday)(weekday),
  ),
  rule("date", "<when>", (date) => date),

  // Two ways to name one day, which must agree.
  rule(
    "when",
    "<the>? <step>? <weekday> ,|.|.,|-|(? <dated>",
    (_, __, weekday, date, site) => !isRefused(site) && date.standing !== "bare" && onWeekday(date, weekday),
  ),
  rule(
    "when",
    "<the>? <weekday> ,? <the> <nth>",
    (_, weekday, __, date, site) =>
      date <= 3 && site.after === "" && !isRefused(site) && onWeekday(dayOfMonth(date), weekday),
  ),
  rule(
    "when",
    "<dated> ,|(? <weekday>",
    (date, weekday, site) =>
      !isRefused(site) &&
      !site.runsInto("when") &&
      site.speech.word(site.end - 2).length < 5 &&
      onWeekday(date, weekday),
  ),
  rule(
    "when",
    "<named> ,|(? <dated>",
    (named, date, site) => named.form === "named-day" && !isRefused(site) && sameDay(date, named),
  ),
  // "Morgen, Donnerstag" is one day, but "heute, Donnerstag oder Freitag" are three.
  rule("when", "<named> ,? am? <weekday>", (date, weekday, site) => {
    const isListed = /^(?:oder|und)$/.test(site.after) || site.speech.joint(site.end) === ",";
    return (
      date.form === "named-day" && !isListed && !isRefused(site) && !site.runsInto("when") && onWeekday(date, weekday)
    );
  }),

  rule(
    "when",
    "<the>? <rank>? <weekday> <direction> <when>",
    (_, rank = 1, weekday, direction, date) =>
      date.form !== "bare-day" && weekdayFrom(date, weekday, Math.abs(rank) * direction),
  ),
  rule(
    "when",
    "<the>? <weekday> nach dem nächsten",
    (_, weekday, { after }) => after === "" && weekdayAfterNext(weekday),
  ),
  rule("when", "<the>? <weekday> darauf|danach|davor|zuvor", (_, weekday, { last }) =>
    weekdayFrom(TOPIC, weekday, /vor/.test(last) ? -1 : 1),
  ),
  ...WEEKDAYS.split(" ").flatMap((names, weekday) => [
    // "Montags" is any Monday, but as an answer the coming one will do.
    rule("date", names.replace(/\||$/g, "s$&"), () => ({ ...bareWeekday(weekday), weight: 0.7 })),
    rule("when", `am|den? ${declined("folgend|darauffolgend")} ${names}`, () => weekdayFrom(TOPIC, weekday, 1)),
  ]),
  // "Montag nach den Ferien" is some Monday.
  rule("when", "<the>? <weekday> <direction> dem|den|der|meinem|meiner <word>", () => ({
    ...noDate("vague"),
    weight: 0.5,
    standing: "open",
  })),
];
