import { grammarKinds } from "../../../kinds/grammar-kinds.ts";
import type { Kind } from "../../../kinds/kind.ts";
import { speechOf } from "../speech.ts";
import { DAY_RULES } from "./dates/days.ts";
import { holidayRules } from "./dates/holidays.ts";
import { MONTH_RULES } from "./dates/months.ts";
import { NUMERIC_RULES } from "./dates/numeric.ts";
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
import { numeralRules } from "./quantities/numerals.ts";
import { ORDINAL_RULES } from "./quantities/ordinals.ts";
import { PARTY_RULES } from "./quantities/parties.ts";
import { sayings } from "./sayings.ts";
import { FACE_RULES } from "./times/faces.ts";
import { MOMENT_RULES } from "./times/moments.ts";
import { TIME_OFFSET_RULES } from "./times/offsets.ts";

export function germanKinds(region: string): Map<string, Kind> {
  const rules = () => [
    ...[CARDINAL_RULES, numeralRules(region), FRACTION_RULES, ORDINAL_RULES].flat(),
    ...[COUNT_RULES, PARTY_RULES, MONEY_RULES, DURATION_RULES].flat(),
    ...[MONTH_RULES, DAY_RULES, NUMERIC_RULES, holidayRules(region), WEEKDAY_RULES, PERIOD_RULES, OFFSET_RULES].flat(),
    ...[FACE_RULES, MOMENT_RULES, TIME_OFFSET_RULES].flat(),
  ];
  return grammarKinds({ speechOf, rules, link: linkBetween, say: sayings(region) })
    .set("place", PLACE)
    .set("name", NAME);
}
