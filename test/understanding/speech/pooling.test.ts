import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { align } from "../../../scripts/speech/align.mjs";
import { loadLanguage } from "../../../src/understanding/languages/index.ts";
import { jsonLines, root, shared, sharedTest } from "../../support.ts";
import { hypotheses, pool } from "./support.ts";

const best = async (...args) => (await pool(...args)).values[0];

test("a value wins that no hypothesis has", async () => {
  const attempts = [["s 7 4 d", "s 7 4 t"], ["7 4 d x", "7 for d x"], ["f 7 4 d x"]];
  const { value, probability } = await best("postcode", attempts);
  expect(value).toBe("S7 4DX");
  expect(probability).toBeGreaterThan(0.6);
});

test("a repeated answer is surer, and leaves some chance for another value", async () => {
  const heard = ["n 5 0 3 n f", "n 5 0 3 and S"];
  const [once, twice] = [
    await pool("postcode", [heard]),
    await pool("postcode", [heard, ["November 5 0 3 November foxtrot"]]),
  ];
  expect(twice.values[0].value).toBe("N50 3NF");
  expect(twice.values[0].probability).toBeGreaterThan(once.values[0].probability);
  expect(once.values.reduce((sum, { probability }) => sum + probability, 0)).toBeLessThan(0.999);
});

test("a denied value gives way to its rivals", async () => {
  const attempts = [["m 1 4 9 d t", "m 1 4 9 d p"]];
  expect((await best("postcode", attempts)).value).toBe("M14 9DT");
  expect((await best("postcode", attempts, { denied: ["M14 9DT"] })).value).toBe("M14 9DP");
});

test("a date without its year makes no year likely", async () => {
  expect((await best("birthdate", [["22nd of March", "22nd March"]])).probability).toBeLessThan(0.05);
});

test("an impossible date is not taken for a possible one", async () => {
  expect((await best("birthdate", [["31st of June 1980", "31 June 1980"]])).probability).toBeLessThan(0.5);
});

test.each([
  [
    "postcode",
    [["b h 5 6 6 s", "b h 5 6 6 f"], { prompt: "And the second half?", heard: ["6 s x", "6 SX"] }],
    "BH56 6SX",
  ],
  ["birthdate", [["22nd of March", "22nd March"], { prompt: "Which year?", heard: ["1930 5", "1935"] }], "1935-03-22"],
  ["name", [["Jane Holland"], { prompt: "Please spell your first name.", heard: "j a y n e" }], "Jayne Holland"],
  ["name", ["John Smyth that's s m y t h"], "John Smyth"],
  ["name", ["S M I T H"], "Smith"],
  ["name", [["my name is José García", "my name is Jose Garcia"]], "José García"],
  ["name", [["Anne-Marie McDonald", "Anne Marie McDonald"]], "Anne-Marie McDonald"],
  ["name", [["Priya Krishnamurthy", "Pria Krishnamurthy"]], "Priya Krishnamurthy"],
  ["phone", [["07700 900 1 2 free", "07700 900 1 to free"]], "+447700900123"],
])("%s: %j is %s", async (kind, attempts, value) => {
  expect((await best(kind, attempts)).value).toBe(value);
});

test("a misheard entry of a list is found, and a word that is not on it is not", async () => {
  const list = ["metformin", "ramipril", "Boston"];
  const found = await best("list", [["met for men", "met foreman"]], { list });
  expect(found.value).toBe("metformin");
  expect(found.probability).toBeGreaterThan(0.5);
  expect(found.probability).toBeLessThan(0.9);
  expect((await best("list", [["Austin", "Austen"]], { list })).probability).toBeLessThan(0.1);
});

test("in training, each symbol of a value is heard, lost or cut off exactly once", async () => {
  const listener = await (await loadLanguage("en-GB")).hearing.listener();
  const { lattice } = listener.hear({ hypotheses: hypotheses(["w20 a bee", "whiskey to 0 a b"]) }, "code");
  let [symbols, cuts] = [0, 0];
  const related = align(lattice, "w2 0ab", {
    arc: (_, said, p) => (symbols += said === undefined ? 0 : p),
    deleted: (_, p) => (symbols += p),
    cut: (_, p) => (cuts += p),
  });
  expect(cuts).toBeLessThan(1e-3);
  expect(symbols / related).toBeCloseTo(6, 2);
});

sharedTest("the shipped model has learnt no caller's name", () => {
  const { words } = JSON.parse(readFileSync(`${root}/models/speech-en.json`, "utf8"));
  const calls = jsonLines(readFileSync(shared("real", "callers", "train.jsonl"), "utf8"));
  expect(calls.flatMap(({ name }) => name.toLowerCase().split(" ")).filter((word) => word in words)).toEqual([]);
});
