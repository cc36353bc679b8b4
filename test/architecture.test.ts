// Holds the source to the order that docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support.ts";

/** A folder may import those in its list, and whatever they may import. */
const BUILDS_ON = {
  base: [],
  generated: ["base"],
  syntax: ["base"],
  patterns: ["syntax"],
  parameters: ["base"],
  rules: ["patterns", "parameters", "generated"],
  network: ["base"],
  grounding: ["rules", "network"],
  runtime: ["grounding"],
  planning: ["runtime"],
  dialogue: ["planning"],
  kinds: ["generated"],
  nsu: ["generated"],
  plugins: ["dialogue", "kinds", "nsu"],
  api: ["plugins"],
  transcripts: ["syntax", "generated"],
  charts: ["base"],
  explain: ["dialogue"],
  graph: ["dialogue"],
  check: ["api"],
  learning: ["dialogue", "transcripts", "charts"],
  replay: ["explain", "transcripts"],
  testing: ["replay"],
  workbench: ["check", "graph", "replay"],
  node: ["workbench", "testing", "learning"],
  entries: ["node"],
};

const folders = Object.keys(BUILDS_ON);
const src = join(root, "src");

const reach = (folder) => [folder, ...BUILDS_ON[folder].flatMap(reach)];

/** The imports of one folder's files that lead into src, type imports and lazy ones included. */
function importsOf(folder) {
  const files = readdirSync(join(src, folder), { recursive: true }).filter((file) => file.endsWith(".ts"));
  return files.flatMap((file) => {
    const path = join(src, folder, file);
    return [...readFileSync(path, "utf8").matchAll(/\b(?:from |import ?\(?)"(\.[^"]+)"/g)]
      .map(([, target]) => ({ file, target, into: relative(src, join(dirname(path), target)).split(sep)[0] }))
      .filter(({ into }) => into !== "..");
  });
}

test("every folder of src has its place", () => {
  expect(readdirSync(src).toSorted()).toEqual(folders.toSorted());
});

test("a folder builds only on earlier ones, so imports cannot form a cycle", () => {
  const upward = folders.flatMap((folder, i) => BUILDS_ON[folder].filter((other) => folders.indexOf(other) >= i));
  expect(upward).toEqual([]);
});

test.each(folders)("%s imports only what it builds on", (folder) => {
  const allowed = reach(folder);
  expect(importsOf(folder).filter(({ into }) => !allowed.includes(into))).toEqual([]);
});

test("the manual gives the same order", () => {
  const page = readFileSync(join(root, "docs", "architecture.md"), "utf8");
  const rows = [...page.matchAll(/^\| `(\w+)` +\|[^|]+\|([^|]+)\|/gm)];
  expect(rows.map(([, folder, cell]) => [folder, cell.match(/\w+/g) ?? []])).toEqual(Object.entries(BUILDS_ON));
});
