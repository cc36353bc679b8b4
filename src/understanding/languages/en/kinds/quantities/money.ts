import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import type { Count } from "../../../../kinds/quantities/numbers.ts";
import { startsWithDigit } from "../../../../text/words.ts";
import { couldBeCounted } from "../../speech.ts";
import { rule, words } from "../meanings.ts";

const DOLLARS = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD"];
/** These may also stand before the number. */
const SIGNS = {
  $: DOLLARS,
  "usd|us_$": ["USD"],
  "£|gbp": ["GBP"],
  "€|eur": ["EUR"],
  "¥": ["JPY", "CNY"],
  "₹|inr|rs": ["INR"],
  ...Object.fromEntries(["cad", "aud", "nzd", "chf", "jpy", "cny"].map((code) => [code, [code.toUpperCase()]])),
};
const NAMES = {
  "us|american|canadian|australian? dollar|dollars|buck|bucks": DOLLARS,
  "pound|pounds|quid|sterling|pounds_sterling": ["GBP"],
  "euro|euros": ["EUR"],
  yen: ["JPY"],
  yuan: ["CNY"],
  "rupee|rupees": ["INR"],
  "swiss? franc|francs": ["CHF"],
  "peso|pesos": ["MXN", "PHP", "ARS", "CLP", "COP"],
  rand: ["ZAR"],
};

const amount = (value: number, currencies?: readonly string[]): Count => ({ form: "currency", value, currencies });

const VAGUE: Count = { form: "currency", value: undefined };

/** In much of Europe "1.200 €" is twelve hundred. */
function priced(value: number, currencies: readonly string[], { speech, start, end }: Site): Count {
  const isUnclear = end - start === 2 && [start, start + 1].some((at) => /^[1-9]\d{0,2}\.\d{3}$/.test(speech.word(at)));
  return isUnclear ? VAGUE : amount(value, currencies);
}

function withCents({ value, currencies, standing }: Count, cents: number): Count | undefined {
  if (standing || value === undefined || !Number.isInteger(value) || cents >= 100) return undefined;
  return amount(value + (value < 0 ? -cents : cents) / 100, currencies);
}

export const MONEY_RULES: readonly Rule[] = [
  words("sign", SIGNS),
  words("currency", NAMES),
  rule("currency", "<sign>", (currencies, { after }) => (startsWithDigit(after) ? undefined : currencies)),
  rule("cents", "<signed> cent|cents|pence|penny|pennies|p|c|¢", (cents, { after }) =>
    after === "m" ? undefined : cents,
  ),

  rule("money", "<sign> -? <signed> <currency>?", (currencies, value, _, site) => {
    const { speech, start } = site;
    const isNegative = /(?:^|\s)[-−]$/.test(speech.tokens[start].gap) && !startsWithDigit(speech.word(start - 1));
    return priced(isNegative ? -value : value, currencies, site);
  }),
  rule("money", "<signed> a|an|of_a? <currency>", (value, currencies, site) =>
    /^an?$/.test(site.speech.word(site.end - 2)) && value >= 1 ? undefined : priced(value, currencies, site),
  ),
  rule("money", "<paired> <currency>", (value, currencies) => amount(value, currencies)),
  rule("money", "a <currency>", (currencies, { after }) => (after === "of" ? undefined : amount(1, currencies))),
  rule("money", "a? couple of? <currency>", (currencies) => amount(2, currencies)),
  rule("money", "a_few|several|hundreds_of|thousands_of <currency>", () => VAGUE),
  rule("money", "a_few|few|several <scale> <currency>?", () => VAGUE),
  rule("money", "<quantity> grand", ({ value }) => amount(1000 * value)),
  words("money", { "a? fiver": amount(5), "a? tenner": amount(10), "a_penny|a_cent": amount(0.01) }),
  rule("money", "<cents>", (cents) => amount(cents / 100)),
  rule("money", "<money> ,|and? <cents>", withCents),
  rule("money", "<money> and? <small>", (money, cents, site) => {
    const isCounting =
      couldBeCounted(site.after) || site.precedes("meridiem") || site.precedes("month") || site.precedes("currency");
    return isCounting || site.has("and") || cents < 10 ? undefined : withCents(money, cents);
  }),
  rule("money", "<money> and <fraction>", (money, fraction) => withCents(money, 100 * fraction)),
  rule("money", "<money> <digit>", (money, _, { after }) => !money.standing && after === "" && VAGUE),
  rule("cents", "<small> dime|dimes|nickel|nickels", (count, { last }) => count * (last[0] === "d" ? 10 : 5)),
  rule("money", "minus|negative <money>", (money) =>
    money.value && !money.standing ? { ...money, value: -money.value } : undefined,
  ),

  rule("money", "<signed>", (value, { first, after }) => ({
    form: "bare-amount",
    value,
    standing: "bare",
    weight:
      after === "%" || after === "percent" || first === "one" || first === "half" || couldBeCounted(after) ? 0.6 : 1,
  })),
  // "Twelve fifty" is 12.50 or 1,250.
  rule("money", "<paired>", (value) => ({ form: "bare-amount", value: value / 100, standing: "bare", weight: 0.6 })),
  rule("money", "<paired>", (value) => ({ form: "bare-amount", value, standing: "bare", weight: 0.4 })),
].flat();
