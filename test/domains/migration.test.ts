// Snapshots that the released build saved in the middle of a form open in the domain that is now a task.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support.ts";
import { best, domainAt, FLIGHTS, TABLES } from "./support.ts";

const fixture = (name) => readFileSync(join(root, "test", "fixtures", "bookings-v1", `${name}.json`), "utf8");
const SAVED = JSON.parse(fixture("turns"));

const restore = async (name) =>
  (await domainAt(name.startsWith("table") ? TABLES : FLIGHTS)).restore(fixture(name), { today: "2027-03-01" });

test.each(Object.keys(SAVED))("%s keeps its answers and their doubts, and its dates get their year", async (name) => {
  const dialogue = await restore(name);
  for (const [slot, outcomes] of Object.entries(SAVED[name].slots)) {
    const now = Object.fromEntries(dialogue.marginal(slot).map(({ value, probability }) => [value, probability]));
    for (const [value, probability] of Object.entries(outcomes)) {
      expect(now[/date|day/.test(slot) ? `2027-${value}` : value], slot).toBeCloseTo(probability, 2);
    }
  }
  expect(dialogue.names(true).filter((each) => /^(question|wording)\(|^agenda$/.test(each))).toEqual([]);
});

test.each([
  ["table-open", "Four.", "slot(party)", "4", "Is it a special occasion?"],
  ["table-doubt", "No.", "slot(celebrating)", "no", "For 4?"],
  ["table-check", "Yes.", "slot(party)", "4", "Is it a special occasion?"],
  ["table-read-back", "Yes.", "slot(day)", "2027-03-02", "Your table is booked. See you on March 2nd."],
  ["table-done", "Yes.", "slot(day)", "2027-03-02", "I have all that I need. You can start over, or say goodbye."],
  [
    "flight-read-back",
    "Yes.",
    "slot(origin)",
    "Denver",
    "There is a flight from Denver to Boston on March 12th with Delta Airlines at 1:30 p.m. for $265, returning on March 15th. Shall I book it for 2 passengers?",
  ],
  [
    "flight-offer",
    "Yes.",
    "booking",
    "done",
    "Your flight is booked: from Denver to Boston on March 12th at 1:30 p.m., with Delta Airlines.",
  ],
  ["flight-check", "Yes.", "slot(destination)", "Boston", "What day do you want to leave?"],
])("%s goes on from its open question", async (name, user, slot, value, reply) => {
  const dialogue = await restore(name);
  expect((await dialogue.send({ user })).said).toEqual([reply]);
  expect(best(dialogue, slot)).toBe(value);
});
