import { expect, test } from "vitest";
import { parseDay } from "../../../src/understanding/kinds/calendar.ts";
import { cases, mark } from "./support.ts";

test.each(
  cases(`
  on the 9th => on date(03-09)
  March the twenty-first => date(03-21)
  Thursday October 5th => date(10-05)
  Thursday, the 7th => date(03-07)
  the 3rd of this month => date(03-03)
  the second of next month => date(04-02)
  9 Sept. 2019 => date(09-09)
  February 28th => date(02-28)
  3/9 or 25/12 or 2019-04-02 => date(03-09) or date(12-25) or date(04-02)
  later today => later date(03-01)
  the day after tomorrow => date(03-03)
  this Sunday => date(03-03)
  next Tuesday => date(03-05)
  next Friday => date(03-08)
  Friday next week => date(03-08)
  Friday => date(03-08)
  this Friday => date(03-01)
  in three days => date(03-04)
  a week from Monday => date(03-11)
  for a week from Monday => for a week from date(03-04)
  the 5th or 6th of April => date(04-05) or date(04-06)
  Christmas Eve => date(12-24)
  March 5-9 => date(03-05) to date(03-09)
  October 28th to the 2nd => date(10-28) to date(11-02)
  October 5th, no, the 6th => date(10-05) no date(10-06)
  for 2 March 5th => for number(2) date(03-05)
  for 2 may I pay later => for number(2) may i pay later
  on the second => on date(03-02)
  on the second train => on the ordinal(2) train
  the 2nd one => the ordinal(2) one
  wait a second => wait a second
  I sat in the sun => i sat in the sun`),
)("%s", (utterance, marked) => expect(mark(utterance)).toBe(marked));

test("a day that has passed falls in the next month that has it", () => {
  expect(mark("the 30th", { today: parseDay("2019-01-31") })).toBe("date(03-30)");
  expect(mark("tomorrow", { today: parseDay("2019-12-31") })).toBe("date(01-01)");
});

test("a day alone is near the day under discussion", () => {
  expect(mark("No, the 4th.", { topic: parseDay("2019-10-05") })).toBe("no date(10-04)");
  expect(mark("Sunday", { topic: parseDay("2019-10-05") })).toBe("date(10-06)");
  expect(mark("a week later", { topic: parseDay("2019-10-05") })).toBe("date(10-12)");
});

test.each(["February 30th", "the 31st of April", "the 32nd", "13/13"])("%s is no date", (utterance) =>
  expect(mark(utterance)).not.toContain("date("),
);
