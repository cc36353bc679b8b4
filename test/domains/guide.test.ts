import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support.ts";
import { chat, domainOf } from "./support.ts";

test("the guide's domain holds the guide's dialogue", async () => {
  const guide = readFileSync(join(root, "docs", "tasks.md"), "utf8");
  const turnsOf = (speaker) => guide.match(new RegExp(`(?<=^${speaker}: ).*`, "gm"));
  const { said } = await chat(domainOf(/```xml\n([^`]*)/.exec(guide)[1]), turnsOf("U"), "2027-03-01");
  expect(said).toEqual(turnsOf("M"));
});
