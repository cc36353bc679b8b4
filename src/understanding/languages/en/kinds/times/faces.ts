// Times as a clock shows them.
import { type Clock, during, noTime, onFace, saidAs } from "../../../../kinds/clock/times.ts";
import { counted, type Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { wordSet } from "../../../../text/words.ts";
import { couldBeCounted } from "../../speech.ts";
import { rule, words } from "../meanings.ts";

const TIME_CUES = wordSet("at @ around by until till til");
const POINTERS = wordSet("the this that which other last next first second");
const ROUGH_HOURS = counted(
  "oneish twoish threeish fourish fiveish sixish sevenish eightish nineish tenish elevenish twelveish",
  1,
);
const IN_DIGITS = /^(\d\d?)([:.]?)(\d\d)(?::[0-5]\d(?:\.\d+)?)?$/;

const exact = (hour: number, minutes = 0): Clock => ({ ...onFace(hour, minutes), isAmbiguous: false });

/** Whether the number that ends the match counts the word after it. */
export function isCounting(site: Site): boolean {
  const { after } = site;
  return after === "of" || (couldBeCounted(after) && !["when", "meridiem", "part"].some((each) => site.precedes(each)));
}

function isCued(site: Site): boolean {
  const { speech, start, end, before, after } = site;
  if (TIME_CUES.has(before === "about" ? speech.word(start - 2) : before)) return true;
  if (before === "between") return after === "and" && !couldBeCounted(speech.joined(end + 2));
  // "8 tonight" and "8 tomorrow evening", but not "for two tonight".
  const hasPart = site.precedes("when") && /^(?:morning|afternoon|evening|night)$/.test(speech.word(end + 1));
  return before !== "for" && (hasPart || after === "tonight" || after === "sharp");
}

/** A number that only the words round it can make a time. */
function unmarked(clock: Clock, site: Site): Clock | false {
  if (clock.problem) return false;
  if (isCounting(site)) return saidAs(clock, "bare-hour", "bare", 0.2);
  return isCued(site) ? saidAs(clock, "cued-hour", "open") : saidAs(clock, "bare-hour", "bare");
}

function inDigits(numeral: string, site: Site): Clock | false {
  if (numeral.length <= 2) return false;
  // Said by itself, "7.30" has become the number 7.3.
  const [, hour, mark, minutes] =
    IN_DIGITS.exec(site.speech.length === 1 ? numeral.replace(/\.3$/, ".30") : numeral) ?? [];
  if (hour === undefined) return false;
  const clock = onFace(Number(hour), Number(minutes), /^0\d/.test(hour));
  if (mark === ":") return clock;
  const found = unmarked(clock, site);
  if (found && mark === "." && /15|30|45/.test(minutes) && !isCounting(site)) return saidAs(clock, "clock", "open");
  // "Around 150" is more likely a price, and 2019 a year.
  const isOdd = Number(minutes) % (mark === "" && hour.length === 1 ? 15 : 5) !== 0;
  return found && isOdd && site.before !== "at" ? saidAs(found, "bare-hour", "bare", 0.3) : found;
}

/** "Five thirty", "two oh five". */
function inWords(hour: number, minutes: number, site: Site): Clock | false {
  // "For two ten thirty" is a number and a time.
  if (site.precedes("digits") || ["face", "quantity", "length"].some((each) => site.runsInto(each))) return false;
  const clock = onFace(hour, minutes, site.first === "zero" || site.first === "oh");
  if (isCounting(site) || hour > 12) return unmarked(clock, site);
  // "Oh" may be a sigh.
  return saidAs(clock, "clock", minutes % 15 === 0 ? undefined : "open", site.first === "oh" ? 0.5 : 1);
}

/** "7 30", "7 : 30", and next to "pm" also "7-30" and "7;30". */
function inTwoParts(hour: number, minutes: string, site: Site): Clock | false {
  if (!/^[0-5]\d$/.test(minutes) || site.runsInto("dated") || site.runsInto("length")) return false;
  const clock = onFace(hour, Number(minutes));
  const joint = site.speech.joint(site.end - 1);
  if (joint === ":" || (joint === "" && Number(minutes) % 15 === 0 && !isCounting(site))) return clock;
  if (joint !== "") return Number(minutes) > 12 && site.precedes("meridiem") && clock;
  return (site.precedes("meridiem") || TIME_CUES.has(site.before)) && unmarked(clock, site);
}

const isLength = ({ before }: Site) => before === "in" || before === "for";

export const FACE_RULES: readonly Rule[] = [
  rule("hour", "<small>", (hour) => hour <= 24 && hour),
  rule("minutes", "<spelt>", (minutes) => minutes >= 10 && minutes < 60 && minutes),
  rule("minutes", "oh|o|zero <small>", (minutes) => minutes < 10 && minutes),
  rule("face", "<numeral>", inDigits),
  rule("face", "<hour>", (hour, site) => {
    const isOther = (site.first === "one" && POINTERS.has(site.before)) || (hour === 0 && !site.precedes("meridiem"));
    return !isOther && unmarked(onFace(hour, 0, site.first[0] === "0"), site);
  }),
  rule(
    "face",
    "<hour> o'clock|oclock|o_clock|o_'_clock <small>?",
    (hour, minutes, site) =>
      (minutes === undefined || (minutes >= 15 && site.after === "")) && onFace(hour, minutes ?? 0),
  ),
  rule("face", "oh|zero? <hour> <minutes>", inWords),
  rule("face", "<hour> :|;|-|.? <numeral>", inTwoParts),
  // "Eleven five" is some time after eleven.
  rule(
    "face",
    "<hour> <digit>",
    (hour, _, site) =>
      hour > 9 &&
      hour <= 12 &&
      !isCounting(site) &&
      !site.runsInto("face") && { ...noTime("vague", "clock"), standing: "open" },
  ),
  rule("face", "<face> ish", (clock) =>
    saidAs(clock, "clock", clock.minutes % 60 === 0 ? clock.standing && "open" : undefined),
  ),
  ...words("face", Object.fromEntries(Object.entries(ROUGH_HOURS).map(([word, hour]) => [word, onFace(hour, 0)]))),

  // On the 24-hour clock: "15h30", "fifteen hundred hours", "1530 hrs".
  rule("face", "<hour> h|hr|hrs <small>?", (hour, minutes, site) => {
    if (!site.speech.touches(site.start + 1) || isLength(site)) return false;
    if (hour > 12 || site.before === "at") return exact(hour, minutes);
    return minutes !== undefined && onFace(hour, minutes, site.first[0] === "0");
  }),
  rule("face", "oh|o|zero? <hour> hundred hours?", (hour, site) => {
    const isMarked = site.last === "hours" || /^(?:oh?|zero)$/.test(site.first);
    return (isMarked || (site.before === "at" && hour > 12 && !isCounting(site))) && exact(hour);
  }),
  rule(
    "face",
    "<face> hours|hrs|h",
    (clock, site) =>
      /^\d{4}$|:/.test(site.first) && !isLength(site) && { ...saidAs(clock, "clock"), isAmbiguous: false },
  ),

  ...words("meridiem", { "pm|p_m": 12, a_m: 0 }),
  rule("meridiem", "am", ({ after }) => after !== "i" && 0),
  rule(
    "meridiem",
    "a|p",
    ({ speech, start, first, before }) =>
      speech.touches(start) && /:|^\d$|^1[012]$/.test(before) && (first === "a" ? 0 : 12),
  ),
  rule("marked", "<face>", (clock) => clock),
  rule("marked", "<face> in_the? <meridiem> ish?", during),
  rule(
    "marked",
    "<numeral> am|pm",
    (numeral) => /^(?:2[5-9]|[3-9]\d)$|^\d\d?[.:][6-9]\d$/.test(numeral) && noTime("impossible", "clock"),
  ),
  ...words("marked", {
    "12|twelve? noon|midday|mid_day|noonish": exact(12),
    "12|twelve? midnight|mid_night": exact(0),
  }),
  rule(
    "marked",
    "<face> noon|midday|midnight",
    (clock, { last }) => Math.floor(clock.minutes / 60) === 12 && during(clock, last === "midnight" ? 0 : 12),
  ),
];
