import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LIMITS } from "../../src/base/limits.ts";
import { always, given, initially, is, joint, on, run, sets } from "../language/support.ts";
import { probdial, root, scratch } from "../support.ts";
import { ANSWERED, REFUSED } from "./cases.ts";

const folder = mkdtempSync(join(tmpdir(), "probdial limits "));
const outfile = join(folder, "child.mjs");
const entryPoints = [join(root, "test", "limits", "child.ts")];
const banner = { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' };

beforeAll(() => build({ entryPoints, outfile, banner, bundle: true, platform: "node", format: "esm" }));
afterAll(() => rmSync(folder, { recursive: true }));

/** The time allowed only catches hangs. */
function capped(title) {
  const child = spawnSync(process.execPath, ["--max-old-space-size=512", outfile, title], {
    encoding: "utf8",
    timeout: 90_000,
  });
  expect({ status: child.status, stderr: child.stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(child.stdout);
}

test.each(Object.keys(REFUSED))("%s: refused by name, within the caps on memory and time", (title) => {
  expect(capped(title)).toEqual({ code: "limit", message: expect.stringContaining(`limit on ${REFUSED[title][0]},`) });
});

test.each(Object.keys(ANSWERED))("%s: answered, within the caps on memory and time", (title) => {
  expect(capped(title)).toEqual({ said: ANSWERED[title][0] });
});

test("a huge CSV file is refused by name", () => {
  const cwd = scratch({
    "d.xml": '<domain><settings><kind.food file="food.csv"/></settings></domain>',
    "food.csv": "",
  });
  truncateSync(join(cwd, "food.csv"), LIMITS["CSV size"].most + 1);
  const { stdout, status } = probdial(["check", "d.xml"], { cwd });
  expect({ stdout, status }).toEqual({ stdout: expect.stringContaining("limit on CSV size,"), status: 1 });
});

test("each limit of the engine has a case, and the manual gives every limit", () => {
  const tested = ["CSV size", ...Object.values(REFUSED).map(([limit]) => limit)];
  expect(Object.keys(LIMITS).filter((limit) => !tested.includes(limit))).toEqual(["transcript size", "line length"]);
  const manual = readFileSync(join(root, "docs", "diagnostics.md"), "utf8").replace(/ +/g, " ");
  for (const [limit, { most }] of Object.entries(LIMITS))
    expect(manual).toContain(`| ${limit} | ${most.toLocaleString("en")} `);
});

test("a refusal names the rule, and leaves the dialogue as it was", async () => {
  const explodes = [..."ABCDEF"].map((slot) => is(slot, "in", "[a,b,c,d,e,f,g,h]")).join("");
  const rule = given(is("x", "=", "boom") + explodes, sets("y", "{A}")).replace("<rule", '<rule id="product"');
  const dialogue = await run(
    [initially({ x: "calm" }), on("u_u", always(sets("x", "{u_u}"))), on("x", rule)],
    ["hello"],
  );
  await expect(dialogue.send({ user: "boom" })).rejects.toThrow(/In rule "product": .* limit on bindings/);
  expect(joint(dialogue, "u_u", "x")).toEqual({ "hello,hello": 1 });
});
