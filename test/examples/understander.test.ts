import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support.ts";

test("another understander's readings are read back, corrected and acted on", () => {
  const printed = execFileSync(process.execPath, [join(root, "examples", "understander.mjs")], { encoding: "utf8" });
  expect(printed.split("\n").filter((line) => line.startsWith("M:"))).toEqual([
    "M: What would you like?",
    expect.stringContaining("A large coffee. Is that right?"),
    expect.stringContaining("A small coffee. Is that right?"),
    "M: Coming up.",
  ]);
});
