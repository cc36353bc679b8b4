import { expect, test } from "vitest";
import { cases, mark } from "./support.ts";

test.each(
  cases(`
  twenty-one => number(21)
  two thousand three hundred and five => number(2305)
  1,200 or 2.5 => number(1200) or number(2.5)
  a couple of seats => number(2) seats
  half a dozen eggs or a half dozen => number(6) eggs or number(6)
  a dozen or two dozen or a couple of dozen => number(12) or number(24) or number(24)
  One for me. => number(1) for me
  just the one => just the number(1)
  a room one person => a room number(1) person
  the cheaper one works => the cheaper one works
  one-way => one way
  one more for me, and one more thing => number(1) more for me and one more thing
  that one => that one
  It is $120. => it is money(120)
  a hundred and fifty dollars => money(150)
  one twenty bucks => money(120)
  for 2 $90 each => for number(2) money(90) each
  €19.99 => money(19.99)`),
)("%s", (utterance, marked) => expect(mark(utterance)).toBe(marked));
