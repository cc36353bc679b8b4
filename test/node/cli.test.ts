import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { probdial, root } from "../support.ts";
import { cafe } from "./commands/support.ts";

test("--version is the package's, and an unknown command is wrong usage", () => {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  expect(probdial(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(probdial(["reply"])).toMatchObject({ status: 2, stderr: expect.stringContaining("replay") });
});

test("a module's timer does not keep a finished command alive", async () => {
  const module = 'setInterval(() => {}, 1000); export default { name: "pool", update() {} };';
  const { status, printed } = cafe({ "m.mjs": module, "a.txt": "U: tea" }).start(
    "replay a.txt -d cafe.xml --module m.mjs",
  );
  expect([await status, printed()]).toEqual([0, expect.stringContaining("One tea")]);
});

test("a slow reader of the messages gets them all", async () => {
  const module = 'process.stderr.write("x".repeat(2 ** 21) + "the end"); export default { name: "m", update() {} };';
  const { child, until, status, printed } = cafe({ "m.mjs": module, "a.txt": "U: tea" }).start(
    "replay a.txt -d cafe.xml --module m.mjs",
  );
  child.stderr.pause();
  await until("One tea");
  // Longer than a finished command lingers. A slower machine can only make the test pass.
  await pause(1500);
  child.stderr.resume();
  expect([await status, printed().endsWith("the end")]).toEqual([0, true]);
});

test("what was learnt is written although nobody reads the output", async () => {
  const xml = readFileSync(join(root, "domains", "examples", "learning.xml"), "utf8");
  const folder = cafe({ "d.xml": xml, "a.txt": "U: second" });
  const { child, status } = folder.start("learn a.txt -d d.xml --out learnt.xml");
  child.stdout.destroy();
  expect([await status, folder.read("learnt.xml")]).toEqual([0, expect.stringContaining("theta_ask")]);
});
