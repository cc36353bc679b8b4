import type { When, Yearly } from "../../../kinds/calendar/dates.ts";
import type { Cycle, Period, Pick, Year } from "../../../kinds/calendar/periods.ts";
import type { Bound, Clock, DayPart } from "../../../kinds/clock/times.ts";
import { type Notation, notation } from "../../../kinds/grammar/rule.ts";
import type { CommonMeanings } from "../../../kinds/grammar-kinds.ts";
import type { Length } from "../../../kinds/quantities/lengths.ts";
import type { Quantity } from "../../../kinds/quantities/numbers.ts";

/** The categories of the German grammar, and what a phrase of each means. */
export interface Meanings extends CommonMeanings {
  /** "Null" to "neunzehn", without the forms of "ein". */
  units: number;
  tens: number;
  /** Any form of "ein", which is more often an article than a number. */
  article: 1;
  /** 0 to 99 in words, and the same in words or digits. */
  spelt: number;
  small: number;
  /** Digits said one by one, and those after a decimal comma. */
  digits: string;
  decimals: string;
  /** Digits in threes, parted by spaces. */
  groups: string;
  scale: number;
  quantity: Quantity;
  denominator: number;
  fraction: number;
  signed: number;
  /** What may count a noun: a quantity, a fraction or "ein". */
  amount: number;
  nth: number;
  currency: readonly string[];
  /** How many people some words name. It is NaN for "meine Freunde". */
  members: number;
  party: number;
  unit: Length;
  length: Length;

  /** The definite article, with or without "an": "der", "am". */
  the: true;
  month: number;
  /** A day of the month, with or without its dot. */
  day: number;
  numbered: Year;
  year: Year;
  /** 1 for "nächste", 2 for "übernächste", -1 for "letzte" and 0 for "diese". */
  step: number;
  /** 1 for "nach", and -1 for "vor". */
  direction: 1 | -1;
  /** 1 for "erste", and -1 for "letzte". */
  rank: number;
  weekday: number;
  cycle: Cycle;
  period: Period;
  pick: Pick;
  holiday: Yearly;
  yearly: Yearly;
  /** A date by the calendar, a date by its name, and any date that another can count from. */
  dated: When;
  named: When;
  when: When;

  hour: number;
  /** A time as a clock shows it, then perhaps with "Viertel vor", and then perhaps with "abends". */
  face: Clock;
  clock: Clock;
  moment: Clock;
  part: DayPart;
  /** "Um", "gegen", "so um etwa". */
  about: true;
  bound: Bound;
}

const german: Notation<Meanings> = notation();

export const rule: Notation<Meanings>["rule"] = german.rule;
export const words: Notation<Meanings>["words"] = german.words;

/** The alternatives for adjectives in all their cases: "letzte|letzten|…". */
export function declined(stems: string): string {
  return stems
    .split("|")
    .flatMap((stem) => ["e", "en", "er", "es", "em"].map((ending) => stem + ending))
    .join("|");
}
