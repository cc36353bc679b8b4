import { expect, test } from "vitest";
import { recognise } from "../../bench/traveller/recogniser.mjs";
import { Traveller } from "../../bench/traveller/traveller.mjs";
import { Rng } from "../../src/base/rng.ts";

test.each([
  ["polar", "yes"],
  ["origin", "Boston"],
  ["return_date", "03-31"],
  ["seating_class", "business"],
])("a fifth of %s values are wrong at the top, and a quarter of those are absent", (slot, value) => {
  const rng = Rng.seeded(1);
  const draws = Array.from({ length: 4000 }, () => recognise([{ slot, value }], rng));
  const wrong = draws.filter(({ said, hypotheses }) => hypotheses[0].text !== said);
  const absent = wrong.filter(({ said, hypotheses }) => hypotheses.every(({ text }) => text !== said));
  expect(Math.abs(wrong.length / draws.length - 0.2)).toBeLessThan(0.02);
  expect(Math.abs(absent.length / wrong.length - 0.25)).toBeLessThan(0.05);
  expect(draws.every(({ hypotheses }) => new Set(hypotheses.map(({ text }) => text)).size === 3)).toBe(true);
  const top = ({ hypotheses }) => hypotheses[0].probability;
  expect(Math.max(...wrong.map(top))).toBeGreaterThan(0.9);
  expect(Math.min(...draws.filter(({ ranks }) => ranks[0] === 0).map(top))).toBeLessThan(0.45);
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

test.each([
  ["Where are you leaving from?", "Denver."],
  ["Sorry. What day do you want to return?", "March 12th."],
  ["What time do you want to leave Denver?", "Before 2 p.m."],
  ["What time do you want to leave Dover?", "No, from Denver."],
  ["Will you return to Denver from Austin?", "Yes."],
  ["Do you have a preferred airline?", "No."],
  ["To Boston?", "No, Austin."],
  ["One way?", "No, March 12th."],
  ["Leaving before 2 p.m.?", "Yes."],
  [readBack("Austin", "returning on March 12th"), "Yes."],
  [readBack("Boston", "one way"), "No, to Austin, returning on March 12th."],
  ["There is a flight on Delta Airlines at 9:15 a.m. for $220. Shall I book it?", "Yes."],
  ["There is a flight on Delta Airlines at 9:15 p.m. for $220. Shall I book it?", "No, before 2 p.m."],
])("%s %s", (words, answer) => {
  const plainest = { below: () => 1 };
  expect(recognise(new Traveller(trip, plainest).answer(words), Rng.seeded(1)).said).toBe(answer);
});
