// Times that count from another, and bounds.
import { bounded, type Clock, movedBy, noTime } from "../../../../kinds/clock/times.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { rule, words } from "../meanings.ts";
import { isCounting } from "./faces.ts";

const UNDER_DISCUSSION: Clock = { ...noTime("vague", "offset"), problem: undefined, isFromTopic: true };
/** There is no clock to count from, and no zone to convert to. */
const UNKNOWN = noTime("vague", "offset");

const isTime = (clock: Clock, site: Site) =>
  !site.runsInto("dated") && !site.runsInto("length") && !(clock.standing && isCounting(site));

export const TIME_OFFSET_RULES: readonly Rule[] = [
  rule(
    "time",
    "<length> <direction> <moment>",
    (length, direction, clock, site) =>
      site.before !== "für" && isTime(clock, site) && movedBy(clock, length, direction),
  ),
  rule("time", "<length> später|früher|eher", (length, { last }) =>
    movedBy(UNDER_DISCUSSION, length, last === "später" ? 1 : -1),
  ),
  rule(
    "time",
    "in|vor|nach|innerhalb_von|binnen etwa|ungefähr|circa|ca? <length>",
    (length, site) => !site.runsInto("time") && movedBy(UNKNOWN, length, 1),
  ),
  rule("time", "<moment> (? utc|gmt|bst|est|edt|cst|pst|pdt|jst", (clock) => clock.standing !== "bare" && UNKNOWN),
  rule(
    "time",
    "<numeral> z|+ <numeral>?",
    (time, _, { speech, start }) => time.includes(":") && speech.touches(start + 1) && UNKNOWN,
  ),

  ...words("bound", {
    "kurz|noch? vor": "before",
    "spätestens|bis_spätestens|früher_als|nicht_nach|nicht_später_als": "before",
    "kurz|erst? nach": "after",
    "frühestens|ab_frühestens|erst_ab|später_als|nicht_vor|nicht_früher_als": "after",
  }),
  rule(
    "time",
    "<bound> um|gegen|ab|bis? <moment>",
    (bound, clock, site) => isTime(clock, site) && bounded(clock, bound),
  ),
  rule("time", "<moment> spätestens|oder_früher|oder_eher", (clock) => bounded(clock, "before")),
  rule("time", "<moment> frühestens|oder_später", (clock) => bounded(clock, "after")),
];
