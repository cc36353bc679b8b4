// Trains the German NSU model on model-written patterns. Usage: npm run train:nsu-de, after a build.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Rng } from "../src/base/rng.ts";
import { expand, readPatterns } from "./patterns.mjs";

const CREDIT = "Trained on model-written examples alone, and measured on no real talk.";
/** The share of items that are written as a recogniser would. */
const UNPUNCTUATED = 0.25;

const rng = Rng.seeded(1);
const { macros, sections } = readPatterns(readFileSync("data/nsu-de-model-written.txt", "utf8"));

function styled(text, isPlain) {
  const tidy = text
    .replace(/ +/g, " ")
    .replace(/ ([,.?!])/g, "$1")
    .trim();
  return isPlain ? tidy.toLowerCase().replace(/[,.!]+(?= |$)/g, "") : tidy[0].toUpperCase() + tidy.slice(1);
}

function itemOf(pattern, label, reading, id) {
  const drawn = expand(pattern, macros, rng);
  const repeated = /\{([^{}]+)\}/.exec(drawn)?.[1];
  const [before, turn, text] = drawn.replace(/\{[^{}]*\}/g, repeated).split(/ (\/\/?) /);
  const isPlain = rng.uniform() < UNPUNCTUATED;
  return {
    id: `written:${id}`,
    source: "model-written",
    context: [{ speaker: "A", text: styled(before, false) }],
    speaker: turn === "/" ? "A" : "B",
    text: styled(text, isPlain),
    label,
    reading,
    antecedent: label === "NoNsu" ? undefined : 1,
  };
}

const items = sections.flatMap(({ line, patterns }, section) => {
  const [, count, , label, reading] = line.split(" ");
  return Array.from({ length: Number(count) }, (_, at) =>
    itemOf(rng.pick(patterns), label, reading, `${section}-${at}:0`),
  );
});

const folder = mkdtempSync(join(tmpdir(), "probdial-"));
try {
  const file = join(folder, "items.jsonl");
  writeFileSync(file, items.map((item) => JSON.stringify(item)).join("\n"));
  const options = ["--language", "de", "--credit", CREDIT, "-o", "models/nsu-de.json"];
  execFileSync(process.execPath, ["dist/cli.cjs", "nsu", "train", file, ...options], { stdio: "inherit" });
} finally {
  rmSync(folder, { recursive: true });
}
