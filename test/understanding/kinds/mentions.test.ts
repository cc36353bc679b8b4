import fc from "fast-check";
import { expect, test } from "vitest";
import { asKind } from "../../../src/understanding/kinds/convert.ts";
import { readLists } from "../../../src/understanding/kinds/lists.ts";
import { mentionsIn } from "../../../src/understanding/kinds/mentions.ts";
import { inWords } from "../../../src/understanding/kinds/say.ts";
import { cases, mark, situation } from "./support.ts";

test.each(
  cases(`
  Um, I’d go to, uh, to Bos- Austin [noise] => id go to place(Austin)
  twenty, um, two => number(22)
  You leave from, um => you leave from unfinished()
  Going to... => going to unfinished()
  Yesss, goood => yes good
  Hmm? => hmm
  uh-huh => uhhuh
  [noise] erm => silence()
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

test("a list gives its value for each synonym, and the longest match wins", () => {
  const lists = readLists([
    ["dish", "Crème brûlée: burnt cream\n Boston cream pie; Three-bean soup"],
    ["place", "Zorbia: the big z"],
  ]);
  expect(
    mark("creme brulee, burnt cream, Boston cream pie or three bean soup in the big Z, not Boston", { lists }),
  ).toBe(
    "dish(Crème brûlée) dish(Crème brûlée) dish(Boston cream pie) or dish(Three-bean soup) in place(Zorbia) not place(Boston)",
  );
});

test.each(["red, green, blue", ": crimson"])("the list %j is refused", (entries) =>
  expect(() => readLists([["colour", entries]])).toThrow(/kind\.colour.*Value: synonym/),
);

test.each([
  ["place", "name(Zorbia)", "Zorbia"],
  ["place", "nice", "Nice"],
  ["name", "its smith", "Smith"],
  ["name", "what do you mean", undefined],
  ["name", "silence()", undefined],
  ["time", "number(6)", "18:00"],
  ["time", "number(930)", "09:30"],
  ["date", "ordinal(2)", "03-02"],
  ["date", "number(40)", undefined],
  ["number", "place(Oslo)", undefined],
  ["place", "to place(Oslo)", undefined],
])("as a %s, %s is %s", (kind, term, value) => expect(asKind(kind, term, situation)).toBe(value));

test("dates, times and prices are read back as they were said", () => {
  const pad = (number) => String(number).padStart(2, "0");
  const dates = Array.from({ length: 366 }, (_, i) => new Date(Date.UTC(2020, 0, i + 1)).toISOString().slice(5, 10));
  const times = Array.from({ length: 288 }, (_, i) => `${pad(Math.floor(i / 12))}:${pad((i % 12) * 5)}`);
  for (const [kind, values] of Object.entries({ date: dates, time: times, money: ["120", "19.5"] })) {
    for (const value of values) expect(mentionsIn(mark(inWords(kind, value)))).toEqual([{ kind, value }]);
  }
  expect([inWords("date", "03-22"), inWords("time", "14:05")]).toEqual(["March 22nd", "2:05 p.m."]);
});
