import type { Rule } from "../../../kinds/grammar/rule.ts";
import { grammarKinds } from "../../../kinds/grammar-kinds.ts";
import type { Kind } from "../../../kinds/kind.ts";
import { regionOf } from "../../../language.ts";
import { speechOf } from "../speech.ts";
import { DAY_RULES } from "./dates/days.ts";
import { holidayRules } from "./dates/holidays.ts";
import { MONTH_RULES } from "./dates/months.ts";
import { numericRules } from "./dates/numeric.ts";
import { OFFSET_RULES } from "./dates/offsets.ts";
import { PERIOD_RULES } from "./dates/periods.ts";
import { WEEKDAY_RULES } from "./dates/weekdays.ts";
import { linkBetween } from "./links.ts";
import { NAME } from "./names/names.ts";
import { PLACE } from "./names/places.ts";
import { CARDINAL_RULES } from "./quantities/cardinals.ts";
import { COUNT_RULES } from "./quantities/counts.ts";
import { DURATION_RULES } from "./quantities/durations.ts";
import { FRACTION_RULES } from "./quantities/fractions.ts";
import { MONEY_RULES } from "./quantities/money.ts";
import { NUMERAL_RULES } from "./quantities/numerals.ts";
import { ORDINAL_RULES } from "./quantities/ordinals.ts";
import { PARTY_RULES } from "./quantities/parties.ts";
import { sayings } from "./sayings.ts";
import { FACE_RULES } from "./times/faces.ts";
import { MOMENT_RULES } from "./times/moments.ts";
import { TIME_OFFSET_RULES } from "./times/offsets.ts";

const MONTH_FIRST = ["US", "CA", "PH", "PR"];

export function localeOf(tag: string): { region: string; isMonthFirst: boolean } {
  const region = regionOf(tag) ?? "US";
  return { region, isMonthFirst: MONTH_FIRST.includes(region) };
}

export function englishKinds(tag: string): Map<string, Kind> {
  const { region, isMonthFirst } = localeOf(tag);
  const rules = (): Rule[] =>
    [
      [CARDINAL_RULES, NUMERAL_RULES, FRACTION_RULES, ORDINAL_RULES],
      [COUNT_RULES, PARTY_RULES, MONEY_RULES, DURATION_RULES],
      [MONTH_RULES, DAY_RULES, numericRules(isMonthFirst), holidayRules(region)],
      [WEEKDAY_RULES, PERIOD_RULES, OFFSET_RULES],
      [FACE_RULES, MOMENT_RULES, TIME_OFFSET_RULES],
    ].flat(2);
  const kinds = grammarKinds({ speechOf, rules, link: linkBetween, say: sayings(region, isMonthFirst) });
  return kinds.set("place", PLACE).set("name", NAME);
}
