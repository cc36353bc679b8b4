import { counted, type Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { added, plain, type Quantity, scaled } from "../../../../kinds/quantities/numbers.ts";
import { rule, words } from "../meanings.ts";

const UNITS = `zero|nought|naught|nil one two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`;
const TENS = "twenty thirty forty|fourty fifty sixty seventy eighty ninety|ninty";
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
const PLURAL_SCALES = { dozens: 12, hundreds: 100, thousands: 1e3, millions: 1e6, billions: 1e9, trillions: 1e12 };
const ONE = plain(1);

function decimal(whole: number, digits: string): Quantity | undefined {
  return Number.isInteger(whole) ? plain(Number(`${whole}.${digits}`)) : undefined;
}

function sum(round: Quantity, rest: Quantity, site: Site): Quantity | false | undefined {
  // "Between one hundred and two hundred" has two numbers.
  const isCut = site.after === "hundred" || (site.after === "thousand" && round.scale === 1000);
  const isListed = site.speech.joint(site.end - 1) === "," && (rest.inDigits || round.scale < 1000);
  // So has "two hundred 3 times".
  const countsOther = rest.inDigits && !site.has("and") && site.after >= "a";
  return !isCut && !isListed && !countsOther && rest.value >= 1 && added(round, rest);
}

export const CARDINAL_RULES: readonly Rule[] = [
  ...words("units", counted(UNITS, 0)),
  ...words("tens", counted(TENS, 20, 10)),
  ...words("scale", SCALES),
  rule("spelt", "<units>", (units) => units),
  // The "twenty" of "twenty one" and "twenty first" is no number.
  rule("spelt", "<tens>", (tens, site) => !site.precedes("digit") && !site.precedes("low-nth") && tens),
  rule("spelt", "<tens> <digit>", (tens, digit) => tens + digit),
  rule("spelt", "<tens> - <digit>", (tens, digit, { speech, end }) => speech.pausesBefore(end - 1) && tens + digit),
  rule("digit", "<units>", (units) => units > 0 && units < 10 && units),
  rule("small", "<spelt>", (number) => number),
  rule("small", "<numeral>", (numeral) => numeral.length <= 2 && Number(numeral)),
  rule("digits", "<digit> <digits>?", (digit, rest = "") => digit + rest),
  rule("digits", "zero|nought|oh|o <digits>?", (rest = "") => `0${rest}`),

  rule("quantity", "<spelt>", plain),
  rule("quantity", "a|an? <scale>", (scale, { last }) => last.length > 3 && last !== "grand" && scaled(ONE, scale)),
  rule("quantity", "a grand", () => scaled(ONE, 1000)),
  rule("quantity", "a? baker_'s|bakers dozen", () => plain(13)),
  rule("quantity", "a? couple|pair of? <scale>", (scale) => scaled(plain(2), scale)),
  rule("quantity", "<quantity> <scale>", scaled),
  ...Object.entries(PLURAL_SCALES).map(([word, scale]) =>
    rule("quantity", `<quantity> ${word}`, (quantity) => scaled(quantity, scale)),
  ),
  rule("quantity", "<quantity> ,? and? <quantity>", sum),

  rule("decimals", "<digits>", (digits) => digits),
  rule("decimals", "<spelt>", (number) => number >= 10 && String(number)),
  rule("decimals", "<numeral>", (numeral) => /^\d+$/.test(numeral) && numeral),
  rule("quantity", "<quantity> point|dot <decimals>", ({ value }, digits) => decimal(value, digits)),
  rule("quantity", "oh? point <decimals>", (digits, { before }) => {
    const isNoun = /^(?:this|that|some|one|the|what|which|a|my|your)$/.test(before);
    return !isNoun && decimal(0, digits);
  }),

  rule(
    "paired",
    "<spelt> <spelt>",
    (high, low, site) => high > 0 && low >= 10 && !site.precedes("spelt") && high * 100 + low,
  ),
  rule("paired", "<spelt> oh|o <digit>", (high, low, site) => high > 0 && !site.precedes("digits") && high * 100 + low),
];
