// Makes the kinds that a grammar reads from a language's rules. They share one parse of an utterance.
import type { Speech } from "../text/speech.ts";
import { forRecentTexts } from "../text/tokens.ts";
import type { When } from "./calendar/dates.ts";
import { inMonth, nextYearly } from "./calendar/dates.ts";
import { type Day, partsOf, readDay } from "./calendar/days.ts";
import { findDates } from "./calendar/find-dates.ts";
import { nthDay } from "./calendar/periods.ts";
import { findTimes } from "./clock/find-times.ts";
import { type Bound, type Clock, type DayPart, readTime } from "./clock/times.ts";
import { ParsedText } from "./grammar/parsed-text.ts";
import { Grammar } from "./grammar/parser.ts";
import type { Link, Parsed } from "./grammar/phrase.ts";
import type { Rule } from "./grammar/rule.ts";
import type { Edge } from "./grammar/site.ts";
import type { Kind, Situation } from "./kind.ts";
import { type Counting, findCounts, findDurations } from "./quantities/find-quantities.ts";
import { type Duration, readLength } from "./quantities/lengths.ts";
import type { Count } from "./quantities/numbers.ts";

/** The categories that mean something outside a language's rules. It adds its own. */
export interface CommonMeanings {
  numeral: string;
  word: string;
  date: When;
  time: Clock;
  /** A word that tells the half of the day for the times near it. */
  hint: DayPart;
  duration: Duration;
  number: Count;
  /** A number that is also a mention of its own inside a longer one: the adults of "two adults and a child". */
  share: Count;
  ordinal: Count;
  money: Count;
}

/** How a language says values. */
export interface Sayings {
  /** There is no year if the day is the next with that month and date. */
  date(date: number, month: number, year: number | undefined): string;
  time(hour: number, minutes: number, bound: Bound | undefined): string;
  /** Takes the years, months, days, hours, minutes and seconds. */
  duration(fields: readonly number[]): string;
  number(number: number): string;
  ordinal(number: number): string;
  money(amount: number, currency: string): string;
  /** The region's currency, as an ISO 4217 code. */
  readonly currency: string;
}

export interface GrammarParts {
  speechOf(text: string): Speech;
  /** Called when the first utterance is read. */
  rules(): readonly Rule[];
  link(speech: Speech, left: Edge, right: Edge): Link | undefined;
  readonly say: Sayings;
}

function isNextSuchDay(day: Day, today: Day | undefined): boolean {
  const { month, date } = partsOf(day);
  return today !== undefined && nextYearly(inMonth(month, nthDay(date), "")).missing?.seek(today, 1) === day;
}

export function grammarKinds({ speechOf, rules, link, say }: GrammarParts): Map<string, Kind> {
  let grammar: Grammar | undefined;
  const parse = forRecentTexts((text): Parsed => {
    grammar ??= new Grammar(rules());
    const speech = speechOf(text);
    return new ParsedText(speech, grammar.parse(speech), link);
  });
  const counting = (what: Counting, inWords: (number: number, situation: Situation) => string): Kind => ({
    find: (text, situation) => findCounts(parse(text), what, situation),
    say: (value, situation) => (/^-?\d+(?:\.\d+)?$/.test(value) ? inWords(Number(value), situation) : value),
  });
  const date: Kind = {
    find: (text, situation) => findDates(parse(text), situation),
    say(value, { today }) {
      const day = readDay(value);
      if (day === undefined) return value;
      const { year, month, date } = partsOf(day);
      return say.date(date, month, isNextSuchDay(day, readDay(today)) ? undefined : year);
    },
  };
  const time: Kind = {
    find: (text, situation) => findTimes(parse(text), situation),
    say(value) {
      const found = readTime(value);
      return found ? say.time(Math.floor(found.minutes / 60), found.minutes % 60, found.bound) : value;
    },
  };
  const duration: Kind = {
    find: (text, situation) => findDurations(parse(text), situation),
    say(value) {
      const fields = readLength(value);
      return fields ? say.duration(fields) : value;
    },
  };
  const money = counting({ kind: "money", local: say.currency }, (amount, { question }) =>
    say.money(amount, question?.attributes.currency ?? say.currency),
  );
  const [ordinal, number] = [
    counting({ kind: "ordinal" }, say.ordinal),
    counting({ kind: "number", more: "share" }, say.number),
  ];
  return new Map(Object.entries({ money, date, time, duration, ordinal, number }));
}
