import { expect, test } from "vitest";
import { checkDomain } from "../../../src/authoring/check/index.ts";
import { CANCEL, clinic } from "../../understanding/topics/support.ts";

const warningsOf = async (xml) =>
  (await checkDomain(xml)).diagnostics.filter(({ code }) => code === "confusable-tasks");
const task = (id, ...examples) =>
  `<task id="${id}">${examples.map((text) => `<example>${text}</example>`).join("")}</task>`;

test("tasks that share a subject are not confusable", async () => {
  expect(await warningsOf(clinic())).toEqual([]);
});

test("an example that two tasks have is reported at each", async () => {
  const xml = clinic(`${CANCEL}\n${task("holidays", "When are you open?", "Do you work at Christmas?")}`);
  const warnings = await warningsOf(xml);
  expect(warnings.map(({ message }) => message)).toEqual([
    'The task "hours" can be taken for "holidays" in "When are you open?".',
    'The task "holidays" can be taken for "hours" in "When are you open?".',
  ]);
  expect(xml.split("\n")[warnings[1].span.line - 1]).toContain('id="holidays"');
});

test("two tasks that ask for the same in other words are reported", async () => {
  const one = task("a", "book a table", "I want to reserve a table", "a reservation for dinner", "can we eat tonight");
  const other = task(
    "b",
    "reserve a table please",
    "book a table for us",
    "make a dinner reservation",
    "we'd like to eat",
  );
  expect((await warningsOf(`<domain>${one}${other}</domain>`)).length).toBeGreaterThan(0);
});
