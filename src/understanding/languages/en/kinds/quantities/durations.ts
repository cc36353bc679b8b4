import type { Rule } from "../../../../kinds/grammar/rule.ts";
import { followedBy, repeated, UNITS } from "../../../../kinds/quantities/lengths.ts";
import { rule, words } from "../meanings.ts";

export const DURATION_RULES: readonly Rule[] = [
  words("unit", {
    "second|seconds|sec|secs": UNITS.second,
    "minute|minutes|min|mins": UNITS.minute,
    "hour|hours|hr|hrs|h": UNITS.hour,
    "calendar? day|days": UNITS.day,
    "night|nights": UNITS.day,
    // Which days are worked depends on where one is.
    "business|working|work day|days": repeated(UNITS.day, undefined),
    "weekdays|workdays": repeated(UNITS.day, undefined),
    "week|weeks|wk|wks": UNITS.week,
    "fortnight|fortnights": repeated(UNITS.week, 2),
    "month|months": UNITS.month,
    "year|years|yr|yrs": UNITS.year,
    "decade|decades": repeated(UNITS.year, 10),
  }),
  rule("length", "<quantity> more|whole|full? <unit>", ({ value }, unit, site) => {
    // "The twenty second" and "17 hundred hours" are no lengths.
    const isOther =
      (site.last === "second" && value > 1) ||
      (unit === UNITS.hour && (/^0\d/.test(site.first) || site.has("hundred")));
    return isOther ? undefined : repeated(unit, value);
  }),
  rule("length", "a|an|another whole|full? <unit>", (unit, { last, after }) =>
    last === "second" && after !== "" ? undefined : unit,
  ),
  rule("length", "<fraction> of? a|an? <unit>", (fraction, unit) => repeated(unit, fraction)),
  rule("length", "a? couple of? <unit>", (unit) => repeated(unit, 2)),
  rule("length", "a_few|few|several|some|many <unit>", (unit) => repeated(unit, undefined)),
  rule("length", "<small> or|to|- <length>", (count, length, { before }) =>
    count < 30 && (before === "in" || before === "for") ? repeated(length, undefined) : undefined,
  ),
  rule("length", "<length> or two|three|so", (length) => repeated(length, undefined)),
  rule("length", "a|an|one <unit> and a half", (unit) => repeated(unit, 1.5)),
  rule("length", "<small> <unit> and a half", (count, unit) => (count > 1 ? repeated(unit, count + 0.5) : undefined)),
  rule("length", "<length> ,? and? <length>", (first, second, site) =>
    site.has("nights") || site.has("night") ? undefined : followedBy(first, second),
  ),
  rule("length", "<small> hour|hours|hr|hrs|h and? <small> m?", (hours, minutes, site) =>
    minutes < 60 && !site.precedes("unit") && (site.after === "" || site.last === "m")
      ? repeated(UNITS.minute, 60 * hours + minutes)
      : undefined,
  ),
  rule("duration", "<length>", (length, { after }) => (after === "old" ? undefined : { ...length, form: "duration" })),
].flat();
