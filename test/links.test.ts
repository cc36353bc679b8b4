import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support.ts";

const pagesIn = (folder, options) =>
  readdirSync(join(root, folder), options)
    .filter((file) => file.endsWith(".md"))
    .map((file) => join(folder, file));

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```[\s\S]*?^```/gm, "");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(path) {
  return [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function resolves(link, from) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(from), file) : from;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.each([
  ...pagesIn("."),
  ...["docs", "data", "examples"].flatMap((folder) => pagesIn(folder)),
  ...pagesIn("domains", { recursive: true }),
])("the relative links of %s resolve", (page) => {
  const path = join(root, page);
  const prose = proseOf(path).replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !resolves(link, path))).toEqual([]);
});
