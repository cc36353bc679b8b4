import type { Rule } from "../../../../kinds/grammar/rule.ts";
import { plain } from "../../../../kinds/quantities/numbers.ts";
import { declined, rule, words } from "../meanings.ts";
import { ORDINAL_STEMS } from "./ordinals.ts";

const DENOMINATORS = ORDINAL_STEMS.slice(2).map(([stems, parts]) => [stems.replace(/\||$/g, "el$&"), parts]);
const SIGNS = { "½": 1 / 2, "¼": 1 / 4, "¾": 3 / 4, "⅓": 1 / 3, "⅔": 2 / 3, "⅕": 1 / 5, "⅛": 1 / 8 };

export const FRACTION_RULES: readonly Rule[] = [
  ...words("denominator", Object.fromEntries(DENOMINATORS)),
  rule(
    "denominator",
    "<units> und <denominator>",
    (units, tens) => units < 10 && tens >= 20 && tens < 100 && units + tens,
  ),
  rule("denominator", "ein und <denominator>", (tens) => tens >= 20 && tens < 100 && tens + 1),
  ...words("fraction", {
    ...SIGNS,
    [`<article>? halb|${declined("halb")}`]: 0.5,
    "einhalb|die_hälfte|eine_hälfte": 0.5,
  }),
  ...words("quantity", { "anderthalb|ein_einhalb|ein_und_einhalb|ein_ein_halb|ein_und_ein_halb": plain(1.5) }),
  // "In welchem Viertel" is a part of town.
  rule(
    "fraction",
    "<article>? <denominator>",
    (article, parts, site) =>
      (article || site.speech.length === 1 || site.precedes("unit") || site.precedes("scale")) && 1 / parts,
  ),
  rule("fraction", "<quantity> <denominator>", ({ value }, parts) => Number.isInteger(value) && value / parts),
  rule("fraction", "<quantity> halbe", ({ value }, { after }) => after === "" && value / 2),
  rule("fraction", "<numeral> / <numeral>", (above, below, { speech, start, end }) => {
    const isChained = [start, end].some((at) => speech.joint(at) === "/");
    return !isChained && /^[1-9]\d*$/.test(above) && /^[1-9]\d*$/.test(below) && Number(above) / Number(below);
  }),
  // "Zweieinhalb", "zwei und ein Drittel", "2 1/2". In "für zwei halb acht" the half is a time's.
  rule("quantity", "<quantity> und? <fraction>", ({ value, scale, isRound }, fraction, site) => {
    const isMixed =
      fraction < 1 &&
      Number.isInteger(value) &&
      !site.runsInto("clock") &&
      (!isRound || (scale === 100 && site.last === "einhalb"));
    const isJoined = site.has("und") || site.end - site.start > 2 || site.last === "einhalb" || site.last in SIGNS;
    return isMixed && isJoined && { value: value + fraction, scale };
  }),
  rule("quantity", "<fraction> <scale>", (fraction, scale) => ({ value: fraction * scale, scale })),
  rule("amount", "<quantity>", ({ value }) => value),
  rule("amount", "<fraction>", (fraction) => fraction),
  rule("amount", "<article>", () => 1),
];
