import { bounded, type Clock, during, moved, movedBy, noTime, onFace, saidAs } from "../../../kinds/clock/times.ts";
import { counted, type Rule } from "../../../kinds/grammar/rule.ts";
import type { Site } from "../../../kinds/grammar/site.ts";
import { startsWithDigit, wordSet } from "../../../text/words.ts";
import { couldBeCounted } from "../speech.ts";
import { rule, words } from "./meanings.ts";

const TIME_CUES = wordSet("at @ around by until till til");
const ROUGH_HOURS =
  "oneish twoish threeish fourish fiveish sixish sevenish eightish nineish tenish elevenish twelveish";
const ZONES =
  "utc|gmt|bst|cet|cest|est|edt|cst|cdt|mst|mdt|pst|pdt|ist|jst|aest|et|pt|eastern|pacific|central_time|mountain_time";

const exact = (hour: number, minutes = 0): Clock => ({ ...onFace(hour, minutes), isAmbiguous: false });
const isCounting = (site: Site) =>
  (couldBeCounted(site.after) && !site.precedes("date") && !site.precedes("meridiem") && !site.precedes("part")) ||
  site.after === "of";

/** A number that only the words round it can make a time. */
function unmarked(clock: Clock, site: Site): Clock | undefined {
  const { speech, start, before, after } = site;
  if (clock.problem) return undefined;
  const isCued =
    TIME_CUES.has(before === "about" ? speech.word(start - 2) : before) ||
    (before !== "for" && /^(?:tonight|sharp)$/.test(after)) ||
    (before !== "for" &&
      site.precedes("date") &&
      /^(?:morning|afternoon|evening|night)$/.test(speech.word(site.end + 1))) ||
    (before === "between" && after === "and" && !couldBeCounted(speech.joined(site.end + 2)));
  if (isCounting(site)) return saidAs(clock, "bare-hour", "bare", 0.2);
  return isCued ? saidAs(clock, "cued-hour", "open") : saidAs(clock, "bare-hour", "bare");
}

function inDigits(numeral: string, site: Site): Clock | undefined {
  const match = numeral.length > 2 ? /^(\d\d?)([:.]?)(\d\d)(?::[0-5]\d(?:\.\d+)?)?$/.exec(numeral) : null;
  // Said by itself, "7.30" has become the number 7.3.
  if (!match)
    return /^\d\d?\.3$/.test(numeral) && site.speech.length === 1
      ? unmarked(onFace(Math.floor(Number(numeral)), 30), site)
      : undefined;
  const [, hour, mark, minutes] = match;
  const clock = onFace(Number(hour), Number(minutes), /^0\d/.test(hour));
  if (mark === ":") return clock;
  const found = unmarked(clock, site);
  if (mark === "." && /15|30|45/.test(minutes) && found && !isCounting(site)) return saidAs(clock, "clock", "open");
  // "Around 150" is more likely a price, and 2019 a year.
  const isOdd = Number(minutes) % (mark === "" && hour.length === 1 ? 15 : 5) !== 0;
  return found && isOdd && site.before !== "at" ? saidAs(found, "bare-hour", "bare", 0.3) : found;
}

const sure = (clock: Clock): Clock => saidAs(clock, "clock");

const FACES = [
  rule("hour", "<small>", (hour) => (hour <= 24 ? hour : undefined)),
  rule("minutes", "<spelt>", (minutes) => (minutes >= 10 && minutes < 60 ? minutes : undefined)),
  rule("minutes", "oh|o|zero <small>", (minutes) => (minutes < 10 ? minutes : undefined)),
  rule("face", "<numeral>", inDigits),
  rule("face", "<hour>", (hour, site) => {
    const isPronoun =
      site.first === "one" && /^(?:the|this|that|which|other|last|next|first|second)$/.test(site.before);
    return isPronoun || (hour === 0 && !site.precedes("meridiem"))
      ? undefined
      : unmarked(onFace(hour, 0, site.first[0] === "0"), site);
  }),
  rule("face", "<hour> o'clock|oclock|o_clock", (hour) => onFace(hour, 0)),
  rule("face", "<hour> o ' clock", (hour) => onFace(hour, 0)),
  rule("face", "<face> ish", (clock) => ({
    ...sure(clock),
    standing: clock.minutes % 60 === 0 && clock.standing ? "open" : undefined,
  })),
  rule("face", "oh|o|zero? <hour> <minutes>", (hour, minutes, site) => {
    // "For two ten thirty" is a number and a time.
    if (
      site.runsInto("face") ||
      site.runsInto("quantity") ||
      site.runsInto("nth") ||
      site.runsInto("length") ||
      site.precedes("digits")
    )
      return undefined;
    const clock = onFace(hour, minutes, site.first === "zero");
    if (/^oh?$/.test(site.first) && site.speech.length > site.end - site.start + 1) return undefined;
    return isCounting(site) || hour > 12
      ? unmarked(clock, site)
      : { ...clock, standing: minutes % 15 === 0 ? undefined : "open" };
  }),
  rule("face", "<hour> :? <numeral>", (hour, minutes, site) => {
    if (!/^[0-5]\d$/.test(minutes) || site.runsInto("dated") || site.runsInto("length")) return undefined;
    const clock = onFace(hour, Number(minutes));
    const isSure = site.speech.joint(site.end - 1) === ":" || (Number(minutes) % 15 === 0 && !isCounting(site));
    return isSure ? clock : site.precedes("meridiem") || TIME_CUES.has(site.before) ? unmarked(clock, site) : undefined;
  }),
  rule("face", "<hour> h|hr|hrs <small>?", (hour, minutes, { speech, start, before }) =>
    speech.touches(start + 1) && (hour > 12 || before === "at") && before !== "in" && before !== "for"
      ? exact(hour, minutes)
      : undefined,
  ),
  rule("face", "oh|o|zero? <hour> hundred hours?", (hour, site) =>
    site.last === "hours" ||
    /^(?:oh?|zero)$/.test(site.first) ||
    (site.before === "at" && hour > 12 && !isCounting(site))
      ? exact(hour)
      : undefined,
  ),
  rule("face", "<face> hours|hrs|h", (clock, { first, before }) =>
    /^\d{4}$|:/.test(first) && before !== "in" && before !== "for" ? { ...sure(clock), isAmbiguous: false } : undefined,
  ),
  words(
    "face",
    Object.fromEntries(Object.entries(counted(ROUGH_HOURS, 1)).map(([word, hour]) => [word, onFace(hour, 0)])),
  ),
];

const MARKED = [
  words("meridiem", { "pm|p_m": 12, a_m: 0 }),
  rule("meridiem", "am", ({ after }) => (after === "i" ? undefined : 0)),
  rule("meridiem", "a|p", ({ speech, start, first }) =>
    speech.touches(start) && /:|^\d$|^1[012]$/.test(speech.word(start - 1)) ? (first === "a" ? 0 : 12) : undefined,
  ),
  rule("marked", "<face>", (clock) => clock),
  rule("marked", "<face> <meridiem> ish?", (clock, half) => during(clock, half)),
  rule("marked", "<numeral> am|pm", (numeral) =>
    /^(?:2[5-9]|[3-9]\d)$|^\d\d?[.:][6-9]\d$/.test(numeral) ? noTime("impossible", "clock") : undefined,
  ),
  words("marked", { "12|twelve? noon|midday|mid_day|noonish": exact(12), "12|twelve? midnight|mid_night": exact(0) }),
  rule("marked", "<face> noon|midday|midnight", (clock, { last }) =>
    Math.floor(clock.minutes / 60) === 12 ? during(clock, last === "midnight" ? 0 : 12) : undefined,
  ),

  rule("clock", "<marked>", (clock) => clock),
  rule("clock", "half past|after? <marked>", (clock, site) =>
    clock.minutes % 60 === 0 && (site.has("past") || !isCounting(site)) ? moved(clock, 30) : undefined,
  ),
  rule("clock", "a? quarter past|after|to|till|til|before|of <marked>", (clock, site) => relative(15, clock, site)),
  rule(
    "clock",
    "<small> minutes|minute|mins|min? past|after|to|till|til|before|of <marked>",
    (minutes, clock, site) => {
      const isPast = site.has("past");
      const isNamed = /^min/.test(site.speech.word(site.start + 1)) || site.has("minutes");
      if (minutes === 0 || minutes > 59 || (!isPast && !isNamed && (minutes % 5 !== 0 || minutes > 25)))
        return undefined;
      if (isPast || isNamed) return relative(minutes, clock, site);
      // "From five to seven", "5 to 7 pm" and "for five after six" are not times of this form.
      const isRange =
        /^(?:from|between|for)$/.test(site.before) ||
        (startsWithDigit(site.first) && minutes < 20 && !site.has("after") && site.before !== "at");
      if (isRange || (site.has("of") && site.before !== "at")) return undefined;
      const found = relative(minutes, clock, site);
      return found && minutes < 20 && site.has("to") && site.before !== "at" ? { ...found, weight: 0.8 } : found;
    },
  ),
];

function relative(minutes: number, clock: Clock, site: Site): Clock | undefined {
  if (
    clock.minutes % 60 !== 0 ||
    (clock.standing && isCounting(site) && !site.has("quarter") && !site.has("past")) ||
    site.runsInto("face")
  )
    return undefined;
  return moved(clock, site.has("past") || site.has("after") ? minutes : -minutes);
}

const PARTS = [
  rule("part", "morning|morn", ({ before }) => (before === "good" ? undefined : 0)),
  rule("part", "afternoon|arvo", ({ before }) => (before === "good" ? undefined : 10)),
  rule("part", "evening", ({ before }) => (before === "good" ? undefined : 13)),
  rule("part", "night", ({ before }) => (before === "good" || /^(?:a|one|1|per)$/.test(before) ? undefined : 17)),
  // From afar, "morning" and "night" do not mean the small hours.
  rule("hint", "<part>", (part) => Math.min(Math.max(part, 4), 15)),
  words("hint", { "tonight|tonite": 15, "dinner|supper": 13, "lunch|lunchtime": 10, breakfast: 4, brunch: 7 }),
  rule("moment", "<clock>", (clock) => clock),
  rule("moment", "<clock> ,? in|at|of the? early|late? <part>", (clock, part, { before }) => ({
    ...during(clock, part),
    // "A table for two in the evening" may count people.
    standing: clock.standing && before === "for" ? "open" : undefined,
  })),
  rule("moment", "<clock> <part>", (clock, part, { last }) =>
    clock.standing && last === "night" ? undefined : during(clock, part),
  ),
  rule("moment", "<part> ,? at|around? <clock>", (part, clock, site) =>
    site.before === "this" ||
    site.before === "last" ||
    (clock.standing && isCounting(site)) ||
    !clock.isAmbiguous ||
    site.runsInto("moment") ||
    (clock.standing === "bare" && site.speech.joint(site.start + 1) === ",")
      ? undefined
      : during(clock, part),
  ),
  rule("time", "<moment>", (clock) => clock),
  rule("time", "early|late|mid? <part>", (_, { before }) =>
    before === "this" || before === "last" ? undefined : noTime("vague", "day-part"),
  ),
  rule("time", "lunchtime|lunch_time|dinnertime|dinner_time|teatime|dawn|dusk|sunrise|sunset|first_thing", () =>
    noTime("vague", "day-part"),
  ),
];

const TOPIC: Clock = { form: "offset", minutes: 0, isAmbiguous: false, isFromTopic: true };
/** There is no clock to count from. */
const FROM_NOW = noTime("vague", "offset");

const OFFSETS = [
  rule("time", "<length> <direction> <moment>", (length, direction, clock, site) =>
    clock.standing && isCounting(site) ? undefined : movedBy(clock, length, direction),
  ),
  rule("time", "<length> past|from|to|till <moment>", (length, clock, site) =>
    site.before === "for" || (clock.standing && isCounting(site))
      ? undefined
      : movedBy(clock, length, site.has("past") || site.has("from") ? 1 : -1),
  ),
  rule("time", "<length> later|earlier|sooner", (length, { last }) =>
    movedBy(TOPIC, length, last === "later" ? 1 : -1),
  ),
  rule("time", "in|within|after about|around? <length>", (length, site) =>
    site.runsInto("time") ? undefined : movedBy(FROM_NOW, length, 1),
  ),
  rule("time", "<length> from_now|ago|hence", (length) => movedBy(FROM_NOW, length, 1)),
  rule("time", `<moment> (? ${ZONES}`, (clock) => (clock.standing === "bare" ? undefined : noTime("vague", "clock"))),
  rule("time", "<numeral> z|+", (numeral, { speech, end }) =>
    numeral.includes(":") && speech.touches(end - 1) ? noTime("vague", "clock") : undefined,
  ),

  words("bound", {
    "before|earlier_than|prior_to|no_later_than|not_later_than|not_after|nothing_after|nothing_later_than": "before",
    "after|later_than|no_earlier_than|not_earlier_than|no_sooner_than|not_before|nothing_before|nothing_earlier_than|not_until|not_till":
      "after",
  }),
  rule("time", "<bound> about|around? <moment>", (bound, clock, site) =>
    clock.standing && (isCounting(site) || site.runsInto("dated")) ? undefined : bounded(clock, bound),
  ),
  rule("time", "by|from? <moment> at_the_latest|at_latest|or_earlier|or_before|or_sooner", (clock) =>
    bounded(clock, "before"),
  ),
  rule("time", "from? <moment> at_the_earliest|or_later|or_after|onwards|onward", (clock) => bounded(clock, "after")),
];

export const TIME_RULES: readonly Rule[] = [...FACES, ...MARKED, ...PARTS, ...OFFSETS].flat();
