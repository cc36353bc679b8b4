// Stretches of days. They are too wide to be a date, but a day can be picked in one.
import { inMonth, nextYearly, noDate, type When } from "../../../../kinds/calendar/dates.ts";
import { type Frame, monthIn, nthDay, type Period, periodFrom, wholeYear } from "../../../../kinds/calendar/periods.ts";
import { likeliest } from "../../../../kinds/grammar/phrase.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import { declined, rule, words } from "../meanings.ts";

const VAGUE = noDate("vague");
/** Where the first week of a month begins is not agreed. */
const SOME_WEEK: Period = { cycle: "week", days: () => undefined };
const IN = "in_der|in_dem|in|im|der|des|die|das|am|von";

const dayOf = (date: When) => (frame: Frame) => likeliest(date.resolve(frame));

function namedMonth(step: number, month: number): Period {
  if (step !== 0 && step !== 1 && step !== -1) return { cycle: "month", days: () => undefined };
  return periodFrom(dayOf(nextYearly(inMonth(month, nthDay(step > 0 ? 1 : -1), "period"), step)), "month", 0);
}

export const PERIOD_RULES: readonly Rule[] = [
  ...words("step", {
    [declined("dies|aktuell|laufend")]: 0,
    [declined("nächst|kommend")]: 1,
    [declined("übernächst")]: 2,
    [declined("letzt|vorig|vergangen|vorherig")]: -1,
    [declined("vorletzt")]: -2,
  }),
  ...words("direction", { nach: 1, vor: -1 }),
  ...words("cycle", { "woche|wochenende": "week", "monat|monats": "month", "jahr|jahres": "year" }),
  rule("period", `${IN}? <step> <cycle>`, (step, cycle, { last, speech, end }) => {
    const isThis = last === "wochenende" && speech.word(end - 2).startsWith("kommend");
    return periodFrom(({ today }) => today, cycle, isThis ? 0 : step);
  }),
  rule("period", `${IN}? ${declined("folgend|darauffolgend")} <cycle>`, (cycle) =>
    periodFrom(({ topic }) => topic, cycle, 1),
  ),
  rule("period", `${IN} <cycle> darauf|danach|davor|zuvor`, (cycle, { last }) =>
    periodFrom(({ topic }) => topic, cycle, /vor/.test(last) ? -1 : 1),
  ),
  rule("period", "in? derselben|desselben|der_gleichen|im_selben|im_gleichen <cycle>", (cycle) =>
    periodFrom(({ topic }) => topic, cycle, 0),
  ),
  rule("period", `${IN} <cycle> <direction> <when>`, (cycle, direction, date) =>
    periodFrom(dayOf(date), cycle, direction),
  ),
  rule(
    "period",
    `${IN}? woche|wochenende des|ab? <dated>`,
    (date, site) => (site.has("vom") || site.has("des") || site.has("ab")) && periodFrom(dayOf(date), "week", 0),
  ),
  rule("period", "des_monats|im_monat|des_jahres|im_jahr", ({ last }) =>
    periodFrom(({ today }) => today, last[0] === "j" ? "year" : "month", 0),
  ),
  rule("period", `${IN}? <month> <year>`, monthIn),
  rule("period", `${IN}? <step> <month>`, (step, month, site) => !site.runsInto("yearly") && namedMonth(step, month)),
  rule("period", "im_jahr|im_jahre|des_jahres|in|von? <numbered>", wholeYear),
  ...words("period", {
    [`${IN}? <rank> woche|wochenende im|des|von <month> <year>?`]: SOME_WEEK,
    [`${IN}? <rank> woche|wochenende <period>`]: SOME_WEEK,
    [`${IN}? kw|kalenderwoche <small>`]: SOME_WEEK,
    [`${IN}? <nth> kw|kalenderwoche`]: SOME_WEEK,
  }),

  // "2030" and "im Monat" are not offered by themselves.
  rule("when", "<period>", ({ cycle }, site) => {
    const isOther = cycle === "year" ? !/^jahr/.test(site.last) : false;
    return (
      !isOther && !(/^(?:des|im)$/.test(site.first) && site.end - site.start === 2) && { ...VAGUE, standing: "open" }
    );
  }),
  // "Jan" and "August" are also names.
  rule(
    "when",
    "im? <month>",
    (_, site) => (site.first === "im" || site.speech.length === 1) && { ...VAGUE, standing: "open" },
  ),
  rule("when", "anfang|mitte|ende <month> <year>?", (_, __, site) => !site.runsInto("yearly") && VAGUE),
  ...words("when", {
    "am|ein|das|übers? wochenende": VAGUE,
    "unter_der_woche|werktags|wochentags|demnächst|monatsende|monatsanfang|jahresende": VAGUE,
    "anfang|mitte|ende <period>": VAGUE,
    "anfang|mitte|ende der|des <cycle>": VAGUE,
    "jeden|jeder|irgendein|irgendeinen|irgendeinem <nth>? <weekday>": VAGUE,
    [`${declined("orthodox|chinesisch|jüdisch|islamisch|russisch")} <holiday>`]: VAGUE,
    [`${declined("schwarz|verkaufsoffen")} <weekday>`]: VAGUE,
  }),
  rule("when", "ein|einen|einem? <weekday> im <month>", (_, __, site) => !site.runsInto("yearly") && VAGUE),
  rule("when", "ein|einen|einem? <weekday> <period>", (_, { cycle }) => cycle !== "week" && VAGUE),
  // "Nach Freitag" is not Friday.
  rule("date", "vor|nach <when>", ({ standing }) => standing !== "bare" && { ...noDate("vague", "bound"), standing }),
];
