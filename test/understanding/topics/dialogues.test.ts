import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { clinic } from "./support.ts";

const domain = await loadDomain(clinic());

async function replyTo(...turns) {
  const dialogue = await domain.start({ today: "2027-01-02" });
  let said = [];
  for (const user of turns) ({ said } = await dialogue.send({ user }));
  return said.join(" ");
}

test("of two tasks, the one that was said first comes first", async () => {
  expect(await replyTo("I need an appointment and my tablets have run out")).toContain("Which doctor?");
  expect(await replyTo("my tablets have run out and I need an appointment")).toContain("Which medicines?");
});

test("an answer beside a request stays with the task that asked", async () => {
  const booking = "book me in with Dr Patel";
  expect(await replyTo(booking, "Monday, and when are you open?")).toBe("We are open from eight to six. What time?");
  expect(await replyTo(booking, "Monday, and I need to move my other appointment")).toContain("To which day?");
});
