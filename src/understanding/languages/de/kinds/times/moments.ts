// Minutes past and to the hour, and parts of the day.
import { type Clock, type DayPart, during, moved, noTime } from "../../../../kinds/clock/times.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { rule, words } from "../meanings.ts";
import { isCounting } from "./faces.ts";

const PARTS: Readonly<Record<string, DayPart>> = {
  "morgens|frühmorgens|in_der_früh|in_der_frühe": 0,
  "vormittag|vormittags|vorm": 1,
  "mittag|mittags": 10,
  "nachmittag|nachmittags|nachm|spätnachmittag": 11,
  "abend|abends|spätabends": 13,
  "nacht|nachts": 18,
};
const VAGUE = noTime("vague", "day-part");
const DAY_NAME = /^(?:heute|heut|gestern|vorgestern|übermorgen|mittwoch|sonnabend|\p{L}+tag)$/u;

/** Whether "morgen" is the morning, as in "heute Morgen" and "am Morgen", and not tomorrow. */
export function isMorning({ before, speech, start }: Site): boolean {
  if (before === "morgen") return speech.word(start - 2) !== "guten";
  return (
    DAY_NAME.test(before) || /^(?:am|den|der|des|diesen|jeden|frühen|späten|nächsten|zum|einen|schönen)$/.test(before)
  );
}

/** "Halb zehn" is half way to ten, and "viertel zehn" a quarter of the way. */
function towards(clock: Clock, minutes: number, site: Site): Clock | false {
  const isHour = clock.minutes % 60 === 0 && !site.runsInto("face");
  return isHour && !(clock.standing && isCounting(site)) && moved(clock, minutes - 60);
}

/** "Zehn nach drei", "fünf vor halb acht". In "für 2 nach 19 Uhr" the number counts people. */
function beside(minutes: number, direction: 1 | -1, clock: Clock, site: Site): Clock | false {
  const isNamed = site.has("minuten") || site.has("minute") || site.has("min");
  if (site.runsInto("face") || (clock.standing && isCounting(site)) || clock.form === "offset") return false;
  if (!isNamed && (minutes === 0 || minutes >= 30 || clock.minutes % 30 !== 0 || /^(?:für|sind|zu)$/.test(site.before)))
    return false;
  return moved(clock, direction * minutes);
}

/** "Abends um 8", "morgen früh halb 7". */
function partFirst(part: DayPart, _: true | undefined, clock: Clock, site: Site): Clock | false {
  const isLoose =
    clock.standing && (isCounting(site) || (clock.standing === "bare" && site.speech.joint(site.start + 1) === ","));
  return clock.isAmbiguous && !isLoose && !site.runsInto("moment") && during(clock, part);
}

export const MOMENT_RULES: readonly Rule[] = [
  rule("clock", "<face>", (clock) => clock),
  rule("clock", "halb|1_/_2|½ <face>", (clock, site) => towards(clock, 30, site)),
  rule("clock", "viertel <face>", (clock, site) => towards(clock, 15, site)),
  rule("clock", "drei_viertel|3_/_4|¾ <face>", (clock, site) => towards(clock, 45, site)),
  rule("clock", "ein|eine? viertel|1_/_4|¼ stunde? <direction> <clock>", (direction, clock, site) =>
    beside(15, direction, clock, site),
  ),
  rule("clock", "viertel über|ab <clock>", (clock, site) => beside(15, 1, clock, site)),
  rule("clock", "<small> minuten|minute|min? <direction> <clock>", beside),
  // "Fünf vor halb" and "zehn nach" leave the hour out.
  rule("time", "<small> <direction> halb?", (_, __, { after }) => after === "" && noTime("vague", "clock")),

  // "Guten Abend" greets, and "eine Nacht" is a length of stay.
  ...Object.entries(PARTS).map(([names, part]) =>
    rule("part", names, ({ before }) => !/^(?:guten?|eine|pro|schönen)$/.test(before) && part),
  ),
  rule("part", "morgen", (site) => isMorning(site) && site.before !== "schönen" && 0),
  rule("part", "früh", ({ before }) => (DAY_NAME.test(before) || /^(?:morgen|uhr|\d.*)$/.test(before)) && 0),
  // From afar, "morgens" and "nachts" do not mean the small hours.
  rule("hint", "<part>", (part) => Math.min(Math.max(part, 3), 16)),
  ...words("hint", {
    "abendessen|abendbrot": 13,
    "mittagessen|mittagstisch": 10,
    "frühstück|frühstücken": 4,
    brunch: 7,
  }),

  ...words("about", { "so? etwa|ungefähr|circa|zirka|ca? um|gegen etwa|ungefähr|circa|zirka|ca|punkt?": true }),
  rule("moment", "<clock>", (clock) => clock),
  // "Ein Tisch für zwei am Abend" counts people.
  rule(
    "moment",
    "<clock> ,? am|in_der|zu? frühen|späten? <part>",
    (clock, part, { before }) => !(clock.standing && before === "für") && during(clock, part),
  ),
  rule("moment", "<part> ,? <about>? <clock>", partFirst),
  rule("time", "<moment>", (clock) => clock),
  rule("time", "<part>", () => VAGUE),
  rule("time", "mittagszeit|feierabend|sonnenaufgang|sonnenuntergang|tagsüber", () => VAGUE),
];
