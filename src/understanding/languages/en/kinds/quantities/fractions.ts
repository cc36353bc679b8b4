import { counted, type Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import type { Quantity } from "../../../../kinds/quantities/numbers.ts";
import { startsWithDigit } from "../../../../text/words.ts";
import { rule, words } from "../meanings.ts";
import { HIGH_ORDINALS, ORDINAL_ENDING } from "./ordinals.ts";

const plurals = Object.entries(HIGH_ORDINALS).map(([spellings, parts]) => [`${spellings.split("|")[0]}s`, parts]);

function vulgarFraction(sign: string): [string, number] {
  const [above, below] = sign.normalize("NFKC").split("⁄");
  return [sign, Number(above) / Number(below)];
}

/** "Two and a half", "2 1/2". "A million and a half" adds half a million. */
function mixed({ value, scale, isRound, inDigits }: Quantity, fraction: number, site: Site): Quantity | false {
  const isJoined = site.has("and") || site.has("&") || (inDigits && !/^[a-z]/.test(site.last));
  if (!isJoined || fraction >= 1 || !Number.isInteger(value)) return false;
  return { value: value + fraction * (isRound && scale !== 100 ? scale : 1), scale };
}

export const FRACTION_RULES: readonly Rule[] = [
  ...words("denominator", { halves: 2, quarters: 4, ...Object.fromEntries(plurals) }),
  ...words("denominator", counted("thirds fourths fifths sixths sevenths eighths ninths", 3)),
  rule("denominator", "<tens> firsts", (tens) => tens + 1),
  rule(
    "denominator",
    "<tens> <denominator>",
    (tens, parts, { speech, start }) => speech.joint(start + 1) === "-" && parts < 10 && tens + parts,
  ),
  ...words("fraction", { "a|one? half": 0.5, "a|one? quarter": 0.25, "three quarter": 0.75 }),
  ...words("fraction", Object.fromEntries([..."½¼¾⅓⅔⅕⅛⅜⅝⅞"].map(vulgarFraction))),
  // "A third person" has none.
  rule("fraction", "a|an|one <nth>", (nth, { first, last, after }) => {
    const isAlone = first === "one" || after === "" || after === "of";
    return nth > 2 && isAlone && !ORDINAL_ENDING.test(last) && 1 / nth;
  }),
  rule("fraction", "<quantity> <denominator>", ({ value }, parts) => Number.isInteger(value) && value / parts),
  rule("fraction", "<numeral> / <numeral>", (above, below, { speech, start, end }) => {
    const isDate = speech.joint(start) === "/" || speech.joint(end) === "/";
    return !isDate && /^[1-9]\d* [1-9]\d*$/.test(`${above} ${below}`) && Number(above) / Number(below);
  }),
  // "2 over 18" may be two adults.
  rule("fraction", "<quantity> over <quantity>", (above, below, { speech, start, end, first }) => {
    const isSum = end - start === speech.length || (!startsWithDigit(first) && speech.joined(end) === "");
    return isSum && below.value > 0 && above.value / below.value;
  }),
  rule("quantity", "<quantity> and|&|-? <fraction>", mixed),
  rule(
    "quantity",
    "<fraction> of? <quantity>",
    (fraction, { value, scale, isRound }, site) => (isRound || site.has("of")) && { value: fraction * value, scale },
  ),
];
