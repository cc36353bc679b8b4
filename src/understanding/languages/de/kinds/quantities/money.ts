import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Count } from "../../../../kinds/quantities/numbers.ts";
import { couldBeCounted } from "../../speech.ts";
import { rule, words } from "../meanings.ts";

const CURRENCIES = {
  "€|eur|euro|euros": ["EUR"],
  "chf|sfr|franken|schweizer_franken|fränkli": ["CHF"],
  "$|dollar|dollars": ["USD", "CAD", "AUD"],
  "usd|us_dollar": ["USD"],
  "£|gbp|pfund": ["GBP"],
  "¥|yen": ["JPY"],
};

const amount = (value: number, currencies?: readonly string[]): Count => ({ form: "currency", value, currencies });

function withCents({ value, standing, currencies }: Count, cents: number): Count | false {
  return (
    !standing &&
    value !== undefined &&
    Number.isInteger(value) &&
    amount(value + (value < 0 ? -cents : cents) / 100, currencies)
  );
}

export const MONEY_RULES: readonly Rule[] = [
  ...words("currency", CURRENCIES),
  // "12,- €" is twelve.
  rule("money", "<signed> ,-|.-|,--? <currency>", amount),
  rule("money", "<article> <currency>", amount),
  rule("money", "<currency> <signed>", (currencies, value, { first, speech, start }) => {
    const isSign = first.length <= 3 && !/^\d/.test(speech.word(start - 1));
    return isSign && amount(value, currencies);
  }),
  rule("money", "<amount> cent|cents|ct|rappen", (cents) => amount(cents / 100)),
  rule("money", "<money> ,|und? <small> cent|cents|ct|rappen", withCents),
  // "Zwölf Euro fünfzig".
  rule(
    "money",
    "<money> <small>",
    (money, cents, site) =>
      !couldBeCounted(site.speech, site.end) && !site.runsInto("dated") && withCents(money, cents),
  ),
  ...words("money", {
    "einen|ein fünfer": amount(5),
    "einen|ein zehner": amount(10),
    "einen|ein zwanziger": amount(20),
    "einen|ein fünfziger|fuffi": amount(50),
    "einen|ein hunderter|hunni": amount(100),
  }),

  rule("money", "<signed>", (value, { speech, end }) => ({
    form: "bare-amount",
    value,
    standing: "bare",
    weight: couldBeCounted(speech, end) ? 0.6 : 1,
  })),
  // "Zwölf fünfzig".
  rule(
    "money",
    "<spelt> <spelt>",
    (whole, cents) => cents >= 10 && { form: "bare-amount", value: whole + cents / 100, standing: "bare", weight: 0.8 },
  ),
];
