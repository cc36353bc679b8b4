import { inMonth, type Yearly } from "../../../../kinds/calendar/dates.ts";
import { easter } from "../../../../kinds/calendar/days.ts";
import { nthDay, nthWeekday } from "../../../../kinds/calendar/periods.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import { words } from "../meanings.ts";

const [MONDAY, THURSDAY, SUNDAY] = [0, 3, 6];

const on = (month: number, date: number) => inMonth(month, nthDay(date), "holiday");
const nth = (rank: number, weekday: number, month: number) => inMonth(month, nthWeekday(rank, weekday), "holiday");
const after = ({ dayIn }: Yearly, days: number): Yearly => ({
  form: "holiday",
  dayIn: (year) => (dayIn(year) as number) + days,
});

const EASTER: Yearly = { form: "holiday", dayIn: easter };
const THANKSGIVING = nth(4, THURSDAY, 11);

/** `@` stands for a possessive, which may lack its apostrophe. */
const COMMON: Readonly<Record<string, Yearly>> = {
  "new_year@ day?": on(1, 1),
  new_year_day: on(1, 1),
  "new_year@_eve|new_year_eve|nye|hogmanay": on(12, 31),
  "christmas|xmas day?": on(12, 25),
  "christmas|xmas eve": on(12, 24),
  boxing_day: on(12, 26),
  "st|saint? valentine@|valentine_day day?": on(2, 14),
  "st|saint patrick@|paddy@ day": on(3, 17),
  "st|saint david@ day": on(3, 1),
  "st|saint george@ day": on(4, 23),
  "st|saint andrew@ day": on(11, 30),
  "april fool@|fools '? day": on(4, 1),
  "halloween|hallowe'en": on(10, 31),
  "all saint@ '? day": on(11, 1),
  "bonfire_night|guy_fawkes_night|guy_fawkes_day": on(11, 5),
  burns_night: on(1, 25),
  groundhog_day: on(2, 2),
  earth_day: on(4, 22),
  may_day: on(5, 1),
  cinco_de_mayo: on(5, 5),
  juneteenth: on(6, 19),
  canada_day: on(7, 1),
  australia_day: on(1, 26),
  anzac_day: on(4, 25),
  bastille_day: on(7, 14),
  "veteran@|remembrance|armistice '? day": on(11, 11),
  "international? women@ day": on(3, 8),
  "easter sunday|day?": EASTER,
  "shrove_tuesday|pancake_day|pancake_tuesday|mardi_gras|fat_tuesday": after(EASTER, -47),
  ash_wednesday: after(EASTER, -46),
  mothering_sunday: after(EASTER, -21),
  palm_sunday: after(EASTER, -7),
  "maundy|holy thursday": after(EASTER, -3),
  "good|easter friday": after(EASTER, -2),
  "holy|easter saturday": after(EASTER, -1),
  easter_monday: after(EASTER, 1),
  "ascension day|thursday": after(EASTER, 39),
  "pentecost|whitsun|whit_sunday": after(EASTER, 49),
  whit_monday: after(EASTER, 50),
  trinity_sunday: after(EASTER, 56),
  remembrance_sunday: nth(2, SUNDAY, 11),
  "martin_luther_king|mlk ,? jr|junior? .? day": nth(3, MONDAY, 1),
  "president@ '? day": nth(3, MONDAY, 2),
  memorial_day: nth(-1, MONDAY, 5),
  columbus_day: nth(2, MONDAY, 10),
  black_friday: after(THANKSGIVING, 1),
  cyber_monday: after(THANKSGIVING, 4),
};

/** The holidays whose day depends on the country. */
function regional(region: string): Record<string, Yearly> {
  const among = (regions: string) => regions.split(" ").includes(region);
  return {
    "thanksgiving day?": region === "CA" ? nth(2, MONDAY, 10) : THANKSGIVING,
    "mother@ '? day": among("GB IE") ? after(EASTER, -21) : nth(2, SUNDAY, 5),
    "father@ '? day": among("AU NZ") ? nth(1, SUNDAY, 9) : nth(3, SUNDAY, 6),
    ...(among("US CA GB") && { "labor|labour day": nth(1, MONDAY, 9) }),
    ...(among("US GB") && { independence_day: on(7, 4) }),
  };
}

export function holidayRules(region: string): Rule[] {
  const holidays = Object.entries({ ...COMMON, ...regional(region) });
  const spelt = (name: string) => name.replace(/(\w+)@(\w*)/g, "$1_'s$2|$1s$2");
  return words("holiday", Object.fromEntries(holidays.map(([name, holiday]) => [spelt(name), holiday])));
}
