// The first exchange of each class in bench/exchanges, with the shipped classifier.
import { describe, expect, test } from "vitest";
import { readExchanges } from "../../bench/exchanges/exchanges.mjs";
import { judge } from "../../bench/exchanges/judge.mjs";
import { CLASSES } from "../../src/understanding/nsu/index.ts";
import { best, chat, domainAt, FLIGHTS, replay, TABLES } from "./support.ts";

describe.each([
  ["flights", FLIGHTS],
  ["table-booking", TABLES],
])("%s", (name, path) => {
  const exchanges = readExchanges(name);
  const samples = CLASSES.map((label) => exchanges.find((each) => each.label === label));
  test.each(samples)("$label: $fragment", async (exchange) => {
    expect(await judge(await domainAt(path), exchange)).toEqual({ act: [], qud: [], facts: [] });
  });
});

test("the judge finds a wrong act, an issue left open and a slot that should not have changed", async () => {
  const exchange = {
    context: [{ system: "What time?" }],
    fragment: "In the garden.",
    acts: ["Assert(hour(T1))"],
    qud: ["closed"],
    facts: [],
  };
  expect(await judge(await domainAt(TABLES), exchange)).toEqual({
    act: ["Assert(seating(A1)), not Assert(hour(T1))"],
    qud: ["hour(X1) is not closed"],
    facts: ["seating=garden, not "],
  });
});

test("a mistyped word after a yes replaces no city", async () => {
  const lines = ["U: From Reno to Tulsa.", "M: Will you return to Reno from Tulsa?", "U: yes plese"];
  const dialogue = await replay(domainAt(FLIGHTS), lines);
  expect(["origin", "destination", "return"].map((slot) => best(dialogue, `slot(${slot})`))).toEqual([
    "Reno",
    "Tulsa",
    "yes",
  ]);
});

test("a table is booked in fragments, under a name that is also a word", async () => {
  const { said } = await chat(domainAt(TABLES), [
    "tomorrow",
    "half seven",
    "four of us",
    "nope",
    "Smith",
    "no, for five",
    "yes",
  ]);
  expect(said.slice(-2)).toEqual([
    "A table for 5 on March 2nd at 7:30 p.m., under Smith. Is that right?",
    "Your table is booked. See you on March 2nd.",
  ]);
});
