import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support.ts";

test("the script queries a dialogue, and branches from its snapshot", () => {
  expect(
    execFileSync(process.execPath, [join(root, "examples", "script.mjs")], { encoding: "utf8" }),
  ).toBe(`Tea, coffee or cocoa?
  P(tea) = 0.60
  P(coffee) = 0.40
  U(Confirm(tea)) = 0.15
Did you say tea?
yes: Here is your tea.
no: Here is your coffee.
`);
});
