// Numbers in digits, and their signs.
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { plain, type Quantity, readNumeral, scaled } from "../../../../kinds/quantities/numbers.ts";
import { startsWithDigit } from "../../../../text/words.ts";
import { rule } from "../meanings.ts";
import { ORDINAL_ENDING } from "./ordinals.ts";

const LETTER_SCALES: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, g: 1e9 };

const written = (value: number): Quantity => ({ value, scale: 1, inDigits: true });

/** Whether the gap before the match ends so. A mark that touches the word before belongs to that: "Nr.5", "A-5". */
function opensWith({ speech, start }: Site, mark: RegExp): boolean {
  const { gap } = speech.tokens[start];
  return mark.test(start === 0 ? ` ${gap}` : gap);
}

function signed(value: number, site: Site): number {
  const { speech, start, first } = site;
  if (!startsWithDigit(first) || startsWithDigit(speech.word(start - 1))) return value;
  return opensWith(site, start === 0 ? /^\s*[−–-]\s?,?$/ : /[\s(:=][−–-],?$/) ? -value : value;
}

/** The comma is the decimal mark. A point is one too where it cannot part thousands, and in Switzerland always. */
export function numeralRules(region: string): Rule[] {
  const read = (numeral: string) => {
    const isPoint = /^\d+\.\d+$/.test(numeral) && (region === "CH" || !/^[1-9]\d{0,2}\.\d{3}$/.test(numeral));
    return /\.\d\d\./.test(numeral) ? undefined : readNumeral(numeral, isPoint ? "." : ",");
  };
  return [
    rule("quantity", "<numeral>", (numeral, site) => {
      const { speech, start, end, before, after } = site;
      // The digits of "B12" and "5." are no number.
      const endsCode = speech.touches(start) && /^[a-z]/.test(before) && !/^(?:x|eur|chf|usd)$/.test(before);
      const value = read(opensWith(site, /\s[−–-]?,$/) ? `0,${numeral}` : numeral);
      return value !== undefined && !endsCode && !(speech.touches(end) && ORDINAL_ENDING.test(after)) && written(value);
    }),
    // "5 m" and "5 g" are measures.
    rule("quantity", "<quantity> k|m|g", (quantity, { speech, end, last }) => {
      const isMeant = last === "k" || speech.tokens[end - 1].text !== last;
      return isMeant && quantity.inDigits && scaled(quantity, LETTER_SCALES[last]);
    }),
    rule("quantity", "<numeral> e -|+? <numeral>", (mantissa, exponent, { speech, start, end }) => {
      const value = Number(`${read(mantissa)}e${speech.joint(end - 1)}${exponent}`);
      return speech.touches(start + 1) && Number.isFinite(value) && plain(value);
    }),
    rule("quantity", "<quantity> ^|hoch <quantity>", (base, exponent) => plain(base.value ** exponent.value)),
    // "1 200 000", "1'200.50".
    rule("groups", "<numeral>", (group) => /^\d{3}(?:[.,]\d+)?$/.test(group) && group.replace(",", ".")),
    rule("groups", "<numeral> '? <groups>", (group, rest) => /^\d{3}$/.test(group) && rest.length < 13 && group + rest),
    rule(
      "quantity",
      "<numeral> '? <groups>",
      (head, rest) => /^[1-9]\d{0,2}$/.test(head) && written(Number(head + rest)),
    ),

    rule("signed", "<quantity>", ({ value }, site) => signed(value, site)),
    rule("signed", "<fraction>", signed),
    rule("signed", "minus|negativ <signed>", (value) => value > 0 && -value),
    rule("signed", "<quantity> grad? unter null", ({ value }) => -value),
  ];
}
