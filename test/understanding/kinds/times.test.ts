import { expect, test } from "vitest";
import { cases, mark } from "./support.ts";

test.each(
  cases(`
  two oh five p.m. => time(14:05)
  Before 6 P.M. => before time(18:00)
  Before six => before time(18:00)
  at nine => at time(09:00)
  half past two => time(14:30)
  a quarter to 1 in the afternoon => time(12:45)
  ten to six => time(17:50)
  half seven or 7ish or 8 30 => time(07:30) or time(07:00) or time(08:30)
  make it 8.30 or 2.50 => make it time(08:30) or number(2.5)
  eightish => time(08:00)
  five thirty => time(17:30)
  6:05am => time(06:05)
  535 pm or 5 35 p m => time(17:35) or time(17:35)
  06:30 and 18:45 => time(06:30) and time(18:45)
  around 1645 => around time(16:45)
  12 a.m. or noon or midnight => time(00:00) or time(12:00) or time(00:00)
  eight o'clock at night => time(20:00)
  evening 8 => evening time(20:00)
  tomorrow morning at six => date(03-02) morning at time(06:00)
  at 8 tonight => at time(20:00) date(03-01)
  between five and six => between time(17:00) and time(18:00)
  no later than four => no later than time(16:00)
  for two tonight => for number(2) date(03-01)
  for two at one => for number(2) at time(13:00)
  around four people => around number(4) people
  five to seven people => number(5) to number(7) people`),
)("%s", (utterance, marked) => expect(mark(utterance)).toBe(marked));

test("the start of the day decides a bare hour", () => {
  expect(mark("at eight, or at 11:30", { dayStarts: 11 })).toBe("at time(20:00) or at time(11:30)");
});
