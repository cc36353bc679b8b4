import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { jsonLines, probdial, scratch, shared, sharedTest } from "../../support.ts";
import { exchange, toLines, WRITTEN, written } from "./support.ts";

const TALK = "Dr. Lee: Where does it hurt?\nMr Patel: In the knee.\nDr. Lee: I will have a look at it.\n";
const nsu = (cwd, args, input = "") => probdial(["nsu", ...args], { cwd, input });
const json = (cwd, args) => jsonLines(nsu(cwd, [...args, "--json"]).stdout);

describe("classify", () => {
  test("prints a table for a transcript with any speakers", () => {
    const { stdout } = nsu(scratch(), ["classify", "-"], TALK);
    expect(stdout).toMatch(/^ +2 +ShortAns +[01]\.\d\d +Mr Patel: In the knee\. +← 1 back: Where does it hurt\?$/m);
  });

  test("keeps the dialogues of a table apart", () => {
    const folder = scratch({
      "log.csv": "dialogue,speaker,text\n1,Ann,Is it open?\n2,Cy,Where to?\n1,Bo,Yes.\n2,Di,Oslo.\n",
    });
    expect(json(folder, ["classify", "log.csv", "--only-nsus"]).map(({ id, label }) => `${id} ${label}`)).toEqual(
      expect.arrayContaining(["log.csv:4 AffAns", "log.csv:5 ShortAns"]),
    );
  });

  test("takes the antecedent as given", () => {
    const item = exchange("A: Is it open?", "A: I need some milk.", "B: Yeah.");
    const folder = scratch({ "a.jsonl": toLines([1, 2].map((antecedent) => ({ ...item, antecedent }))) });
    expect(json(folder, ["classify", "a.jsonl", "--given-antecedent"]).map(({ label }) => label)).toEqual([
      "Ack",
      "AffAns",
    ]);
  });
});

test.each([
  [["classify", "missing.txt"], 1, "Cannot read missing.txt"],
  [["classify", "bad.jsonl"], 1, "bad.jsonl:2:1: error: This is not a valid NSU item"],
  [["classify", "one.jsonl", "--given-antecedent"], 1, "one.jsonl:1:1: error: With --given-antecedent"],
  [["classify", "one.jsonl", "--model", "bad.jsonl"], 1, "bad.jsonl:1:1: error: This is not an NSU model"],
  [["train", "one.jsonl", "-o", "m.json"], 1, "one.jsonl:1:1: error: This item has no label"],
  [["train", "one.jsonl", "-o", "./one.jsonl"], 1, "would be overwritten"],
  [["train", WRITTEN, "--punctuated", "flat.txt", "-o", "m.json"], 1, "no question marks"],
  [["evaluate", WRITTEN, "--without-features", "colour"], 1, 'no feature "colour"'],
  [["evaluate", WRITTEN, "--settings", "cost=0"], 1, "cost must be a number from"],
  [["evaluate", WRITTEN, "--learner", "tsvm"], 2, "--unlabelled"],
])("%j is refused", (args, status, message) => {
  const one = toLines([exchange("A: Who?", "B: Me.")]);
  const result = nsu(
    scratch({ "one.jsonl": one, "flat.txt": "A: who\nB: me\n", "bad.jsonl": `${one}{"text": 1}\n` }),
    args,
  );
  expect(result.stderr).toContain(message);
  expect(result.status).toBe(status);
});

describe("evaluate", () => {
  test("compares two set-ups on 13 classes, and prints the tree", () => {
    const setup = ["--learner", "c45", "--features", "baseline", "--without-classes", "Ack,CheckQu", "--print"];
    const [report] = json(scratch(), [
      "evaluate",
      WRITTEN,
      "--folds",
      "4",
      ...setup,
      "--against",
      "--learner one-rule",
    ]);
    expect(report.classes).toHaveLength(13);
    expect(report.description).toContain("aff_neg = no");
    expect(report.against.difference).toBeGreaterThan(0.1);
    expect(report.against.p).toBeLessThan(0.05);
  });

  test.each([[["--pipeline"]], [["--learner", "majority"]]])(
    "%j never trains on --also items of a dialogue under test",
    (how) => {
      const items = (dialogue, label, count) =>
        Array.from({ length: count }, (_, at) => ({
          id: `${dialogue}:${at}`,
          ...exchange("A: It is late.", "B: Yeah."),
          label,
          antecedent: 1,
        }));
      const folder = scratch({
        train: toLines(items("a", "Ack", 2)),
        test: toLines(items("b", "AffAns", 2)),
        same: toLines(items("b", "AffAns", 60)),
        other: toLines(items("c", "AffAns", 60)),
      });
      const report = (...also) => json(folder, ["evaluate", "train", "--test", "test", ...how, ...also]);
      expect(report("--also", "same")).toEqual(report());
      expect(report("--also", "other")).not.toEqual(report());
    },
  );

  test("matches two label files by item, whatever their order", () => {
    const items = written().slice(0, 10);
    const changed = items.map((item, at) => (at === 0 ? { ...item, label: "Conj" } : item)).reverse();
    const folder = scratch({ a: toLines(items), b: toLines(changed) });
    expect(json(folder, ["evaluate", "a", "--kappa", "b"])[0].label).toMatchObject({ items: 10, agreement: 0.9 });
  });

  sharedTest("the shipped model holds its level on the held-out corpus", () => {
    const [report] = json(scratch(), ["evaluate", shared("nsu", "dev.jsonl"), "--shipped"]);
    expect(report.weightedF1).toBeGreaterThan(0.91);
    expect(report.detectionF1).toBeGreaterThan(0.92);
    expect(report.logLoss).toBeLessThan(0.6);
  });
});

test("a simulated labeller draws both learning curves", () => {
  const folder = scratch();
  const { stdout } = nsu(folder, [
    "label",
    WRITTEN,
    "--simulate",
    "--budget",
    "60",
    "--features",
    "baseline",
    "-o",
    "curve.svg",
  ]);
  const [first, , last] = stdout
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(/ +/).map(Number));
  expect(first[1]).toBe(first[2]);
  expect(last[1]).toBeGreaterThan(first[1]);
  expect(readFileSync(join(folder, "curve.svg"), "utf8").match(/<polyline/g)).toHaveLength(2);
});

test("one's own corpus, from transcript to model", () => {
  const questions = [
    "Is the gate shut?",
    "Do you want some tea?",
    "Are the cows in?",
    "Will it rain?",
    "Can you see it?",
  ];
  const folder = scratch({
    "farm.txt": questions.map((question) => `Ann: ${question}\nTom: Yarp.\n`).join(""),
    "new.txt": "M: Do you have a preferred airline?\nU: Yarp.\n",
  });
  const labelOf = (...more) => json(folder, ["classify", "new.txt", ...more])[1].label;
  expect(labelOf()).not.toBe("AffAns");

  expect(nsu(folder, ["extract", "farm.txt", "-o", "candidates.jsonl"]).stderr).toContain("5 of 10");
  const label = (answers) => nsu(folder, ["label", "candidates.jsonl", "-o", "labels.jsonl"], answers).stderr;
  expect(label("aff 1\naff 1\nq\n")).toContain("2 labelled, in labels.jsonl");
  expect(label("aff 1\n".repeat(9))).toContain("5 labelled, in labels.jsonl");
  expect(nsu(folder, ["train", "labels.jsonl", "--adapt", "-o", "farm.json"]).status).toBe(0);
  expect(labelOf("--model", "farm.json")).toBe("AffAns");

  const classesIn = (args, input) =>
    jsonLines(probdial([...args, "--json", "--show", "nsu_u"], { cwd: folder, input }).stdout).at(-1).state.nsu_u;
  expect(classesIn(["replay", "new.txt", "--model", "farm.json"]).AffAns).toBeGreaterThan(0.5);
  const typed = '{"user": "Yarp."}\n';
  expect(classesIn(["chat", "--model", "farm.json"], typed)).not.toEqual(classesIn(["chat"], typed));
});
