import type { When, Yearly } from "../../../kinds/calendar/dates.ts";
import type { Cycle, Period, Pick, Year } from "../../../kinds/calendar/periods.ts";
import type { Bound, Clock, DayPart } from "../../../kinds/clock/times.ts";
import { type Notation, notation } from "../../../kinds/grammar/rule.ts";
import type { CommonMeanings } from "../../../kinds/grammar-kinds.ts";
import type { Length } from "../../../kinds/quantities/lengths.ts";
import type { Quantity } from "../../../kinds/quantities/numbers.ts";

/** Some of the people in a party. */
export interface Members {
  /** NaN if it is not told: "my friends". */
  readonly count: number;
  /** The speaker, people known to the speaker, people of one age or sex, or just people. */
  readonly role: "self" | "companion" | "class" | "anyone";
}

/** The categories of the English grammar, and what a phrase of each means. */
export interface Meanings extends CommonMeanings {
  /** Zero to nineteen, in words. */
  units: number;
  /** One to nine. */
  digit: number;
  tens: number;
  /** 0 to 99, in words. */
  spelt: number;
  /** The same, or in one or two digits. */
  small: number;
  /** Digits said one by one. */
  digits: string;
  /** Digits in threes, parted by spaces. */
  groups: string;
  decimals: string;
  scale: number;
  quantity: Quantity;
  denominator: number;
  fraction: number;
  /** A quantity or a fraction, with its sign. */
  signed: number;
  /** "One twenty", "nineteen eighty-four". */
  paired: number;
  /** "First" to "ninth". */
  "low-nth": number;
  nth: number;
  currency: readonly string[];
  sign: readonly string[];
  cents: number;
  members: Members;
  party: readonly Members[];

  unit: Length;
  length: Length;

  weekday: number;
  weekdays: number;
  month: number;
  /** A day of the month, with or without its "th". */
  day: number;
  /** A year by its number. */
  numbered: Year;
  year: Year;
  /** 1 for "next", -1 for "last" and 0 for "this". */
  step: -1 | 0 | 1;
  /** 1 for "after", and -1 for "before". */
  direction: 1 | -1;
  /** 1 for "first", and -1 for "last". */
  rank: number;
  cycle: Cycle;
  period: Period;
  pick: Pick;
  yearly: Yearly;
  holiday: Yearly;
  /** A date by the calendar, which a weekday can go with. */
  dated: When;
  /** A date by its name, which a calendar date can go with. */
  named: When;
  /** "Next Friday": the weekday, and the date. */
  relative: readonly [number, When];
  /** Any date that another can count from. */
  when: When;

  hour: number;
  minutes: number;
  /** A time as a clock shows it. */
  face: Clock;
  /** The same, perhaps with "p.m.". */
  marked: Clock;
  /** The same, perhaps with "ten past". */
  clock: Clock;
  /** The same, perhaps with "in the evening". */
  moment: Clock;
  meridiem: DayPart;
  part: DayPart;
  /** 1 for "past", and -1 for "to". */
  side: 1 | -1;
  zone: string;
  bound: Bound;
}

const english: Notation<Meanings> = notation();

export const rule: Notation<Meanings>["rule"] = english.rule;
export const words: Notation<Meanings>["words"] = english.words;
