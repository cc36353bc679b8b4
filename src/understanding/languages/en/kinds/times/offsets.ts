// Times that count from another, and bounds.
import { bounded, type Clock, movedBy, noTime } from "../../../../kinds/clock/times.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { rule, words } from "../meanings.ts";
import { isCounting } from "./faces.ts";

const ZONES =
  "utc|gmt|bst|cet|cest|est|edt|cst|cdt|mst|mdt|pst|pdt|ist|jst|aest|et|pt|eastern|pacific|central_time|mountain_time";

const TOPIC: Clock = { form: "offset", minutes: 0, isAmbiguous: false, isFromTopic: true };
/** There is no clock to count from, and no zone to convert to. */
const FROM_NOW = noTime("vague", "offset");
const ELSEWHERE = noTime("vague", "clock");

const isTime = (clock: Clock, site: Site) => !clock.standing || !(isCounting(site) || site.runsInto("dated"));

export const TIME_OFFSET_RULES: readonly Rule[] = [
  rule(
    "time",
    "<length> <direction> the|my|our? <moment>",
    (length, direction, clock, site) => isTime(clock, site) && movedBy(clock, length, direction),
  ),
  rule(
    "time",
    "<length> past|from <moment>",
    (length, clock, site) => site.before !== "for" && isTime(clock, site) && movedBy(clock, length, 1),
  ),
  rule(
    "time",
    "<length> to|till <moment>",
    (length, clock, site) => site.before !== "for" && isTime(clock, site) && movedBy(clock, length, -1),
  ),
  rule("time", "<length> later|earlier|sooner", (length, { last }) =>
    movedBy(TOPIC, length, last === "later" ? 1 : -1),
  ),
  rule(
    "time",
    "in|within|after about|around? <length>",
    (length, site) => !site.runsInto("time") && movedBy(FROM_NOW, length, 1),
  ),
  rule("time", "<length> from_now|ago|hence", (length) => movedBy(FROM_NOW, length, 1)),

  rule(
    "zone",
    `${ZONES} +|-? <numeral>?`,
    (offset, { speech, start }) =>
      (offset === undefined || speech.joint(start + 1) === "-" || speech.word(start + 1) === "+") && "named",
  ),
  rule("zone", "z", ({ speech, start }) => speech.touches(start) && "named"),
  rule("zone", "+ <numeral>", (offset) => /^[01]\d:?[03]0$/.test(offset) && "offset"),
  rule("time", "<moment> (? <zone>", (clock) => clock.standing !== "bare" && ELSEWHERE),
  rule(
    "time",
    "<numeral> - <numeral>",
    (time, offset) => time.includes(":") && /^[01]\d[03]0$/.test(offset) && ELSEWHERE,
  ),
  rule(
    "time",
    "<numeral> - <numeral>",
    (time, offset, { before }) => before === "t" && time.includes(":") && offset.includes(":") && ELSEWHERE,
  ),

  ...words("bound", {
    "before|earlier_than|prior_to|no_later_than|not_later_than|not_after|nothing_after|nothing_later_than": "before",
    "after|later_than|no_earlier_than|not_earlier_than|no_sooner_than|not_before|not_until|not_till": "after",
    "nothing_before|nothing_earlier_than|a_little_past|a_bit_past|just_past": "after",
  }),
  rule("time", "<bound> about|around? <moment>", (bound, clock, site) => isTime(clock, site) && bounded(clock, bound)),
  rule("time", "by? <moment> at_the_latest|at_latest|or_earlier|or_before|or_sooner", (clock) =>
    bounded(clock, "before"),
  ),
  rule("time", "from? <moment> at_the_earliest|or_later|or_after|onwards|onward", (clock) => bounded(clock, "after")),
];
