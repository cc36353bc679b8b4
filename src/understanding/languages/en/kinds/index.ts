import type { Rule } from "../../../kinds/grammar/rule.ts";
import { grammarKinds } from "../../../kinds/grammar-kinds.ts";
import type { Kind } from "../../../kinds/kind.ts";
import { speechOf } from "../speech.ts";
import { calendarDateRules } from "./calendar-dates.ts";
import { COUNT_RULES } from "./counts.ts";
import { DURATION_RULES } from "./durations.ts";
import { holidayRules } from "./holidays.ts";
import { linkBetween } from "./links.ts";
import { MONEY_RULES } from "./money.ts";
import { NAME } from "./names.ts";
import { NUMBER_RULES } from "./numbers.ts";
import { PARTY_RULES } from "./parties.ts";
import { PLACE } from "./places.ts";
import { RELATIVE_DATE_RULES } from "./relative-dates.ts";
import { sayings } from "./sayings.ts";
import { TIME_RULES } from "./times.ts";

const MONTH_FIRST = ["US", "CA", "PH", "PR"];

export function localeOf(tag: string): { region: string; isMonthFirst: boolean } {
  const region = /-([a-z]{2}|\d{3})(?:-|$)/i.exec(tag)?.[1].toUpperCase() ?? "US";
  return { region, isMonthFirst: MONTH_FIRST.includes(region) };
}

export function englishKinds(tag: string): Map<string, Kind> {
  const { region, isMonthFirst } = localeOf(tag);
  const rules = (): Rule[] => [
    ...NUMBER_RULES,
    ...COUNT_RULES,
    ...PARTY_RULES,
    ...MONEY_RULES,
    ...DURATION_RULES,
    ...calendarDateRules(isMonthFirst),
    ...RELATIVE_DATE_RULES,
    ...holidayRules(region),
    ...TIME_RULES,
  ];
  const kinds = grammarKinds({ speechOf, rules, link: linkBetween, say: sayings(region, isMonthFirst) });
  return kinds.set("place", PLACE).set("name", NAME);
}
