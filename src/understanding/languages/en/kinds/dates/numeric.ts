// Dates in numbers alone.
import { inMonth, nextYearly, numericDate, rivals, type When } from "../../../../kinds/calendar/dates.ts";
import { nthDay, type Year, yearWritten } from "../../../../kinds/calendar/periods.ts";
import type { Rule } from "../../../../kinds/grammar/rule.ts";
import type { Site } from "../../../../kinds/grammar/site.ts";
import { rule } from "../meanings.ts";

const IN_ONE_TOKEN = /^(\d+)\.(\d+)\.(\d+)$|^((?:19|20)\d\d)([01]\d)([0-3]\d)$/;

/** Two numbers with a slash or a dash that are part of something else: "24/7", "9-11 am", "3-5 March", "2-3 days". */
function isOther(first: string, second: string, site: Site): boolean {
  const { speech, start } = site;
  const isInChain = speech.joint(start + 1) === "-" && /[-/]/.test(speech.joint(start) + speech.joint(start + 2));
  const isMeasure = site.precedes("month") || site.precedes("meridiem") || site.precedes("unit");
  return isInChain || isMeasure || `${first}/${second}` === "24/7" || !/^[0-3]?\d [0-3]?\d$/.test(`${first} ${second}`);
}

/** Where the month cannot come first, the day does, and the other way round. */
export function numericRules(isMonthFirst: boolean): Rule[] {
  function inOrder(first: string, second: string, year: Year | undefined): When {
    const [a, b] = [Number(first), Number(second)];
    const dateOf = (month: number, date: number) =>
      year ? numericDate(year, month, date) : nextYearly(inMonth(month, nthDay(date), "numeric"));
    if (a > 12 || b > 12 || a === b) return a > 12 ? dateOf(b, a) : dateOf(a, b);
    return isMonthFirst ? rivals(dateOf(a, b), 0.95, dateOf(b, a)) : rivals(dateOf(b, a), 0.95, dateOf(a, b));
  }

  function withYear(first: string, second: string, third: string): When | false {
    const shape = `${first} ${second} ${third}`;
    if (/^[12]\d{3} \d\d? \d\d?$/.test(shape))
      return numericDate(yearWritten(Number(first)), Number(second), Number(third));
    return /^\d\d? \d\d? (?:\d\d|[12]\d{3})$/.test(shape) && inOrder(first, second, yearWritten(Number(third)));
  }

  function withoutYear(first: string, second: string, site: Site): When | false {
    const { speech, start, before } = site;
    if (isOther(first, second, site)) return false;
    const date = inOrder(first, second, undefined);
    // "3/4" may be a fraction, and "5-9" is more often a range.
    if (speech.joint(start + 1) === "/") return { ...date, standing: "open" };
    if (first[0] === "0" || second[0] === "0" || before === "on") return date;
    if (Number(first) > Number(second)) return { ...date, standing: "open" };
    return speech.length === 2 && { ...date, standing: "bare", weight: 0.6 };
  }

  return [
    rule("dated", "<numeral> /|-|.|\\? <numeral> /|-|.|\\? <numeral>", (first, second, third, { speech, start }) => {
      const joint = speech.joint(start + 1);
      return (
        joint === speech.joint(start + 2) &&
        (joint !== "" || first.length === 4 || third.length === 4) &&
        withYear(first, second, third)
      );
    }),
    rule("dated", "<numeral>", (numeral) => {
      const parts = numeral.length >= 6 && IN_ONE_TOKEN.exec(numeral);
      return parts ? withYear(parts[1] ?? parts[4], parts[2] ?? parts[5], parts[3] ?? parts[6]) : false;
    }),
    rule("dated", "<numeral> /|- <numeral>", withoutYear),
    rule(
      "dated",
      "<numeral> /|- <numeral> ,|of? <year>",
      (first, second, year, site) => !isOther(first, second, site) && inOrder(first, second, year),
    ),
  ];
}
