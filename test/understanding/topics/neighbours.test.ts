// Model-written. Requests that are near a declared task, and do not ask for it.
import { expect, test } from "vitest";
import { assistantOf, chanceOfStart } from "./support.ts";

/** A less likely task is checked before it starts. */
const UNCHECKED = 0.75;

const { read } = await assistantOf(`<domain>
  <settings><kind.animal>dog: puppy; cat: kitten; rabbit</kind.animal></settings>
  <task id="board">
    <called>book a stay</called>
    <example>I need someone to look after my pet</example>
    <example>Can I book a stay for my dog?</example>
    <example>Do you have room for my cat next week?</example>
    <question id="animal" kind="animal"><ask>What kind of animal?</ask></question>
  </task>
  <task id="cancel">
    <called>cancel a stay</called>
    <example>I want to cancel my booking</example>
    <example>We no longer need the stay</example>
  </task>
</domain>`);

test.each([
  ["do you sell dog food", "board"],
  ["do you train puppies", "board"],
  ["I lost my cat", "board"],
  ["I want to change my booking", "cancel"],
])("%j does not start %s unchecked", async (text, task) => {
  expect(chanceOfStart(await read(text), task)).toBeLessThan(UNCHECKED);
});

test.each(["can you take my dog next week", "book my rabbit in for three nights", "a rabbit"])(
  "%j starts the booking",
  async (text) => expect(chanceOfStart(await read(text), "board")).toBeGreaterThan(UNCHECKED),
);

test("a part of two tasks' examples is in doubt between them, and a whole example is not", async () => {
  const shop = await assistantOf(`<domain>
    <task id="food"><example>I want to order food</example><example>order a pizza</example></task>
    <task id="taxi"><example>I want to order a taxi</example><example>I need a ride home</example></task>
  </domain>`);
  const readings = await shop.read("I want to order");
  for (const task of ["food", "taxi"]) expect(chanceOfStart(readings, task)).toBeGreaterThan(0.2);
  expect(chanceOfStart(await shop.read("I want to order a taxi"), "taxi")).toBeGreaterThan(0.95);
});
