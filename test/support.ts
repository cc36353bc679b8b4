import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, test } from "vitest";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cli = join(root, "dist", "cli.cjs");
export const shared = (...parts) => join(root, "..", "shared", ...parts);

/** Makes tests that say why they were skipped where what they need is not there. */
export const testIf = (isReady, why) => (name, body) =>
  test(name, (context) => {
    if (isReady()) return body(context);
    console.warn(`Skipped, ${why}: ${name}`);
    context.skip();
  });

export const sharedTest = testIf(() => existsSync(shared()), "since ../shared is missing");

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Runs the built command. */
export const probdial = (args, options = {}) =>
  spawnSync(process.execPath, [cli, ...args], { encoding: "utf8", maxBuffer: 1 << 28, ...options });

/** A folder that holds `files` until the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "probdial test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
