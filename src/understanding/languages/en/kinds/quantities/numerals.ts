// Numbers in digits, and their signs.
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { plain, type Quantity, readNumeral, scaled } from "../../../../kinds/quantities/numbers.ts";
import { startsWithDigit } from "../../../../text/words.ts";
import { rule } from "../meanings.ts";
import { ORDINAL_ENDING } from "./ordinals.ts";

const LETTER_SCALES: Readonly<Record<string, number>> = { m: 1e6, b: 1e9, g: 1e9, t: 1e12 };
const PREFIX = /^(?:x|usd|gbp|eur|rs)$/;
/** What stands before ".5" and "-5". A dash with a space after it is a sign only at the start of the text. */
const POINT = /(?:^|[\s(:=−–-])\.$/;
const MINUS = /(?:^|[\s(:=])[−–-]\.?$/;

const inDigits = (value: number): Quantity => ({ value, scale: 1, inDigits: true });

/** The digits of "B12" and "5th" are no number. */
function standsAlone({ speech, start, end, before, after }: Site): boolean {
  const endsCode = speech.touches(start) && /^[a-z]/.test(before) && !PREFIX.test(before);
  return !endsCode && !(speech.touches(end) && ORDINAL_ENDING.test(after));
}

function opensWith({ speech, start }: Site, mark: RegExp): boolean {
  const { gap } = speech.tokens[start];
  const before = speech.word(start - 1);
  // A mark that touches the word before belongs to that: "no.5", "mid-5".
  return gap !== " " && mark.test(before === "" || /^[$£€]$/.test(before) ? gap : `_${gap}`);
}

function withSign(value: number, site: Site): number {
  const { speech, start, first } = site;
  if (!startsWithDigit(first) || startsWithDigit(speech.word(start - 1))) return value;
  return opensWith(site, MINUS) || (start === 0 && speech.joint(0) === "-" && speech.length <= 3) ? -value : value;
}

export const NUMERAL_RULES: readonly Rule[] = [
  rule("quantity", "<numeral>", (numeral, site) => {
    const value = readNumeral(opensWith(site, POINT) ? `0.${numeral}` : numeral, ".");
    return value !== undefined && standsAlone(site) && inDigits(value);
  }),
  // "5m" may be metres or minutes, but "$5m" and "5M" are millions.
  rule("quantity", "<quantity> m|b|g|t", (quantity, { speech, end, before, last }) => {
    const isMeant = speech.tokens[end - 1].text !== last || /^[$£€]$/.test(before);
    return isMeant && quantity.inDigits && scaled(quantity, LETTER_SCALES[last]);
  }),
  rule("quantity", "<numeral> e -|+? <numeral>", (mantissa, exponent, { speech, start, end }) => {
    const value = Number(`${mantissa}e${speech.joint(end - 1)}${exponent}`);
    return speech.touches(start + 1) && !Number.isNaN(value) && plain(value);
  }),
  rule("quantity", "<numeral> ^ <numeral>", (base, exponent) => plain(Number(base) ** Number(exponent))),
  // "1 200 000", "1'200".
  rule("groups", "<numeral>", (group) => group.length >= 3 && /^\d{3}(?:\.\d+)?$/.test(group) && group),
  rule(
    "groups",
    "<groups> '? <numeral>",
    (groups, last) => /^\d{3,12} \d{3}(?:\.\d+)?$/.test(`${groups} ${last}`) && groups + last,
  ),
  rule(
    "quantity",
    "<numeral> '? <groups>",
    (head, groups, site) =>
      /^[1-9]\d{0,2}$/.test(head) && !site.precedes("meridiem") && inDigits(Number(head + groups)),
  ),

  rule("signed", "<quantity>", ({ value }, site) => withSign(value, site)),
  rule("signed", "<fraction>", withSign),
  rule("signed", "minus|negative <signed>", (value) => value > 0 && -value),
  rule("signed", "<quantity> below_zero", ({ value }) => -value),
];
