// Holds the source to the order that docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support.ts";

const src = join(root, "src");
const page = readFileSync(join(root, "docs", "architecture.md"), "utf8");

/** From the manual's table: a part may import those in its list, and whatever they may import. */
const BUILDS_ON = Object.fromEntries(
  [...page.matchAll(/^\| `(\w+)` +\|[^|]+\|([^|]+)\|/gm)].map(([, part, cell]) => [part, cell.match(/\w+/g) ?? []]),
);

const parts = Object.keys(BUILDS_ON);
const reach = (part) => [part, ...BUILDS_ON[part].flatMap(reach)];

/** The imports of one part's files that lead into src, type imports and lazy ones included, as lists of folders. */
function importsOf(part) {
  const files = readdirSync(join(src, part), { recursive: true }).filter((file) => file.endsWith(".ts"));
  return files.flatMap((file) => {
    const path = join(src, part, file);
    return [...readFileSync(path, "utf8").matchAll(/\b(?:from |import ?\(?)"(\.[^"]+)"/g)]
      .map(([, target]) => ({ from: file.split(sep), into: relative(src, join(dirname(path), target)).split(sep) }))
      .filter(({ into }) => into[0] !== "..");
  });
}

test("every part of src has its place in the manual", () => {
  expect(readdirSync(src).toSorted()).toEqual(parts.toSorted());
});

test("a part builds only on earlier ones, so imports cannot form a cycle", () => {
  const upward = parts.flatMap((part, i) => BUILDS_ON[part].filter((other) => parts.indexOf(other) >= i));
  expect(upward).toEqual([]);
});

test.each(parts)("%s imports only what it builds on", (part) => {
  const allowed = reach(part);
  expect(importsOf(part).filter(({ into }) => !allowed.includes(into[0]))).toEqual([]);
});

test.each(parts)("imports between the folders of %s run one way", (part) => {
  const links = importsOf(part)
    .filter(({ from, into }) => into[0] === part && from.length > 1 && into.length > 2 && from[0] !== into[1])
    .map(({ from, into }) => [from[0], into[1]]);
  const isReached = (goal, folder, seen = new Set()) =>
    links.some(([a, b]) => a === folder && !seen.has(b) && (b === goal || isReached(goal, b, seen.add(b))));
  expect([...new Set(links.map(([folder]) => folder))].filter((folder) => isReached(folder, folder))).toEqual([]);
});
