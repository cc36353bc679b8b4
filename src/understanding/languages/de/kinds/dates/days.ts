// Days of the month whose month is not named.
import { dayOfMonth, inPeriod, noDate, type When } from "../../../../kinds/calendar/dates.ts";
import { nthDay } from "../../../../kinds/calendar/periods.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { startsWithDigit, wordSet } from "../../../../text/words.ts";
import { couldBeCounted } from "../../speech.ts";
import { rule } from "../meanings.ts";

/** After these, an ordinal ranks something other than days. */
const OTHER_ARTICLES = wordSet("die das im zur des ein eine einen mein meine meinen unser unsere unseren jeden jeder");
/** After these, a bare number is something else than a day. */
const OTHER_CUES = wordSet("um gegen für vor nach halb viertel uhr zu");

function dayAlone(the: true | undefined, date: number, site: Site): When | false {
  const { speech, end, before, first, last } = site;
  const isRank = OTHER_ARTICLES.has(before) || (couldBeCounted(speech, end) && !site.precedes("part"));
  if (isRank || site.after === "mal" || date > 39 || (!the && last === "achten")) return false;
  // "Der zweite" may as well pick from a list.
  const isSure = date > 3 || first === "am" || first === "vom" || startsWithDigit(speech.word(end - 2));
  return dayOfMonth(date, !isSure ? "bare" : first === "am" ? undefined : "open");
}

function bareDay(date: number, { speech, start, end, before, first }: Site): When | false {
  const isOther = speech.touches(start) || OTHER_CUES.has(before) || couldBeCounted(speech, end);
  return date >= 1 && date <= 31 && !isOther && dayOfMonth(date, first === "am" ? undefined : "bare");
}

export const DAY_RULES: readonly Rule[] = [
  rule("dated", "<the>? <nth>", dayAlone),
  rule("date", "am? <small>", bareDay),
  rule("dated", "<the>? <nth> des_monats|im_monat", (_, date) => dayOfMonth(date)),
  rule(
    "dated",
    "<the>? <nth> <period>",
    (_, date, period) => period.cycle === "month" && inPeriod(nthDay(date), period, "month-day"),
  ),
  rule(
    "dated",
    "<period> ,? <the> <nth>",
    (period, _, date, site) =>
      period.cycle === "month" && !site.runsInto("yearly") && inPeriod(nthDay(date), period, "month-day"),
  ),
  rule("dated", "<pick> <period>", (pick, period, site) => {
    // "Letzten Montag dieser Woche" picks nothing.
    return (period.cycle !== "week" || site.has("tag")) && inPeriod(pick, period, "nth-weekday");
  }),
  // What these count in is not known: "der erste Montag des Semesters", "der zweite Sonntag".
  rule(
    "when",
    "<pick> des|der|im <word>",
    (_, noun, { speech, end, first }) =>
      (first !== "letzten" || speech.word(end - 2) !== "im") &&
      noun >= "a" &&
      !/te[nr]?$/.test(noun) &&
      noDate("vague"),
  ),
  rule(
    "when",
    "<the> <nth> <weekday>",
    (_, nth, __, { speech, end }) => nth <= 5 && speech.word(end - 2).length > 3 && noDate("vague"),
  ),
];
