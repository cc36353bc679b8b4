import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DOMAINS, readExchanges, SETS } from "../../bench/exchanges/exchanges.mjs";
import { CLASSES } from "../../src/understanding/nsu/index.ts";
import { root, shared, sharedTest } from "../support.ts";

const plain = (text) =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();

function fragmentsAlsoIn(items) {
  const lines = items.trim().split("\n");
  const known = new Set(lines.map((line) => plain(JSON.parse(line).text)));
  return SETS.flatMap((set) => DOMAINS.flatMap((domain) => readExchanges(domain, set)))
    .map(({ fragment }) => fragment)
    .filter((fragment) => known.has(plain(fragment)));
}

test.each(DOMAINS)("%s has five exchanges or more of each class", (domain) => {
  const labels = readExchanges(domain).map(({ label }) => label);
  expect(CLASSES.filter((label) => labels.filter((each) => each === label).length < 5)).toEqual([]);
});

test.each(["nsu-model-written.jsonl", "nsu-model-written-dialogues.jsonl"])("no fragment is in %s", (file) => {
  expect(fragmentsAlsoIn(readFileSync(join(root, "data", file), "utf8"))).toEqual([]);
});

sharedTest("no fragment is in the classifier's corpus, or among the meetings' labelled utterances", () => {
  const script = [join(root, "scripts", "join-labels.mjs"), shared("nsu", "meetings.jsonl")];
  const labelled = execFileSync(process.execPath, script, { encoding: "utf8", maxBuffer: 2 ** 28 });
  expect(fragmentsAlsoIn(readFileSync(shared("nsu", "train.jsonl"), "utf8") + labelled)).toEqual([]);
});
