import { execFileSync, spawn, spawnSync } from "node:child_process";
import { closeSync, constants, cpSync, openSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { writeWhole } from "../../src/node/write.ts";
import { cli, root, scratch, testIf } from "../support.ts";

const posixTest = testIf(() => process.platform !== "win32", "since Windows has no FIFOs or shebangs");

posixTest("a FIFO is written to, and stays one", () => {
  const fifo = join(scratch(), "pipe");
  execFileSync("mkfifo", [fifo]);
  const reader = openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
  writeWhole(fifo, "words");
  expect([readFileSync(reader, "utf8"), statSync(fifo).isFIFO()]).toEqual(["words", true]);
  closeSync(reader);
});

posixTest("a slow pipe that does not block is waited for", async () => {
  // Touching process.stdin makes it non-blocking.
  const preload = join(scratch({ "touch.cjs": 'process.stdin; console.error("ready");' }), "touch.cjs");
  const domain = join(root, "domains", "examples", "hello.xml");
  const child = spawn(process.execPath, ["--require", preload, cli, "replay", "-", "-d", domain]);
  child.stderr.once("data", () => setTimeout(() => child.stdin.end("U: I am Ada\n"), 1500));
  expect((await child.stdout.toArray()).join("")).toContain("Nice to meet you, Ada!");
});

posixTest("the code cache is used only by the build of Node that made it", () => {
  const folder = scratch({
    "spy.cjs": 'process.on("exit", () => console.log(process.mainModule.exports.script.cachedDataRejected));',
  });
  cpSync(join(root, "dist"), join(folder, "dist"), { recursive: true });
  cpSync(join(root, "package.json"), join(folder, "package.json"));
  const args = ["--require", "./spy.cjs", "dist/cli.cjs", "--version"];
  const rejected = () =>
    spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" }).stdout.trim().split("\n").at(-1);
  expect(rejected()).toBe("false");
  const cache = join(folder, "dist", "command.cache");
  writeFileSync(cache, readFileSync(cache, "latin1").replace(process.versions.node, "20.0.0"), "latin1");
  expect(rejected()).toBe("undefined");
});
