import fc from "fast-check";
import { expect, test } from "vitest";
import { asKind } from "../../../src/understanding/kinds/marking.ts";
import { cases, lexis, mark, situation } from "./support.ts";

test.each(
  cases(`
  Um, I’d go to, uh, to Bos- Austin [noise] => id go to place(Austin)
  twenty, um, two => number(22)
  You leave from, um => you leave from unfinished()
  Going to... => going to unfinished()
  Yesss, goood => yes good
  Hmm? => hmm
  uh-huh => uh huh
  [noise] erm => silence()
  I don't want the 2nd one => i dont want the ordinal(2) one
  for two tonight, no later than eight => for number(2) date(2019-03-01) before time(20:00)
  for 2 March 5th at one => for number(2) date(2019-03-05) at time(13:00)
  for 2 $90 each, for 3 nights => for number(2) money(90) each for number(3) nights
  around four people => around number(4) people
  five to seven people => number(5) to number(7) people
  between five and six => between time(17:00) and time(18:00)
  make it 8.30 for 2.50 => make it time(08:30) for number(2.5)
  the cheaper one works, one-way => the cheaper one works one way
  February 30th => february 30th
  date(12-25) place(x => date number(12) number(25) place x`),
)("%s", (utterance, marked) => expect(mark(utterance)).toBe(marked));

test("whatever is typed, the result is words and whole terms", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(..."to the 9th ( ) { [ , $ place 5 Zor".split(" ")),
  );
  const wellFormed = /^(?:[^()[\]{}, ]+(?:\([^()[\]{},]*\))?(?: |$))+$/;
  fc.assert(
    fc.property(
      fc.array(piece),
      (pieces) => wellFormed.test(mark(pieces.join(" "))) && wellFormed.test(mark(pieces.join(""))),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["place", "name(Zorbia)", "Zorbia"],
  ["place", "nice", "Nice"],
  ["name", "its smith", "Smith"],
  ["name", "what do you mean", undefined],
  ["name", "silence()", undefined],
  ["time", "number(6)", "18:00"],
  ["time", "number(930)", "09:30"],
  ["date", "ordinal(2)", "2019-03-02"],
  ["date", "number(40)", undefined],
  ["number", "place(Oslo)", undefined],
  ["place", "to place(Oslo)", undefined],
])("as a %s, %s is %s", (kind, term, value) => expect(asKind(kind, term, lexis, situation)).toBe(value));
