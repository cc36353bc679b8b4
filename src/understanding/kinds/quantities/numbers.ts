// How numbers are put together from their parts.
import type { Phrase } from "../grammar/phrase.ts";

/** A number that further words may still extend. */
export interface Quantity {
  readonly value: number;
  /** The largest scale word in it, or 1. */
  readonly scale: number;
  /** It ends in that scale word, so that something smaller can be added. */
  readonly isRound?: boolean;
  readonly inDigits?: boolean;
}

/** What the kinds `number`, `ordinal` and `money` find. */
export interface Count extends Phrase {
  /** Undefined if it is vague. */
  readonly value: number | undefined;
  /** The ISO 4217 codes of the currencies that it may be in, if it names one. */
  readonly currencies?: readonly string[];
}

export function plain(value: number): Quantity {
  return { value, scale: 1 };
}

/** "Two hundred" thousand. */
export function scaled({ value, scale: inner }: Quantity, scale: number): Quantity | undefined {
  return inner < scale ? { value: value * scale, scale, isRound: true } : undefined;
}

/** "Two thousand" and "five". */
export function added(round: Quantity, rest: Quantity): Quantity | undefined {
  const fits = round.isRound && rest.value > 0 && rest.value < round.scale && round.value % round.scale === 0;
  return fits ? { value: round.value + rest.value, scale: round.scale } : undefined;
}

/** Reads digits with a language's decimal mark, and the other mark between groups. Undefined for any other shape. */
export function readNumeral(numeral: string, decimalMark: "." | ","): number | undefined {
  const usual = decimalMark === "." ? numeral : numeral.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."));
  return /^(?:\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?$/.test(usual)
    ? Number(usual.replaceAll(",", ""))
    : undefined;
}

/** In plain digits, without the noise of binary fractions. Undefined if a double cannot hold it. */
export function writeNumber(value: number): string | undefined {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return undefined;
  if (Number.isInteger(value)) return String(value);
  const rounded = Number(value.toPrecision(15));
  return Math.abs(rounded) < 1e-6 ? rounded.toFixed(20).replace(/\.?0+$/, "") : String(rounded);
}
