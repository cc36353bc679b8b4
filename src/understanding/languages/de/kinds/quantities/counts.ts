// Which numbers count something.
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import type { Count } from "../../../../kinds/quantities/numbers.ts";
import { couldBeCounted } from "../../speech.ts";
import { rule, words } from "../meanings.ts";
import { isPerson } from "./parties.ts";

const VAGUE: Count = { form: "group", value: undefined, standing: "plain" };
const CODE: Count = { form: "digits", value: undefined, standing: "plain" };
const PRONOUN: Count = { form: "pronoun", value: 1, weight: 0.3, standing: "plain" };

function countOf(value: number, site: Site): Count | false {
  const { speech, start, end, first, before, after } = site;
  if (site.runsInto("nth") || site.runsInto("denominator")) return false;
  if (isPerson(after) || (/^(?:sind|wären)$/.test(before) && speech.word(start - 2) === "wir" && after === ""))
    return { form: "party-counted", value };
  // "Ich suche eins im Norden".
  if (first === "eins" && end - start === 1 && /^(?:im|in|mit|das|noch)$/.test(after)) return PRONOUN;
  const isDoubtful = (speech.touches(end) && after >= "a") || (first.startsWith("halb") && end - start === 1);
  return {
    form: Number.isInteger(value) ? "cardinal" : "fraction",
    value,
    weight: isDoubtful ? 0.6 : 1,
    standing: "plain",
  };
}

/** "Ein Tisch für zwei" has one number, and "nur ein Zimmer" another. */
function one(_: 1, site: Site): Count | false {
  const { speech, end, before, after } = site;
  if (isPerson(after)) return { form: "party-counted", value: 1 };
  const isStressed = /^(?:nur|genau|bloss)$/.test(before) || after.startsWith("einzig");
  const isAlone = (after === "" || after === "bitte") && (before === "" || before === "für");
  if (isStressed || isAlone || site.precedes("currency")) return { form: "cardinal", value: 1, standing: "plain" };
  const isCounted = site.precedes("unit") || /^(?:\w*zimmer|\w*ticket|\w*karte|platz|stück)$/.test(after);
  return isCounted && couldBeCounted(speech, end) && { ...PRONOUN, weight: 0.6 };
}

export const COUNT_RULES: readonly Rule[] = [
  rule("number", "<signed>", countOf),
  rule("number", "<article>", one),
  // Only the capital tells a pair from a few.
  rule("number", "ein paar", ({ speech, end, after }) =>
    speech.isCapitalised(end - 1) || after === "" ? { ...VAGUE, value: 2, weight: 0.8 } : VAGUE,
  ),
  ...words("number", {
    "einige|mehrere|etliche|dutzende|hunderte|tausende|zig|eine_handvoll": VAGUE,
    "ein_paar|einige|mehrere|viele|zig <scale>": VAGUE,
    // Sums are not worked out.
    "<quantity> +|*|×|÷|plus|minus|mal|durch|geteilt_durch <quantity>": VAGUE,
    "<quantity> ²|³|zum_quadrat": VAGUE,
    "<numeral> / 0": VAGUE,
    "<numeral> -|/ <numeral> -|/ <numeral>": { ...CODE, standing: "open" },
  }),
  rule("number", "<digits>", (digits) => digits.length > 2 && CODE),
  // "Neunzehn vierundachtzig" may be a year, a price or a time.
  rule(
    "number",
    "<spelt> <spelt>",
    (high, low, site) => high > 9 && low > 9 && site.before !== "für" && { ...VAGUE, standing: "open" },
  ),
  rule("number", "<money>", ({ value, standing }) => !standing && { form: "part", value, standing: "open" }),
];
