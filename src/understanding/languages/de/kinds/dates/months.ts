// Dates by the name of their month, and years.
import { inMonth, inYear, nextYearly, noDate, type When, type Yearly } from "../../../../kinds/calendar/dates.ts";
import { nthDay, nthWeekday, yearFromNow, yearWritten } from "../../../../kinds/calendar/periods.ts";
import { counted, type Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { startsWithDigit } from "../../../../text/words.ts";
import { couldBeCounted } from "../../speech.ts";
import { declined, rule, words } from "../meanings.ts";
import { isPerson } from "../quantities/parties.ts";

/** The first of each is the usual name. */
export const MONTHS: readonly string[] =
  `januar|jänner|jan|jän februar|feber|feb|febr märz|mär|mrz april|apr mai juni|juno|jun
  juli|julei|jul august|aug september|sep|sept oktober|okt november|nov dezember|dez`.split(/\s+/);

const monthDay = (month: number, date: number) => inMonth(month, nthDay(date), "month-day");

/** Whether the number that ends the match has another job: "3. Mai 18 Uhr", "3. Mai 12 Personen". */
export function isTaken(site: Site): boolean {
  const { after } = site;
  return (
    /^(?:uhr|h|%)$/.test(after) ||
    isPerson(after) ||
    site.precedes("currency") ||
    site.runsInto("length") ||
    site.runsInto("moment")
  );
}

/** "14. April 15", "14-Apr-15", "14. April '15". */
function withShortYear(yearly: Yearly, year: string, site: Site): When | false {
  const { speech, start, end, after } = site;
  if (!/^\d\d$/.test(year) || isTaken(site) || site.runsInto("dated")) return false;
  const joint = speech.joint(end - 1);
  const date = inYear(yearly, yearWritten(Number(year)));
  if (joint === "'" || (joint !== "" && joint !== "," && joint === speech.joint(start + 1))) return date;
  return joint === "" && (after === "" || after === "um") && speech.joint(end) !== "-" && { ...date, weight: 0.8 };
}

function dayFirst(date: number, month: number, site: Site): Yearly | false {
  const { speech, start, end, last } = site;
  const isOrdinal = /te[mnrs]?$/.test(speech.word(end - 2));
  // "Für 2 Jan Meier" has a name, and in "für 2 März 5" the month belongs to what follows.
  const isOther =
    !isOrdinal &&
    ((last === "jan" && speech.isCapitalised(end) && speech.joined(end) !== "") ||
      (speech.word(start - 1) === "für" && site.runsInto("yearly")));
  // "Juli 13 - Juli 15" is a range.
  const isApart = speech.joint(end - 1) === "-" && speech.tokens[end - 1].gap.length > 1;
  return (
    !isOther &&
    !isApart &&
    (isOrdinal || !site.has("im") || !startsWithDigit(speech.word(end - 3))) &&
    monthDay(month, date)
  );
}

export const MONTH_RULES: readonly Rule[] = [
  rule(
    "numbered",
    "<numeral>",
    (numeral, site) => /^(?:1[6-9]|2[01])\d\d$/.test(numeral) && !isTaken(site) && yearWritten(Number(numeral)),
  ),
  rule(
    "numbered",
    "<quantity>",
    ({ value, scale }) => scale > 1 && Number.isInteger(value) && value >= 1600 && value < 2200 && yearWritten(value),
  ),
  rule(
    "numbered",
    "neunzehn|zwanzig <spelt>",
    (year, site) => year >= 10 && !isTaken(site) && yearWritten((site.first === "zwanzig" ? 2000 : 1900) + year),
  ),
  rule("year", "im_jahr|im_jahre|des_jahres? <numbered>", (year) => year),
  rule("year", "im|des|in? <step> jahr|jahres", yearFromNow),

  ...words("the", { "am|der|den|dem|vom|zum|an_dem|d": true }),
  ...words("month", counted(MONTHS.join(" "), 1)),
  rule("day", "<nth>", (date) => date),
  rule("day", "<small>", (date) => date),
  rule("yearly", "<the>? <day> .|-|/|tag? des|im|des_monats|im_monat|von? <month>", (_, date, month, site) =>
    dayFirst(date, month, site),
  ),
  rule("yearly", "<month> -|/|,? <the>? <day>", (month, the, date, site) => {
    const { speech, start, end, before } = site;
    const hasDay = /(?:^|\B)s?te[mnrs]?$/.test(before) || (startsWithDigit(before) && speech.word(start - 2) !== "für");
    const isLoose = !the && (speech.joint(start + 1) === "," || couldBeCounted(speech, end));
    return date <= 31 && !hasDay && !isLoose && !isTaken(site) && !site.runsInto("yearly") && monthDay(month, date);
  }),
  rule("yearly", "<the>? letzte|letzten|letzter <month>", (the, month) => the && monthDay(month, -1)),
  rule("yearly", "an|am|zu|zum|der? <holiday>", (holiday) => holiday),

  ...words("rank", { [declined("letzt")]: -1, [declined("vorletzt|zweitletzt")]: -2, [declined("drittletzt")]: -3 }),
  rule("rank", "<nth>", (nth) => nth > 0 && nth),
  rule("pick", "<the>? <rank> <weekday>", (_, rank, weekday) => nthWeekday(rank, weekday)),
  rule("pick", "<the>? <rank> tag", (_, rank) => nthDay(rank)),
  rule("yearly", "<pick> im|des|von|vom|in monat|monats? <month>", (pick, month) =>
    inMonth(month, pick, "nth-weekday"),
  ),

  rule("dated", "<yearly>", (yearly) => nextYearly(yearly)),
  rule("dated", "<the>? <step> <yearly>", (_, step, yearly) =>
    step === 0 || step === 1 || step === -1 ? nextYearly(yearly, step) : noDate("vague"),
  ),
  rule("dated", "<yearly> ,|-|/|.? <year>", inYear),
  rule("dated", "<year> ,? <yearly>", (year, yearly, { before }) => before !== "um" && inYear(yearly, year)),
  rule("dated", "<yearly> '|-|/|.? <numeral>", withShortYear),
  // Years too far off to be meant, and those of another era.
  rule(
    "when",
    "<yearly> <numeral> v|n|vor_christus|nach_christus?",
    (_, year, site) =>
      !isTaken(site) && (site.last !== year || /^(?!1[6-9]|2[01])\d{4}$/.test(year)) && noDate("vague"),
  ),
];
