import { expect, test } from "vitest";
import { JUNK, RIGHT, readMishearings } from "../../bench/traveller/mishearings.mjs";
import { Recogniser } from "../../bench/traveller/recogniser.mjs";
import { DOMAIN, simulate } from "../../bench/traveller/simulate.mjs";
import { Traveller } from "../../bench/traveller/traveller.mjs";
import { Rng } from "../../src/base/rng.ts";
import { domainAt } from "../domains/support.ts";
import { sharedTest } from "../support.ts";

const hearing = (...attempts) => new Recogniser({ words: [attempts], numbers: [attempts] }, Rng.seeded(1));

test("a value is misheard as its recorded caller was, and as the same rival again", () => {
  const recogniser = hearing([1, RIGHT, RIGHT], [1, JUNK], []);
  const hear = () => recogniser.recognise(["to", { slot: "destination", value: "Boston" }]).hypotheses;
  const [first, second, third] = [hear(), hear(), hear()];
  expect(first).toEqual([expect.stringMatching(/^to (Austin|Houston|Preston)$/), "to Boston", "um to Boston"]);
  expect(second).toEqual([first[0], expect.stringMatching(/^to [a-z ]+$/)]);
  expect(third).toEqual([""]);
});

const trip = {
  origin: "Denver",
  destination: "Austin",
  departure_date: "03-09",
  return_date: "03-12",
  passengers: 2,
  seating_class: "economy",
  time: { side: "before", hour: 14 },
};
const readBack = (to, back) =>
  `I have you going from Denver to ${to} on March 9th, ${back}, for 2 passengers. Is that correct?`;
const said = (parts) => hearing([RIGHT]).recognise(parts).said;

test.each([
  ["Where are you leaving from?", "Denver"],
  ["Sorry. What day do you want to return?", "March 12th"],
  ["What time do you want to leave Denver?", "before 2 p.m."],
  ["What time do you want to leave Dover?", "no, from Denver"],
  ["Will you return to Denver from Austin?", "yes"],
  ["Do you have a preferred airline?", "no"],
  ["To Boston?", "no, Austin"],
  ["One way?", "no, March 12th"],
  ["Leaving before 2 p.m.?", "yes"],
  [readBack("Austin", "returning on March 12th"), "yes"],
  [readBack("Boston", "one way"), "no, to Austin, returning on March 12th"],
  ["There is a flight on Delta Airlines at 9:15 a.m. for $220. Shall I book it?", "yes"],
  ["There is a flight on Delta Airlines at 9:15 p.m. for $220. Shall I book it?", "no, before 2 p.m."],
])("%s %s", (words, answer) => {
  const plainest = { below: () => 1, uniform: () => 0.99, pick: (items) => items[0] };
  expect(said(new Traveller(trip, plainest).answer(words))).toBe(answer);
});

test("travellers overlook about three wrong read-backs in ten", () => {
  const rng = Rng.seeded(1);
  const replies = Array.from({ length: 1000 }, () =>
    said(new Traveller(trip, rng).answer(readBack("Boston", "returning on March 12th"))),
  );
  const count = (word) => replies.filter((reply) => word.test(reply)).length;
  expect(count(/\byes\b/) / count(/\byes\b|^no\b/)).toBeCloseTo(0.3, 1);
});

sharedTest("most of a few seeded travellers get their trip", async () => {
  const [domain, mishearings] = [await domainAt(DOMAIN), readMishearings("train")];
  const outcomes = [];
  for (let seed = 1001; seed <= 1020; seed++) outcomes.push((await simulate(domain, mishearings, seed)).outcome);
  expect(outcomes.filter((outcome) => outcome === "right trip").length).toBeGreaterThan(10);
});
