import { expect, test } from "vitest";
import { ENGLISH_SYNTAX } from "../../../src/understanding/languages/en/syntax/index.ts";
import { analyse } from "../../../src/understanding/nsu/analysis.ts";
import { looksLikeNsu } from "../../../src/understanding/nsu/experiments/detection-heuristic.ts";
import { FEATURE_SETS } from "../../../src/understanding/nsu/experiments/setup.ts";
import {
  localAlignment,
  longestCommonRun,
  longestCommonSubsequence,
} from "../../../src/understanding/nsu/features/alignment.ts";
import { pairOf } from "../../../src/understanding/nsu/features/feature.ts";
import { writeArff } from "../../../src/understanding/nsu/features/table.ts";
import { exchange } from "./support.ts";

function featuresOf(set, ...lines) {
  const pair = pairOf(exchange(...lines), 1);
  return Object.fromEntries(
    FEATURE_SETS.get(set).map(({ name, values, of }) => [name, values?.[of(pair)] ?? of(pair)]),
  );
}

test("the sets have the papers' sizes", () => {
  expect([...FEATURE_SETS.values()].map((set) => set.length)).toEqual([9, 32, 10]);
});

test("the baseline features of a correction", () => {
  expect(featuresOf("baseline", "A: Is it the red door?", "B: No, the green door.")).toEqual({
    nsu_cont: "p",
    wh_nsu: "no",
    aff_neg: "no",
    lex: "e",
    ant_mood: "n_decl",
    wh_ant: "no",
    finished: "fin",
    repeat: 1,
    parallel: 3,
  });
});

test("the extended features of a correction", () => {
  expect(featuresOf("extended", "A: Isn't it the red door?", "B: No, the green door.")).toMatchObject({
    pos_1: "no",
    ending_punct: "?",
    ant_sq: "yes",
    ant_neg: "yes",
    neg_correct: "yes",
    same_who: "diff",
    abs_len: 4,
    cont_len: 2,
    lcs: 2,
  });
});

test("a sluice feature counts only what the sluice could ask about", () => {
  expect(featuresOf("sluice", "A: Someone rang.", "B: Who?")).toMatchObject({
    sluice: "who",
    quant: "yes",
    deictic: "?",
  });
  expect(featuresOf("sluice", "A: Someone rang.", "B: Where?")).toMatchObject({
    sluice: "where",
    quant: "no",
    pro: "?",
  });
});

test("alignments", () => {
  expect(longestCommonRun("abcxde", "abcde")).toBe(3);
  expect(longestCommonSubsequence("abcxde", "abcde")).toBe(5);
  expect(localAlignment("zzabcxde", "abcdeyy")).toBe(9);
});

test.each([
  ["so where are you going", "wh"],
  ["okay do you want one", "polar"],
  ["would you like tea or coffee", "alternative"],
  ["it's cold isn't it", "tag"],
  ["please tell me when you leave", "request"],
  ["what we need is a plan", "none"],
])("%s is a question of the kind %s", (text, question) => {
  expect(analyse({ speaker: "A", text }, ENGLISH_SYNTAX).question).toBe(question);
});

test.each([
  ["Oh no, erm, the the gr green one, thanks.", "the green one"],
  ["Before 6 P.M. [noise], I think", "before 6 pm"],
  ["DONT GO", "do not go"],
])("the core of %s", (text, core) => {
  expect(
    analyse({ speaker: "A", text }, ENGLISH_SYNTAX)
      .core.map(({ word }) => word)
      .join(" "),
  ).toBe(core);
});

test("the detection heuristic wants a short utterance with no verb or greeting", () => {
  const texts = ["On the left.", "It is on the left.", "Hello there.", "Erm."];
  expect(texts.map((text) => looksLikeNsu({ speaker: "A", text }))).toEqual([true, false, false, false]);
});

test("ARFF quotes the values that Weka would take for missing", () => {
  const table = {
    columns: [{ name: "end", values: ["?", "e"] }, { name: "size" }],
    classes: ["A", "B"],
    rows: [[0, 3]],
    targets: [1],
  };
  expect(writeArff(table)).toBe(
    "@relation nsu\n@attribute end {'?',e}\n@attribute size numeric\n@attribute class {A,B}\n@data\n'?',3,B\n",
  );
});
