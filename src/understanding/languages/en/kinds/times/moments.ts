// Minutes past and to the hour, and parts of the day.
import { type Clock, type DayPart, during, moved, noTime } from "../../../../kinds/clock/times.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { startsWithDigit } from "../../../../text/words.ts";
import { rule, words } from "../meanings.ts";
import { isCounting } from "./faces.ts";

const PARTS: Readonly<Record<string, DayPart>> = {
  "morning|morn": 0,
  "afternoon|arvo": 10,
  evening: 13,
  "night|nite": 17,
};
const VAGUE = noTime("vague", "day-part");

/** "Five to seven" and "five after six" may have other meanings. */
function unnamedMinutes(minutes: number, direction: 1 | -1, clock: Clock, site: Site): Clock | false {
  const { before, first, last } = site;
  if (minutes === 0 || minutes > 59 || clock.minutes % 60 !== 0 || site.runsInto("face")) return false;
  const time = moved(clock, direction * minutes);
  if (site.has("past")) return time;
  const isCounted = (clock.standing !== undefined && isCounting(site)) || /^(?:from|between|for)$/.test(before);
  if (isCounted || minutes % 5 !== 0 || minutes > 25) return false;
  if (before === "at" || /noon|midnight/.test(last)) return time;
  if (site.has("of")) return false;
  // "5 to 7" is a range, and "five to seven" may be.
  return minutes < 20 && direction < 0 ? !startsWithDigit(first) && { ...time, weight: 0.8 } : time;
}

/** "Evening 8", "morning at six". "This evening" is a date, and only hints at the time. */
function partFirst(part: DayPart, clock: Clock, site: Site): Clock | false {
  if (/^(?:this|last)$/.test(site.before) || !clock.isAmbiguous || site.runsInto("moment")) return false;
  const isLoose = isCounting(site) || (clock.standing === "bare" && site.speech.joint(site.start + 1) === ",");
  return !(clock.standing && isLoose) && during(clock, part);
}

const isOnTheHour = (clock: Clock, site: Site) => clock.minutes % 60 === 0 && !site.runsInto("face");

export const MOMENT_RULES: readonly Rule[] = [
  ...words("side", { "past|after": 1, "to|till|til|before|of": -1 }),
  rule("clock", "<marked>", (clock) => clock),
  rule("clock", "half <marked>", (clock, site) => isOnTheHour(clock, site) && !isCounting(site) && moved(clock, 30)),
  rule("clock", "<fraction> <side> <marked>", (fraction, direction, clock, site) => {
    const isQuarters = [0.25, 0.5, 0.75].includes(fraction) && !startsWithDigit(site.first);
    // "Half of eight" is a sum.
    return (
      isQuarters &&
      isOnTheHour(clock, site) &&
      (fraction === 0.25 || !site.has("of")) &&
      moved(clock, direction * fraction * 60)
    );
  }),
  rule(
    "clock",
    "<small> minutes|minute|mins|min <side> <marked>",
    (minutes, direction, clock, site) =>
      !(clock.standing && isCounting(site)) && !site.runsInto("face") && moved(clock, direction * minutes),
  ),
  rule("clock", "<small> <side> <marked>", unnamedMinutes),

  // "Good evening" greets, and "a night" is a length of stay.
  ...Object.entries(PARTS).map(([names, part]) =>
    rule(
      "part",
      names,
      ({ before }) => before !== "good" && !(part === 17 && /^(?:a|one|1|per)$/.test(before)) && part,
    ),
  ),
  rule(
    "part",
    "eve",
    ({ speech, start, before }) => before === "the" && speech.word(start - 2) === "in" && PARTS.evening,
  ),
  // From afar, "morning" and "night" do not mean the small hours.
  rule("hint", "<part>", (part) => Math.min(Math.max(part, 4), 15)),
  ...words("hint", { "tonight|tonite": 15, "dinner|supper": 13, "lunch|lunchtime": 10, breakfast: 4, brunch: 7 }),
  rule("moment", "<clock>", (clock) => clock),
  // "A table for two in the evening" may count people.
  rule("moment", "<clock> ,? in|at|of the? early|late? <part>", (clock, part, { before }) => ({
    ...during(clock, part),
    standing: clock.standing && before === "for" ? "open" : undefined,
  })),
  rule(
    "moment",
    "<clock> early|late? <part>",
    (clock, part, { last }) => !(clock.standing && last === "night") && during(clock, part),
  ),
  rule("moment", "<part> ,? at|around? <clock>", partFirst),
  rule("time", "<moment>", (clock) => clock),
  rule("time", "early|late|mid? <part>", (_, { before }) => before !== "this" && before !== "last" && VAGUE),
  rule("time", "lunchtime|lunch_time|dinnertime|dinner_time|teatime|dawn|dusk|sunrise|sunset|first_thing", () => VAGUE),
];
