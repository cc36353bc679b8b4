// Numbers in words. The tokeniser has split them, so "einundzwanzig" and "ein und zwanzig" are read alike.
import { counted, type Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { added, plain, type Quantity, scaled } from "../../../../kinds/quantities/numbers.ts";
import { rule, words } from "../meanings.ts";

const UNITS = `null eins zwei|zwo drei vier fünf sechs sieben acht neun zehn
  elf zwölf dreizehn vierzehn fünfzehn sechzehn|sechszehn siebzehn achtzehn neunzehn`;
const TENS = "zwanzig dreissig vierzig fünfzig sechzig|sechszig siebzig achtzig|achzig neunzig";
const SCALES = {
  dutzend: 12,
  hundert: 100,
  "tausend|tsd": 1e3,
  "million|millionen|mio|mill": 1e6,
  "milliarde|milliarden|mrd|mia": 1e9,
  "billion|billionen|bio": 1e12,
  "billiarde|billiarden": 1e15,
};

/** "Zwischen drei und zwanzig" has two numbers. */
export const isOneNumber = ({ before, speech, start }: Site): boolean =>
  before !== "zwischen" || speech.touches(start + 1);

function sum(round: Quantity, rest: Quantity, site: Site): Quantity | false | undefined {
  // "Hundert und zweihundert" has two numbers, and so has "hundert 3 Mal".
  const isCut = site.after === "hundert" || (site.after === "tausend" && round.scale === 1000);
  const isApart = site.has("und") ? !isOneNumber(site) : rest.inDigits && !round.inDigits && site.after >= "a";
  return !isCut && !isApart && rest.value >= 1 && added(round, rest);
}

export const CARDINAL_RULES: readonly Rule[] = [
  ...words("units", counted(UNITS, 0)),
  ...words("tens", counted(TENS, 20, 10)),
  ...words("scale", SCALES),
  ...words("article", { "ein|eine|einen|einem|einer|eines": 1 }),
  rule("spelt", "<units>", (units) => units),
  rule("spelt", "<tens>", (tens) => tens),
  rule(
    "spelt",
    "<units> und <tens>",
    (units, tens, site) => units > 0 && units < 10 && isOneNumber(site) && tens + units,
  ),
  rule("spelt", "ein und <tens>", (tens, site) => isOneNumber(site) && tens + 1),
  rule("small", "<spelt>", (number) => number),
  rule("small", "<numeral>", (numeral) => /^\d\d?$/.test(numeral) && Number(numeral)),
  rule("digits", "<units> <digits>?", (digit, rest = "") => digit < 10 && digit + rest),

  rule("quantity", "<spelt>", plain),
  // "Mia" and "Bio" are no numbers by themselves.
  rule(
    "quantity",
    "<article>? <scale>",
    (article, scale, { last }) => (article || last.length > 4) && scaled(plain(1), scale),
  ),
  rule("quantity", "<quantity> <scale>", scaled),
  rule("quantity", "<quantity> und? <quantity>", sum),
  // "Hundertein Dalmatiner", "tausendundeine Nacht".
  rule("quantity", "<quantity> und? <article>", (round, _, site) => {
    const isAttached = site.speech.touches(site.end - 1) || site.after === "";
    const isScaled = round.scale === 100 && site.after === "tausend";
    return (isScaled || (isAttached && !site.runsInto("quantity"))) && added(round, plain(1));
  }),

  rule("decimals", "<digits>", (digits) => digits),
  rule(
    "decimals",
    "null? <quantity>",
    ({ value, inDigits }, { first }) =>
      !inDigits && Number.isInteger(value) && value >= 10 && value < 1000 && `${first === "null" ? 0 : ""}${value}`,
  ),
  rule("decimals", "<numeral>", (numeral) => /^\d+$/.test(numeral) && numeral),
  rule("quantity", "<quantity> komma|punkt <decimals>", ({ value }, digits, site) => {
    // "Für zwei Punkt acht Uhr" has a time.
    return Number.isInteger(value) && site.after !== "uhr" && plain(Number(`${value}.${digits}`));
  }),
  rule("quantity", "ein? komma <decimals>", (digits, { first }) =>
    plain(Number(`${first === "ein" ? 1 : 0}.${digits}`)),
  ),
];
