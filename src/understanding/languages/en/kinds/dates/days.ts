// Days of the month whose month is not named.
import { dayOfMonth, inPeriod, noDate, type When } from "../../../../kinds/calendar/dates.ts";
import { nthDay, type Period } from "../../../../kinds/calendar/periods.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { wordSet } from "../../../../text/words.ts";
import { couldBeCounted } from "../../speech.ts";
import { rule } from "../meanings.ts";
import { endsOrdinal, ORDINAL_ENDING } from "../quantities/ordinals.ts";

const DATE_CUES = wordSet("on by until till before after from for");
/** After an ordinal, these show that it ranks something other than days. */
const RANKED =
  wordSet(`one option choice offer time class floor street st avenue ave road birthday anniversary grade row
  place century week month year quarter half person name hour attempt try item edition round amendment largest`);
const OWNERS = wordSet("a an my his her our their your every");
/** After these, a bare number is something else than a day. */
const OTHER_CUES = wordSet("at @ for around before after of + # day");

function dayAlone(date: number, site: Site): When | false {
  const { speech, end, before, after, first, last } = site;
  const isRank = RANKED.has(after) && !(after === "one" && couldBeCounted(speech.joined(end + 1)));
  if (isRank || OWNERS.has(before) || date > 39) return false;
  const isCounting = couldBeCounted(after) && !site.precedes("part") && !site.precedes("month");
  const isCued = first === "the" && DATE_CUES.has(before);
  if (ORDINAL_ENDING.test(last) || date > 3)
    return isCounting && !isCued ? dayOfMonth(date, "open", 0.6) : dayOfMonth(date);
  // "The second" may as well pick from a list.
  return !isCounting && after !== "of" && dayOfMonth(date, isCued ? undefined : "bare");
}

function bareDay(date: number, { speech, start, before, after, last }: Site): When | false {
  const isAttached =
    speech.touches(start) || (/^[-/]$/.test(speech.joint(start)) && /^\d{3}/.test(speech.word(start - 1)));
  const isOther = isAttached || OTHER_CUES.has(before) || couldBeCounted(after) || last === "one";
  return date >= 1 && date <= 31 && !isOther && dayOfMonth(date, "bare");
}

/** "The 3rd of next month", "the third day of next week". */
function dayIn(date: number, period: Period, site: Site): When | false {
  const { speech, start, end, first, last } = site;
  const isDay = first === "the" || site.has("of") || endsOrdinal(first) || endsOrdinal(speech.word(start + 1));
  // "The first of the month" is the next such day, and "this March" is read with its day.
  const isReadOtherwise =
    last === "month" ? speech.word(end - 2) === "the" : period.cycle === "month" && !site.has("of");
  return (
    isDay &&
    !isReadOtherwise &&
    (period.cycle === "month" || site.has("day")) &&
    inPeriod(nthDay(date), period, "month-day")
  );
}

export const DAY_RULES: readonly Rule[] = [
  rule("dated", "the? <nth>", dayAlone),
  rule(
    "dated",
    "the <small>",
    (date, { before, after }) =>
      date <= 31 && before === "on" && !couldBeCounted(after) && after !== "of" && dayOfMonth(date),
  ),
  rule("dated", "the? <nth> day? of the month", (date) => dayOfMonth(date)),
  rule("dated", "the? <day> day? of|in? <period>", dayIn),
  rule(
    "dated",
    "<period> ,? on? the <nth>",
    (period, date) => period.cycle === "month" && inPeriod(nthDay(date), period, "month-day"),
  ),
  rule("dated", "<pick> of|in <period>", (pick, period) => inPeriod(pick, period, "nth-weekday")),

  rule("date", "the? <small>", bareDay),
  // The end of "March 3 to 5, 2028".
  rule("date", "the? <day> ,? <numbered>", (date, year, { speech, start, before }) => {
    const isLinked = /^(?:to|and|or|until|through)$/.test(before) || speech.joint(start) === "-";
    return isLinked && { ...dayOfMonth(date, "bare"), year };
  }),

  // What these count in is not known: "the 5th of Ramadan", "the first Monday of term", "the second Sunday".
  rule("when", "the? <nth> day? of <word>", (_, word, site) => {
    const isNamed = site.speech.isCapitalised(site.end - 1) || /^(?:that|a|every|each)$/.test(word);
    return (isNamed || site.has("day")) && noDate("vague");
  }),
  rule(
    "when",
    "<pick> of|in <word>",
    (_, __, site) => (site.has("of") || site.first !== "last" || site.speech.touches(site.end)) && noDate("vague"),
  ),
  rule(
    "when",
    "the? <nth> <weekday>",
    (nth, _, { last, speech, end }) =>
      nth <= 5 && !ORDINAL_ENDING.test(speech.word(end - 2)) && last !== "sat" && noDate("vague"),
  ),
  rule("when", "last <nth>", () => noDate("vague")),
];
