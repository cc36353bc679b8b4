import { readFileSync } from "node:fs";
import { join } from "node:path";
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
