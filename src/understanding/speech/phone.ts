// Telephone numbers, written as E.164 has them: +447700900123.
import { getCountryCallingCode, isSupportedCountry, Metadata, parsePhoneNumberFromString } from "libphonenumber-js/min";
import { type Code, DIGITS, patternGrammar } from "./grammar.ts";

export function phoneCode(region: string): Code & { asDialled(value: string): string } {
  const country = isSupportedCountry(region) ? region : undefined;
  const asDialled = (value: string) => {
    const number = parsePhoneNumberFromString(value, country);
    const isLocal = country && number?.countryCallingCode === getCountryCallingCode(country);
    return (isLocal ? number?.formatNational() : number?.formatInternational()) ?? value;
  };
  const metadata = new Metadata();
  if (country) metadata.selectNumberingPlan(country);
  const usual = metadata.numberingPlan?.possibleLengths().at(-1);
  const digits = (count: number) => Array<string>(count).fill(DIGITS);
  const lengths = [7, 8, 9, 10, 11, 12, 13, 14, 15];
  return {
    family: "code",
    grammar: patternGrammar([
      // With a trunk prefix, a number is one digit longer.
      ...lengths.map((count) => ({ places: digits(count), weight: count === usual || count - 1 === usual ? 50 : 1 })),
      ...lengths.map((count) => ({ places: ["+", ...digits(count)], weight: 1 })),
    ]),
    valueFor(symbols) {
      const number = parsePhoneNumberFromString(symbols, { defaultCountry: country, extract: false });
      // New ranges open all the time, so a number of the usual length need not be in a known one.
      const isUsual = number?.isPossible() && (symbols[0] === "+" || number.nationalNumber.length === usual);
      return isUsual || number?.isValid() ? number?.number : undefined;
    },
    symbolsOf: (value) => asDialled(value).replace(/[^\d+]/g, ""),
    asDialled,
  };
}
