import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DOMAINS, readExchanges, SETS } from "../../bench/exchanges/exchanges.mjs";
import { CLASSES } from "../../src/nsu/index.ts";
import { root, shared, sharedTest } from "../support.ts";

const plain = (text) =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();

function fragmentsAlsoIn(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const known = new Set(lines.map((line) => plain(JSON.parse(line).text)));
  return SETS.flatMap((set) => DOMAINS.flatMap((domain) => readExchanges(domain, set)))
    .map(({ fragment }) => fragment)
    .filter((fragment) => known.has(plain(fragment)));
}

test.each(DOMAINS)("%s has five exchanges or more of each class", (domain) => {
  const labels = readExchanges(domain).map(({ label }) => label);
  expect(CLASSES.filter((label) => labels.filter((each) => each === label).length < 5)).toEqual([]);
});

test("no fragment is among the classifier's model-written examples", () => {
  expect(fragmentsAlsoIn(join(root, "data", "nsu-model-written.jsonl"))).toEqual([]);
});

sharedTest("no fragment is in the classifier's corpus", () => {
  expect(fragmentsAlsoIn(shared("nsu", "train.jsonl"))).toEqual([]);
});
