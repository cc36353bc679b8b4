import { counted, type Rule } from "../../../kinds/grammar/rule.ts";
import type { Site } from "../../../kinds/grammar/site.ts";
import { added, plain, readNumeral, scaled } from "../../../kinds/quantities/numbers.ts";
import { startsWithDigit } from "../../../text/words.ts";
import { rule, words } from "./meanings.ts";

export const ORDINAL_ENDING = /^(?:st|nd|rd|th)$/;

const SCALES = {
  dozen: 12,
  hundred: 100,
  "thousand|k|grand": 1e3,
  "lakh|lakhs": 1e5,
  "million|mil|mn|mln": 1e6,
  "crore|crores": 1e7,
  "billion|bn|bln": 1e9,
  trillion: 1e12,
};
const LETTER_SCALES: Readonly<Record<string, number>> = { m: 1e6, b: 1e9, g: 1e9, t: 1e12 };
const ORDINALS = `first second third fourth fifth sixth seventh eighth|eigth ninth|nineth tenth eleventh twelfth|twelth|twelveth
  thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth`;
const ROUND_ORDINALS = "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth";

/** Digits that are part of a code or a word, as in "B12" and "5th", are no number. */
function standsAlone({ speech, start, end }: Site): boolean {
  const isAttached =
    speech.touches(start) &&
    /^[a-z]/.test(speech.word(start - 1)) &&
    !/^(?:x|usd|gbp|eur|rs)$/.test(speech.word(start - 1));
  return !isAttached && !ORDINAL_ENDING.test(speech.touches(end) ? speech.word(end) : "");
}

/** The gap before the match is a space and then this mark, as in "-5" and ".5". */
function opensWith({ speech, start }: Site, mark: RegExp): boolean {
  const { gap } = speech.tokens[start];
  return (
    mark.test(gap.slice(-1)) &&
    (gap.length === 1 ? start === 0 || speech.word(start - 1) === "$" : /[\s(:=]/.test(gap.at(-2) ?? ""))
  );
}

function vulgarFraction(sign: string): number {
  const [above, below] = sign.normalize("NFKC").split("⁄");
  return Number(above) / Number(below);
}

const CARDINALS = [
  words(
    "units",
    counted(
      "zero|nought|naught|nil one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
      0,
    ),
  ),
  words("tens", counted("twenty thirty forty|fourty fifty sixty seventy eighty ninety|ninty", 20, 10)),
  words("scale", SCALES),
  rule("spelt", "<units>", (units) => units),
  rule("spelt", "<tens>", (tens, site) =>
    site.precedes("units") && site.precedes("digits") && !/^(?:oh?|zero)$/.test(site.after) ? undefined : tens,
  ),
  rule("spelt", "<tens> <units>", (tens, units) => (units > 0 && units < 10 ? tens + units : undefined)),
  rule("small", "<spelt>", (number) => number),
  rule("small", "<numeral>", (numeral) => (numeral.length <= 2 ? Number(numeral) : undefined)),
  rule("digits", "<units>", (digit) => (digit < 10 ? String(digit) : undefined)),
  rule("digits", "oh|o", () => "0"),
  rule("digits", "<units> <digits>", (digit, rest) => (digit < 10 ? digit + rest : undefined)),
  rule("digits", "oh|o <digits>", (rest) => `0${rest}`),

  rule("quantity", "<spelt>", plain),
  rule("quantity", "<numeral>", (numeral, site) => {
    const value = readNumeral(opensWith(site, /\./) ? `0.${numeral}` : numeral, ".");
    return value !== undefined && standsAlone(site) ? { value, scale: 1, inDigits: true } : undefined;
  }),
  rule("quantity", "a|an? <scale>", (scale, site) =>
    site.last.length > 3 && site.last !== "grand" ? scaled(plain(1), scale) : undefined,
  ),
  rule("quantity", "a grand", () => scaled(plain(1), 1000)),
  rule("quantity", "a? couple|pair of? <scale>", (scale) => scaled(plain(2), scale)),
  rule("quantity", "<quantity> <scale>", (quantity, scale) => scaled(quantity, scale)),
  rule("quantity", "<quantity> <word>", (quantity, letter, { speech, start, end }) => {
    // "5m" may be metres or minutes, but "$5m" and "5M" are millions.
    const isScale = letter.length === 1 && quantity.inDigits && LETTER_SCALES[letter];
    const isMeant = isScale && (speech.tokens[end - 1].text !== letter || /^[$£€]$/.test(speech.word(start - 1)));
    return isMeant ? scaled(quantity, LETTER_SCALES[letter]) : undefined;
  }),
  rule("quantity", "<quantity> ,? and? <quantity>", (round, rest, site) => {
    // "Between one hundred and two hundred" has two numbers.
    const isCut = site.after === "hundred" || (site.after === "thousand" && round.scale === 1000);
    const isListed = site.speech.joint(site.end - 1) === "," && (rest.inDigits || round.scale < 1000);
    return isCut || isListed || rest.value < 1 || (rest.inDigits && !site.has("and") && site.after >= "a")
      ? undefined
      : added(round, rest);
  }),
  rule("quantity", "<quantity> point|dot <digits>", (whole, digits) => decimal(whole.value, digits)),
  rule("quantity", "<quantity> point|dot <small>", (whole, digits, site) =>
    digits >= 10 || startsWithDigit(site.last)
      ? decimal(whole.value, startsWithDigit(site.last) ? site.last : digits)
      : undefined,
  ),
  rule("quantity", "oh? point <digits>", (digits, { before }) =>
    /^(?:this|that|some|one|the|what|which|a)$/.test(before) ? undefined : decimal(0, digits),
  ),
  rule("quantity", "<numeral> e -|+? <numeral>", (mantissa, exponent, { speech, start, end }) => {
    const value = Number(`${mantissa}e${speech.joint(end - 1)}${exponent}`);
    return speech.touches(start + 1) && !Number.isNaN(value) ? plain(value) : undefined;
  }),
  rule("quantity", "<numeral> ^ <numeral>", (base, exponent) => plain(Number(base) ** Number(exponent))),
  // Groups parted by spaces: "1 200 000".
  rule("groups", "<numeral>", (group) => (group.length >= 3 && /^\d{3}(?:\.\d+)?$/.test(group) ? group : undefined)),
  rule("groups", "<groups> <numeral>", (groups, last) =>
    /^\d{3,12} \d{3}(?:\.\d+)?$/.test(`${groups} ${last}`) ? groups + last : undefined,
  ),
  rule("quantity", "<numeral> <groups>", (head, groups, site) =>
    /^[1-9]\d{0,2}$/.test(head) && !site.precedes("meridiem")
      ? { value: Number(head + groups), scale: 1, inDigits: true }
      : undefined,
  ),
  rule("paired", "<spelt> <spelt>", (high, low, site) =>
    high > 0 && low >= 10 && !site.precedes("spelt") ? high * 100 + low : undefined,
  ),
  rule("paired", "<spelt> oh|o <units>", (high, low, site) =>
    high > 0 && low < 10 && !site.precedes("digits") ? high * 100 + low : undefined,
  ),
];

function decimal(whole: number, digits: string | number) {
  return Number.isInteger(whole) ? plain(Number(`${whole}.${digits}`)) : undefined;
}

const FRACTIONS = [
  words("denominator", {
    halves: 2,
    quarters: 4,
    ...counted("thirds fourths fifths sixths sevenths eighths ninths tenths elevenths twelfths", 3),
    sixteenths: 16,
    twentieths: 20,
    hundredths: 100,
    thousandths: 1000,
  }),
  words("fraction", { "a|one? half": 0.5, "a|one? quarter": 0.25, "three quarter": 0.75 }),
  words("fraction", Object.fromEntries([..."½¼¾⅓⅔⅕⅛⅜⅝⅞"].map((sign) => [sign, vulgarFraction(sign)]))),
  rule("fraction", "a|an|one <nth>", (nth, site) =>
    nth > 2 &&
    !startsWithDigit(site.speech.word(site.start + 1)) &&
    (site.first === "one" || /^(?:of|)$/.test(site.after))
      ? 1 / nth
      : undefined,
  ),
  rule("fraction", "<small> <denominator>", (count, parts) => count / parts),
  rule("fraction", "<numeral> / <numeral>", (above, below, { speech, start, end }) => {
    const isDate = speech.joint(start) === "/" || speech.joint(end) === "/" || above[0] === "0" || below[0] === "0";
    return isDate || !/^\d+$/.test(above + below) ? undefined : Number(above) / Number(below);
  }),
  rule("fraction", "<quantity> over|out_of <quantity>", (above, below, site) =>
    above.value < below.value && !site.has("of") && site.after === "" && !above.inDigits
      ? above.value / below.value
      : undefined,
  ),
  rule("quantity", "<quantity> and|&|-? <fraction>", (whole, fraction, site) => {
    const isJoined = site.has("and") || site.has("&") || (whole.inDigits && !/^[a-z]/.test(site.last));
    if (!isJoined || fraction >= 1 || !Number.isInteger(whole.value)) return undefined;
    // "A million and a half" adds half a million.
    return {
      value: whole.value + fraction * (whole.isRound && whole.scale !== 100 ? whole.scale : 1),
      scale: whole.scale,
    };
  }),
  rule("quantity", "<fraction> of? <quantity>", (fraction, whole, site) =>
    whole.isRound || site.has("of") ? { value: fraction * whole.value, scale: whole.scale } : undefined,
  ),
];

const SIGNED = [
  rule("signed", "<quantity>", ({ value }, site) =>
    opensWith(site, /[-−–]/) && startsWithDigit(site.first) && !startsWithDigit(site.speech.word(site.start - 1))
      ? -value
      : value,
  ),
  rule("signed", "<fraction>", (value, site) =>
    opensWith(site, /[-−–]/) && startsWithDigit(site.first) ? -value : value,
  ),
  rule("signed", "minus|negative <signed>", (value) => (value > 0 ? -value : undefined)),
  rule("signed", "<quantity> below_zero", ({ value }) => -value),
];

const RANKS = [
  words("nth", { ...counted(ORDINALS, 1), ...counted(ROUND_ORDINALS, 20, 10), hundredth: 100, thousandth: 1000 }),
  rule("nth", "<tens> <nth>", (tens, nth, site) => (nth < 10 && site.end - site.start === 2 ? tens + nth : undefined)),
  rule("nth", "<quantity> and? <nth>", (round, nth) => added(round, plain(nth))?.value),
  rule("nth", "<numeral> st|nd|rd|th", (numeral) => (/^\d+$/.test(numeral) ? Number(numeral) : undefined)),
];

export const NUMBER_RULES: readonly Rule[] = [...CARDINALS, ...FRACTIONS, ...SIGNED, ...RANKS].flat();
