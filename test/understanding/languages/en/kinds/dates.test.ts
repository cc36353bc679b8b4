// Model-written examples of each construction.
import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../../../../src/understanding/languages/index.ts";
import { corpus, english } from "../../../kinds/support.ts";

/** A Wednesday. */
const today = "2027-02-10";
const british = await loadLanguage("en-GB");
const dates = (table, changes = {}, language = english) => corpus("date", { today, ...changes }, table, language);
const found = (text, changes = {}) => english.kinds.get("date").find(text, { today, ...changes });

describe("by the calendar", () =>
  dates(`
  March 3 | March 3rd | march the third | the 3rd of March | 3 March | 3rd Mar. | third of march | Mar. 3 | Mar-3 | 3-Mar | 3Mar | the 3rd day of March => 2027-03-03
  on the 3rd in March | the 3 of march | March 03 | 3/Mar | 3. March | March 3 rd | march, the 3rd | the third day of the month of March => 2027-03-03
  March twenty-first | the twenty first of March | march twenty one | 21 March => 2027-03-21
  January 5th | 5 janurary | next January 5th => 2028-01-05
  February 10 | the 10th => 2027-02-10
  February 29th => 2028-02-29
  March 3rd 2028 | March 3, 2028 | 3 March 2028 | 2028 March 3 | March 3rd of 2028 | March 3rd next year | next year on March 3rd | 3 March '28 | March 3, '28 => 2028-03-03
  03-Mar-28 | 3-Mar-2028 | Mar-03-2028 | 03Mar2028 | 03MAR28 | 2028-Mar-03 | Mar 3,2028 | 3/Mar/28 | Mar/3/2028 | 3. Mar. 2028 => 2028-03-03
  march third twenty twenty eight | the third of march two thousand and twenty eight | march 3 in the year 2028 => 2028-03-03
  14 April 1974 | April 14th nineteen seventy four | 14th April 74 | 4/14/74 | 14/4/1974 | 1974-04-14 | 1974/4/14 | 1974.04.14 | 19740414 | 4.14.74 | 4-14-1974 | 4 14 1974 => 1974-04-14
  2028-03-03T14:30:00 | 2028-03-03 14:30 | 3 / 3 / 2028 => 2028-03-03
  3/9 | 03-09 | on 3-9 | 3/9/27 | 03/09/2027 => 2027-03-09
  25/12 | 12/25 | 25-12 => 2027-12-25
  January 5th this year | last January 5th => 2027-01-05
  the 9th | on the ninth | the 9th of next month | on the 9 | next month on the 9th | 9th next month => 2027-03-09
  the 9th of this month | the 9th of the current month => 2027-02-09
  the 30th => 2027-03-30
  the 20th of last month | 20th of the previous month => 2027-01-20
  on the second => 2027-03-02
  the ides of March => 2027-03-15
  with March 5 | for 2 March 5th | March 5 for 2 | March 5 7pm | 5 March 7 pm | 5th March 2 people => 2027-03-05`));

describe("in Britain", () =>
  dates(
    `
  3/9 | 3.9.27 | 03/09/2027 => 2027-09-03
  12/25 => 2027-12-25
  Mother's Day => 2027-03-07`,
    {},
    british,
  ));

describe("by the week", () =>
  dates(`
  today | later today | tonight | this evening | this Wednesday | Wednesday this week => 2027-02-10
  tomorrow | tommorrow | tmrw | tomorrow night | tomorrow's | Thursday | thurdsay | tomorrow, the 11th | Thursday, tomorrow | tomorrow Thursday => 2027-02-11
  Friday | on Fri. | this Friday | this coming Friday | Friday of this week | this week on Friday | Friday the 12th | Fri, Feb 12 | February 12, Friday | Friday 2/12 | Fri 12 Feb 2027 | Feb 12 (Friday) => 2027-02-12
  Friday after 5 | Friday, 20 of us | Friday 20 of us | Friday 7 => 2027-02-12
  on Sat | Sat 13th | Saturday 13 => 2027-02-13
  Monday | next Monday | Monday next week | Monday of next week | next week Monday | next week's Monday | Monday next => 2027-02-15
  Wednesday | next Wednesday => 2027-02-17
  next Friday | Friday next week | next Friday, the 19th => 2027-02-19
  Monday this week | last Monday | this past Monday => 2027-02-08
  since Friday | Friday from last week | last Friday | Friday last week | Friday of last week => 2027-02-05
  the Monday after next | Monday the week after next | Monday in two weeks | a week on Monday | Monday week | a week from Monday | a week next Monday => 2027-02-22
  Saturday next weekend => 2027-02-20
  the Friday before last => 2027-01-29
  Thursday 31 December => 2026-12-31`));

describe("by position", () =>
  dates(`
  the first Monday in March | first Monday of next month | 1st Monday of March 2027 => 2027-03-01
  the last Thursday of this month | the last Thursday of the month | the fourth Thursday in February => 2027-02-25
  the first Monday in February => 2028-02-07
  the second to last Friday in March => 2027-03-19
  the last day of February | the last day of the month => 2027-02-28
  the first of the month | the first day of next month => 2027-03-01
  the last day of the year | the last day of 2027 | the last day of this year => 2027-12-31
  the third Tuesday of September 2014 => 2014-09-16
  the third day of next week => 2027-02-17
  the first day of 2028 | the first day of next year => 2028-01-01
  the Friday before March 10th | the first Friday after March 1 | the Friday of the week of March 2nd | the closest Friday to March 7th => 2027-03-05
  the third Tuesday after Christmas 2014 => 2015-01-13
  the last Friday before Christmas => 2027-12-24
  two Fridays from now => 2027-02-19
  two Fridays after March 1st => 2027-03-12
  a week ago yesterday => 2027-02-02
  three Fridays ago => 2027-01-22`));

describe("by an offset", () =>
  dates(`
  the day after tomorrow | day after tomorrow | in two days | in 2 days' time | 2 days from now | two days from today | in a couple of days | 2 days hence | after 2 days => 2027-02-12
  in a week | a week from today | a week today | today week | this time next week | in one week's time => 2027-02-17
  in a fortnight | in 2 weeks | 14 days from now => 2027-02-24
  a week tomorrow | a week from tomorrow | in a week and a day | 1 week 1 day from now => 2027-02-18
  in a month | one month from today => 2027-03-10
  a year from now => 2028-02-10
  yesterday | last night | a day ago => 2027-02-09
  the day before yesterday | two days ago => 2027-02-08
  three weeks ago => 2027-01-20
  3 days before Christmas | two days before Christmas Eve => 2027-12-22
  the day after the first Monday in March => 2027-03-02
  a month after January 31st => 2028-02-29
  for a week from Monday => 2027-02-15`));

describe("holidays", () =>
  dates(`
  Christmas | Xmas day | next Christmas => 2027-12-25
  last Christmas | Christmas 2026 | Christmas last year => 2026-12-25
  New Year's Eve | new years eve => 2027-12-31
  New Year's Day | new year's => 2028-01-01
  Valentine's Day | St. Valentines day => 2027-02-14
  Easter | Easter Sunday => 2027-03-28
  Easter 2038 => 2038-04-25
  Good Friday => 2027-03-26
  Ash Wednesday 2028 => 2028-03-01
  Thanksgiving => 2027-11-25
  Black Friday | the day after Thanksgiving => 2027-11-26
  Mother's Day | mothers day => 2027-05-09
  Memorial Day => 2027-05-31
  Martin Luther King Jr. Day | MLK day => 2028-01-17
  Presidents' Day => 2027-02-15
  the Fourth of July | Independence Day => 2027-07-04`));

describe("two dates", () =>
  dates(`
  March 3rd to 5th | March 3-5 | 3-5 March | from the 3rd to the 5th of March | between March 3 and 5 | the 3rd or 5th of March | March 3 - March 5 | 3rd-5th March => 2027-03-03, 2027-03-05
  March 3 to 5, 2028 | March 3 to March 5 2028 | 3 to 5 March 2028 => 2028-03-03, 2028-03-05
  October 28th to the 2nd => 2027-10-28, 2027-11-02
  December 28 to January 2, 2029 => 2028-12-28, 2029-01-02
  Friday to Thursday => 2027-02-12, 2027-02-18
  Thursday or Friday next week => 2027-02-18, 2027-02-19
  October 5th, no, the 6th => 2027-10-05, 2027-10-06
  move it from March 10th to the 5th => 2027-03-10, 2027-03-05
  not Monday, the 16th => 2027-02-15, 2027-02-16
  March 3rd, back two days later => 2027-03-03, 2027-03-05`));

describe("no value", () =>
  dates(`
  30th February | the 31st of April | February 29 2027 | the 32nd | 13/13 | 2027-02-30 | 2/30/27 | the fifth Monday of this month => impossible
  Tuesday the 10th | Friday, March 3rd | tomorrow the 15th | Monday 3/3/2027 => impossible
  next week | this weekend | next month | in March | mid March | the end of next month | March 2028 | the week of March 3rd | the first week of May => vague
  in a few days | in 3 business days | in a week and a half | within 3 days | in 2 or 3 days | a few days after March 3rd | 3 working days from tomorrow => vague
  a Monday in March | Tuesday next month | every Friday | the first Monday of every month | Monday of the second week of May | the Friday before my birthday => vague
  after Friday | before March 3rd | the next day | two days later | Orthodox Easter | the weekend before Christmas | the 5th of Ramadan | Easter weekend => vague
  the first Sunday | first Monday of next quarter | last Friday in Q3 | the second day of Christmas | 10 August 234 BC => vague
  Christmas in 2 years | the 15th two months from now | two weeks ago on Monday | March 3rd the year after => vague
  the 2nd one | on the second train | wait a second | the 5th floor | I sat in the sun | may I | for 2 may I pay later | 24/7 | 9-11am | 7 | in 2 hours | my 21st => none
  June Carter | $20 | 555-1234 | good morning | first of all | now => none`));

describe("with a topic", () =>
  dates(
    `
  the 4th | the day before | Monday => 2027-10-04
  the next day | the following day => 2027-10-06
  a week later | the following Tuesday | Tuesday the following week => 2027-10-12
  the 20th of that month => 2027-10-20`,
    { topic: "2027-10-05" },
  ));

describe("as an answer", () =>
  dates(
    `
  15 | the 15 | fifteen => 2027-02-15
  the second | March 2nd at 5 => 2027-03-02
  4 people | 7 pm | 40 => none`,
    { isExpected: true },
  ));

test("real ambiguity gives rivals for one stretch", () => {
  expect(
    found("see you next Friday").map(({ start, end, value, probability }) => [start, end, value, probability]),
  ).toEqual([
    [8, 19, "2027-02-19", 0.8],
    [8, 19, "2027-02-12", expect.closeTo(0.2)],
  ]);
});

test("the ends of a range say which they are", () => {
  expect(found("March 3rd to 5th").map(({ form }) => form)).toEqual(["range-start", "range-end"]);
});

test("a date is said with its year only if it is not the next such day, and is read back as it was said", () => {
  const say = (language, value) => language.kinds.get("date").say(value, { today });
  expect(["2027-03-05", "2028-03-22", "2027-02-09"].map((value) => say(english, value))).toEqual([
    "March 5th",
    "March 22nd, 2028",
    "February 9th, 2027",
  ]);
  expect([say(british, "2027-03-05"), say(british, "2028-03-22"), say(english, "03-05")]).toEqual([
    "5th March",
    "22nd March 2028",
    "03-05",
  ]);
  for (let day = 0; day < 800; day++) {
    const value = new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
    for (const language of [english, british]) {
      expect(language.kinds.get("date").find(say(language, value), { today })).toMatchObject([
        { value, probability: 1 },
      ]);
    }
  }
});

corpus(
  "date",
  { question: { attributes: { weekday: "ignored" } } },
  `Thursday October 5th | Monday the 5th of October => 2019-10-05
   Tuesday the 10th => impossible`,
);
