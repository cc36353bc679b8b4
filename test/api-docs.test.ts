import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, scratch } from "./support.ts";

const PAGES = ["docs/api.md", "docs/serve.md", "test/fixtures/api-samples.md"];

test.each(PAGES)("the samples of %s print what they say", (page) => {
  const text = readFileSync(join(root, page), "utf8");
  const program = [...text.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code).join("\n");
  const expected = [...program.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  const options = {
    cwd: root,
    input: program,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0", PROBDIAL_STORE: scratch() },
  };
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
  expect(stderr).toBe("");
  expect(stdout.trimEnd().split(/\r?\n/)).toEqual(expected);
});
