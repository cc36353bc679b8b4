// Which numbers count something.
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import type { Count } from "../../../../kinds/quantities/numbers.ts";
import { wordSet } from "../../../../text/words.ts";
import { FUNCTION_WORDS } from "../../dictionary.ts";
import { couldBeCounted } from "../../speech.ts";
import { rule } from "../meanings.ts";
import { ORDINAL_ENDING } from "./ordinals.ts";
import { countsPeople } from "./parties.ts";

const POINTERS = wordSet("this that which another any each every no other last next same either");
const DETERMINERS = wordSet("the a an that this another");
const NOT_COUNTED = wordSet("way moment second sec the");
const SEEKING = wordSet("find there got want like locate needed");

/** "The cheaper one", "find one" and "one way" count nothing. */
function isPronoun({ speech, start, end, before, after }: Site): boolean {
  if (NOT_COUNTED.has(after) || POINTERS.has(before)) return true;
  if (after === "more") return /^(?:thing|time|question|moment)$/.test(speech.word(end + 1));
  if (after === "of") return speech.word(end + 1) !== "us";
  const isDescribed = before !== "" && !FUNCTION_WORDS.has(before) && DETERMINERS.has(speech.word(start - 2));
  if (couldBeCounted(after)) return isDescribed && /(?:[^g]er|est)$/.test(before);
  return (
    isDescribed ||
    SEEKING.has(before) ||
    ORDINAL_ENDING.test(before) ||
    (before === "the" && speech.word(start - 2) !== "just")
  );
}

const VAGUE: Count = { form: "group", value: undefined, standing: "plain" };

function countOf(value: number, site: Site): Count | undefined {
  const { speech, start, end, first, after } = site;
  if (site.runsInto("nth")) return undefined;
  if (value === 1 && end - start === 1 && (first === "one" ? isPronoun(site) : after === "way")) {
    return { form: "pronoun", value, weight: 0.3, standing: "plain" };
  }
  if (countsPeople(site)) return { form: "party-counted", value };
  const isBareFraction = end - start === 1 && (first === "half" || first === "quarter");
  // The digits of "4x4" and "5ft" may be part of a name or a measure.
  const isAttached = speech.touches(end) && after >= "a";
  const weight = isBareFraction || isAttached ? 0.6 : 1;
  return { form: Number.isInteger(value) ? "cardinal" : "fraction", value, weight, standing: "plain" };
}

export const COUNT_RULES: readonly Rule[] = [
  rule("number", "<signed>", countOf),
  rule("number", "<paired>", (value, site) =>
    site.precedes("meridiem") || site.precedes("scale")
      ? undefined
      : { form: "cardinal", value, weight: 0.8, standing: "open" },
  ),
  rule("number", "a couple|pair of?", (site) =>
    site.after === "of" ? undefined : { form: "group", value: 2, standing: "plain" },
  ),
  rule("number", "couple of", () => ({ form: "group", value: 2, standing: "plain" })),
  rule("number", "a single", () => ({ form: "group", value: 1, weight: 0.8, standing: "plain" })),
  rule("number", "a_few|several|a_handful|dozens|hundreds|thousands|millions", () => VAGUE),
  rule("number", "few|several|many|some <scale>", () => VAGUE),
  rule("number", "a few <scale>", () => VAGUE),
  rule("number", "<quantity> something|odd", ({ value }) => (value >= 20 && value % 10 === 0 ? VAGUE : undefined)),
  // Sums are not worked out.
  rule("number", "<quantity> squared|cubed|score|gross|²|³", () => VAGUE),
  rule(
    "number",
    "<quantity> +|*|×|÷|minus|times|divided_by|multiplied_by|to_the_power_of|out_of <quantity>",
    (_, __, { after }) => after === "" && VAGUE,
  ),
  rule("number", "<numeral> / 0", () => VAGUE),
  rule("number", "<quantity> tables|groups|parties|sets|lots|packs of <quantity>", () => VAGUE),
  // Read out digit by digit, it is more likely a code.
  rule("number", "<digits>", (digits, site) =>
    digits.length > 2 && site.first.length > 1 ? { form: "digits", value: undefined, standing: "plain" } : undefined,
  ),
  rule("number", "<numeral> -|/ <numeral> -|/ <numeral>", () => ({
    form: "digits",
    value: undefined,
    standing: "open",
  })),
  rule("number", "<numeral> - <numeral>", (head, rest) =>
    head.length === 3 && rest.length === 4 && !rest.endsWith("0") ? { form: "digits", value: undefined } : undefined,
  ),
  rule("number", "<money>", ({ value, standing }) =>
    standing ? undefined : { form: "part", value, standing: "open" },
  ),
];
