import { inMonth, type Yearly } from "../../../../kinds/calendar/dates.ts";
import { type Day, easter, monthStart, seekWeekday } from "../../../../kinds/calendar/days.ts";
import { nthDay, nthWeekday } from "../../../../kinds/calendar/periods.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import { declined, rule, words } from "../meanings.ts";

const SUNDAY = 6;

const fixed = (date: number, month: number) => inMonth(month, nthDay(date), "holiday");
const sunday = (nth: number, month: number) => inMonth(month, nthWeekday(nth, SUNDAY), "holiday");
const counting =
  (origin: (year: number) => Day) =>
  (days: number): Yearly => ({ form: "holiday", dayIn: (year) => origin(year) + days });
const fromEaster = counting(easter);
/** From the first Sunday of Advent, which is the fourth before Christmas Day. */
const fromAdvent = counting((year) => seekWeekday(SUNDAY, monthStart(year, 12) + 23, -1) - 21);

const CHRISTMAS_DAY = "weihnachtstag|weihnachtsfeiertag";

const COMMON: Readonly<Record<string, Yearly>> = {
  "neujahr|neujahrstag": fixed(1, 1),
  [`${declined("heilig")}|hl? drei könige|königen`]: fixed(6, 1),
  "dreikönigstag|dreikönig|dreikönigsfest|epiphanias": fixed(6, 1),
  "mariä|maria? lichtmess": fixed(2, 2),
  valentinstag: fixed(14, 2),
  [`${declined("international")}? frauentag|weltfrauentag`]: fixed(8, 3),
  josefstag: fixed(19, 3),
  walpurgisnacht: fixed(30, 4),
  "tag_der_arbeit|maifeiertag": fixed(1, 5),
  johannistag: fixed(24, 6),
  "siebenschläfer|siebenschläfertag": fixed(27, 6),
  peter_und_paul: fixed(29, 6),
  "augsburger? friedensfest": fixed(8, 8),
  "mariä|maria|mariae himmelfahrt": fixed(15, 8),
  weltkindertag: fixed(20, 9),
  "tag der deutschen? einheit": fixed(3, 10),
  [`${declined("österreichisch")} nationalfeiertag`]: fixed(26, 10),
  "schweizer_nationalfeiertag|schweizer_bundesfeiertag|bundesfeier|bundesfeiertag": fixed(1, 8),
  "reformationstag|reformationsfest|halloween": fixed(31, 10),
  allerheiligen: fixed(1, 11),
  allerseelen: fixed(2, 11),
  "martinstag|sankt_martin|st_martin": fixed(11, 11),
  barbaratag: fixed(4, 12),
  "nikolaus|nikolaustag": fixed(6, 12),
  "mariä|maria|mariae empfängnis": fixed(8, 12),
  "heiligabend|weihnachtsabend|heilig_abend": fixed(24, 12),
  [`${declined("heilig")}|hl abend`]: fixed(24, 12),
  [`weihnachten|christtag|${CHRISTMAS_DAY}`]: fixed(25, 12),
  "stephanstag|stefanitag|stephanitag|stefanstag": fixed(26, 12),
  "silvester|sylvester|silvesterabend|altjahrstag": fixed(31, 12),

  "weiberfastnacht|weiberfasching|altweiber|altweiberfastnacht|schmutziger_donnerstag|schmutzigen_donnerstag":
    fromEaster(-52),
  rosenmontag: fromEaster(-48),
  "fastnachtsdienstag|faschingsdienstag|karnevalsdienstag|veilchendienstag|fastnacht": fromEaster(-47),
  aschermittwoch: fromEaster(-46),
  palmsonntag: fromEaster(-7),
  gründonnerstag: fromEaster(-3),
  karfreitag: fromEaster(-2),
  "karsamstag|karsonnabend|ostersamstag": fromEaster(-1),
  "ostern|ostersonntag|oster_sonntag": fromEaster(0),
  "ostermontag|oster_montag": fromEaster(1),
  "weisser|weissen sonntag": fromEaster(7),
  "christi? himmelfahrt|himmelfahrtstag|auffahrt|herrentag|männertag": fromEaster(39),
  "pfingsten|pfingstsonntag|pfingst_sonntag": fromEaster(49),
  "pfingstmontag|pfingst_montag": fromEaster(50),
  fronleichnam: fromEaster(60),

  muttertag: sunday(2, 5),
  "erntedank|erntedankfest": sunday(1, 10),
  volkstrauertag: fromAdvent(-14),
  "buss -? und bettag": fromAdvent(-11),
  bettag: fromAdvent(-11),
  "totensonntag|ewigkeitssonntag": fromAdvent(-7),
};

/** The holidays whose day depends on the country. */
const REGIONAL: Readonly<Record<string, Readonly<Record<string, Yearly>>>> = {
  DE: { vatertag: fromEaster(39), nationalfeiertag: fixed(3, 10), kindertag: fixed(1, 6) },
  AT: { vatertag: sunday(2, 6), nationalfeiertag: fixed(26, 10), staatsfeiertag: fixed(1, 5) },
  CH: { vatertag: sunday(1, 6), nationalfeiertag: fixed(1, 8), berchtoldstag: fixed(2, 1), bettag: sunday(3, 9) },
};

export function holidayRules(region: string): Rule[] {
  return [
    ...words("holiday", { ...COMMON, ...REGIONAL[region] }),
    rule("holiday", "<nth> advent|adventssonntag", (nth) => nth >= 1 && nth <= 4 && fromAdvent(7 * (nth - 1))),
    rule("holiday", "<nth> weihnachtstag|weihnachtsfeiertag", (nth) => (nth === 1 || nth === 2) && fixed(24 + nth, 12)),
  ];
}
