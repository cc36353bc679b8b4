import type { Rule } from "../../../../kinds/grammar/rule.ts";
import { followedBy, repeated, UNITS } from "../../../../kinds/quantities/lengths.ts";
import { rule, words } from "../meanings.ts";

export const DURATION_RULES: readonly Rule[] = [
  ...words("unit", {
    "sekunde|sekunden|sek": UNITS.second,
    "minute|minuten|min": UNITS.minute,
    "stunde|stunden|std|h": UNITS.hour,
    "tag|tage|tagen|tages|nacht|nächte|nächten|übernachtung|übernachtungen": UNITS.day,
    // Which days are worked depends on where one is.
    "werktag|werktage|werktagen|arbeitstag|arbeitstage|arbeitstagen": repeated(UNITS.day, undefined),
    "woche|wochen": UNITS.week,
    "monat|monate|monaten|monats": UNITS.month,
    "quartal|quartale|quartalen|vierteljahr": repeated(UNITS.month, 3),
    "jahr|jahre|jahren|jahres": UNITS.year,
    "jahrzehnt|jahrzehnte|jahrzehnten": repeated(UNITS.year, 10),
  }),
  // "Um 18 h" is a time, and "eines Tages" no length.
  rule(
    "length",
    "<amount> ganze|ganzen|volle|vollen|weitere|weiteren? <unit>",
    (count, unit, { first, last, before }) => {
      const isOther =
        first === "eines" ||
        (last === "h" && (count > 12 || /^(?:um|gegen|ab|bis)$/.test(before)) && !/^(?:in|für)$/.test(before));
      return !isOther && repeated(unit, count);
    },
  ),
  rule("length", "<article> drei viertel <unit>", (_, unit) => repeated(unit, 0.75)),
  rule("length", "ein_paar|paar|einige|einigen|mehrere|mehreren|wenige|wenigen <unit>", (unit) =>
    repeated(unit, undefined),
  ),
  rule(
    "length",
    "<amount> oder|bis|-|, <length>",
    (count, length, { before }) => count < 30 && /^(?:in|für|vor)$/.test(before) && repeated(length, undefined),
  ),
  rule(
    "length",
    "<length> ,? und? <length>",
    (first, second, { last }) => !/^n[aä]cht/.test(last) && followedBy(first, second),
  ),
  rule(
    "length",
    "<amount> stunde|stunden|std <small>",
    (hours, minutes, { after }) => after === "" && minutes < 60 && repeated(UNITS.minute, 60 * hours + minutes),
  ),
  rule("duration", "<length>", (length, { after }) => after !== "alt" && { ...length, form: "duration" }),
];
