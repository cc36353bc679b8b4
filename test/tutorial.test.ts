import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { matchesWildcard } from "../src/base/wildcard.ts";
import { probdial, root, scratch } from "./support.ts";

const tutorial = readFileSync(join(root, "docs", "tutorial.md"), "utf8").replaceAll("\r\n", "\n");

/** In a chat, the `U:` lines are typed. A line `…` stands for any output. */
function run(block, cwd) {
  const [command, ...lines] = block.trimEnd().split("\n");
  const isTyped = (line) => line.startsWith("U: ");
  const input = lines.filter(isTyped).map((line) => `${line.slice(3)}\n`);
  const expected = lines.filter((line) => !isTyped(line)).join("\n");
  const { stdout, stderr, status } = probdial(command.split(" ").slice(2), { cwd, input: input.join("") });
  if (!matchesWildcard(expected.replace(/\n?…\n?/g, "*"), stdout.trimEnd())) expect(stdout).toBe(expected);
  expect(stderr).not.toMatch(/error|warning/);
  expect(status).toBe(expected.includes("FAIL") ? 1 : 0);
}

function patch(path, block) {
  const [before, after] = block.split("\n").map((line) => line.slice(2));
  expect(readFileSync(path, "utf8")).toContain(before);
  writeFileSync(path, readFileSync(path, "utf8").replace(before, after));
}

test("the tutorial's commands print what it shows", () => {
  const folder = scratch();
  const blocks = [...tutorial.matchAll(/^```(\w+)(?: (file|append)=(\S+))?\n(.*?)^```/gms)];
  expect(blocks.length).toBeGreaterThan(8);
  for (const [, language, action, name, block] of blocks) {
    if (language === "console") run(block, folder);
    else if (language === "diff") patch(join(folder, name), block);
    else (action === "append" ? appendFileSync : writeFileSync)(join(folder, name), block);
  }
});
