// Times as a clock shows them.
import { type Clock, during, onFace, saidAs } from "../../../../kinds/clock/times.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { wordSet } from "../../../../text/words.ts";
import { couldBeCounted } from "../../speech.ts";
import { rule, words } from "../meanings.ts";

const CUES = wordSet("um gegen ab bis punkt");
const ROUGHLY = wordSet("etwa ungefähr circa zirka ca genau");

const exact = (hour: number): Clock => ({ ...onFace(hour, 0), isAmbiguous: false });

/** Whether the number that ends the match counts the word after it, or is part of a longer number. */
export function isCounting(site: Site): boolean {
  const { speech, end, after } = site;
  if (site.runsInto("quantity") || site.runsInto("nth") || after === "te" || site.precedes("scale")) return true;
  return couldBeCounted(speech, end) && !["when", "part"].some((category) => site.precedes(category));
}

function isCued({ speech, start, end, before, after }: Site): boolean {
  if (before === "zwischen") return after === "und" && !couldBeCounted(speech, end + 2);
  return CUES.has(ROUGHLY.has(before) ? speech.word(start - 2) : before);
}

/** A number that only the words round it can make a time. */
function unmarked(clock: Clock, site: Site): Clock | false {
  const isAttached = site.speech.touches(site.start) && !/^(?:halb|viertel|t)$/.test(site.before);
  if (clock.problem || isAttached || site.before === "für" || site.runsInto("nth") || site.after === "te") return false;
  if (isCounting(site)) return saidAs(clock, "bare-hour", "bare", 0.2);
  return isCued(site) ? saidAs(clock, "cued-hour", "open") : saidAs(clock, "bare-hour", "bare");
}

/** "19:30", "19.30", and next to "Uhr" also "1930" and "19,30". */
function inDigits(numeral: string, site: Site): Clock | false {
  // Said by itself, "7.30" has become the number 7.3.
  const written = site.speech.length === 1 ? numeral.replace(/\.3$/, ".30") : numeral;
  const [, hour, mark, minutes] = /^(\d\d?)([:.,]?)(\d\d)(?::[0-5]\d(?:[.,]\d+)?)?$/.exec(written) ?? [];
  if (hour === undefined || site.after === "te") return false;
  const isPadded = /^0\d/.test(hour) || written.length > 5;
  const clock = { ...onFace(Number(hour), Number(minutes), isPadded), isLiteral: true };
  if (mark === ":" || /^(?:uhr|h)$/.test(site.after)) return clock;
  if (mark !== ".")
    return (
      /^(?:um|gegen)$/.test(site.before) &&
      Number(minutes) % 15 === 0 &&
      hour.length + mark.length > 1 &&
      unmarked(clock, site)
    );
  const isRound = !clock.problem && Number(minutes) % 15 === 0 && !isCounting(site);
  return isRound ? saidAs(clock, "clock", "open") : unmarked(clock, site);
}

/** "14 Uhr 30". In "um 19 Uhr 4 Personen" and "um 8 Uhr 12. Mai" the number is no minutes. */
function withMinutes(hour: number, minutes: number, site: Site): Clock | false {
  const isOther = isCounting(site) || site.runsInto("dated") || site.runsInto("face");
  return !isOther && onFace(hour, minutes, /^0\d/.test(site.first));
}

export const FACE_RULES: readonly Rule[] = [
  rule("hour", "<small>", (hour) => hour),
  rule("hour", "ein", ({ after }) => after === "uhr" && 1),
  rule("face", "<numeral>", inDigits),
  rule("face", "<hour>", (hour, site) => {
    const clock = onFace(hour, 0, /^0\d/.test(site.first));
    return site.after === "uhr" ? clock : hour > 0 && unmarked(clock, site);
  }),
  rule("face", "<face> uhr", (clock, site) => site.speech.word(site.end - 2) !== "uhr" && saidAs(clock, "clock")),
  // "3 h" may as well be a length, but "18h" and "9:30 h" are times.
  rule("face", "<face> h", (clock, site) => {
    const isTime = clock.minutes > 12 * 60 || clock.minutes % 60 !== 0 || site.first.length > 2 || isCued(site);
    return isTime && !/^(?:in|für|vor)$/.test(site.before) && saidAs(clock, "clock");
  }),
  rule(
    "face",
    "<hour> uhr|h|: und|null? <small> minuten|minute?",
    (hour, minutes, site) =>
      (site.speech.word(site.end - 2) !== "und" || minutes > 20 || site.last.startsWith("minute")) &&
      withMinutes(hour, minutes, site),
  ),
  // "Neunzehn dreißig", "um 7 30".
  rule("face", "<hour> <small>", (hour, minutes, site) => {
    const clock =
      hour <= 24 &&
      minutes >= 10 &&
      minutes < 60 &&
      !site.speech.touches(site.end - 1) &&
      withMinutes(hour, minutes, site);
    if (!clock || site.before === "für") return false;
    return isCued(site) ? clock : saidAs(clock, "clock", minutes % 15 === 0 ? "open" : "bare");
  }),
  // Some Germans write the English way. "Am" is a word of theirs, so it must end the phrase.
  rule(
    "face",
    "<face> pm|p_._m|a_._m|am",
    (clock, site) =>
      (site.last !== "am" || site.after === "") && during(clock, site.has("pm") || site.has("p") ? 12 : 0),
  ),
  ...words("face", { mitternacht: exact(0) }),
  rule(
    "face",
    "mittag",
    (site) => (isCued(site) || /^(?:vor|nach)$/.test(site.before) || site.speech.length === 1) && exact(12),
  ),
];
