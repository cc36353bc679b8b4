import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { probdial, scratch } from "../../support.ts";

const domain = (settings = "") => `<domain>
  <settings><kind.seat>stalls; balcony</kind.seat>${settings}</settings>
  <task id="show">
    <question id="seat" kind="seat" optional="true"><ask>Where would you like to sit?</ask></question>
    <question id="count" kind="number"><ask>How many tickets?</ask></question>
  </task>
</domain>`;

const said = (user, seat) => ({
  turns: [{ system: "Where would you like to sit?" }, { user, informs: { seat: [seat] } }],
});
const lines = (...dialogues) => dialogues.map((dialogue) => `${JSON.stringify(dialogue)}\n`).join("");
const LOGS = lines(
  ...["upstairs", "upstairs please", "I'd like to be upstairs"].map((user) => said(user, "balcony")),
  ...["meh", "oh, meh", "meh really"].map((user) => said(user, "any")),
  said("the stalls", "stalls"),
);
const NEW = lines(said("can we sit upstairs", "balcony"), said("well, meh", "any"), said("stalls please", "stalls"));

test("learn finds a domain's own words, and score shows the gain", () => {
  const cwd = scratch({ "show.xml": domain(), "logs.jsonl": LOGS, "new.jsonl": NEW });
  const score = () => JSON.parse(probdial(["score", "new.jsonl", "-d", "show.xml", "--json"], { cwd }).stdout);
  const before = score();
  expect(before.figures).toMatchObject({ informed: 0.333, wrong: 0 });
  expect(before.confusions[0]).toMatchObject({
    question: "seat",
    wanted: "balcony",
    believed: null,
    place: "new.jsonl:1:1",
  });

  const learn = () =>
    probdial(["learn", "logs.jsonl", "-d", "show.xml", "-o", "learnt.json", "--credit", "Ours"], { cwd });
  expect(learn().stdout).toContain("seat balcony: upstairs");
  const learnt = readFileSync(join(cwd, "learnt.json"), "utf8");
  expect(JSON.parse(learnt)).toMatchObject({ version: 1, credit: "Ours", words: { seat: { any: { meh: 1 } } } });
  writeFileSync(join(cwd, "show.xml"), domain('<readings file="learnt.json"/>'));
  expect(score()).toMatchObject({ figures: { informed: 1, joint: 1 }, confusions: [] });

  expect(learn().status).toBe(0);
  expect(readFileSync(join(cwd, "learnt.json"), "utf8")).toBe(learnt);
});

test("a word that users mean differently is learnt as doubtful, and one turn teaches only a word like its value", () => {
  const front = (seat, count) => Array.from({ length: count }, () => said("the front", seat));
  const logs = lines(
    ...front("stalls", 6),
    ...front("balcony", 3),
    said("balconette", "balcony"),
    said("zorp", "stalls"),
  );
  const cwd = scratch({ "show.xml": domain(), "logs.jsonl": logs });
  probdial(["learn", "logs.jsonl", "-d", "show.xml", "-o", "learnt.json"], { cwd });
  const { words } = JSON.parse(readFileSync(join(cwd, "learnt.json"), "utf8"));
  expect(words.seat).toEqual({ stalls: { front: 0.67 }, balcony: { balconette: 1 } });
  writeFileSync(join(cwd, "show.xml"), domain('<readings file="learnt.json"/>'));
  expect(probdial(["chat", "show.xml"], { cwd, input: "the front\n" }).stdout).toContain("Did you say stalls?");
});

test("score counts a wrong belief, and prints its confusion", () => {
  const cwd = scratch({
    "show.xml": domain(),
    "logs.jsonl": lines(said("stalls", "balcony"), said("stalls", "stalls")),
  });
  const { stdout } = probdial(["score", "logs.jsonl", "-d", "show.xml"], { cwd });
  expect(stdout).toMatch(/^wrong +0\.500/m);
  expect(stdout).toMatch(/^0\.9\d? to [\d.]+ +2 +[\d.]+ +0\.500$/m);
  expect(stdout).toContain("1 × seat: stalls, not balcony");
});

test("learn does not write over its logs", () => {
  const cwd = scratch({ "show.xml": domain(), "logs.jsonl": LOGS });
  expect(probdial(["learn", "logs.jsonl", "-d", "show.xml", "-o", "logs.jsonl"], { cwd }).stderr).toContain(
    "would be lost",
  );
  expect(readFileSync(join(cwd, "logs.jsonl"), "utf8")).toBe(LOGS);
});

test.each([
  ['{"format": "probdial-readings", "version": 2}', "later version"],
  ['{"format": "probdial-readings", "version": 1, "language": "en", "weights": {"a": {"b": 1}}}', "no role or act"],
  ['{"format": "probdial-readings", "version": 1, "lang', "not JSON"],
])("a learnt file that cannot be used is refused: %s", (file, message) => {
  const cwd = scratch({
    "show.xml": domain('<readings file="learnt.json"/>'),
    "learnt.json": file,
    "logs.jsonl": LOGS,
  });
  const { status, stderr } = probdial(["score", "logs.jsonl", "-d", "show.xml"], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^learnt.json:1:1.*${message}`))]);
});

test("an answer with a decomposed accent is the same answer", () => {
  const logs = lines(said("the café", "café")).normalize("NFD");
  const cwd = scratch({ "show.xml": domain("<kind.seat>café</kind.seat>"), "logs.jsonl": logs });
  const { stdout } = probdial(["score", "logs.jsonl", "-d", "show.xml", "--json"], { cwd });
  expect(JSON.parse(stdout).figures).toMatchObject({ joint: 1, wrong: 0 });
});

test.each([
  ["score", JSON.stringify(said("stalls", "stalls"), null, 2)],
  ["learn", JSON.stringify(said("stalls", "stalls"), null, 2)],
  ["learn", JSON.stringify([said("stalls", "stalls")])],
])("%s tells how to write logs that are one JSON document", (command, logs) => {
  const cwd = scratch({ "show.xml": domain(), "logs.jsonl": logs });
  const { status, stderr } = probdial([command, "logs.jsonl", "-d", "show.xml"], { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(/logs\.jsonl:1:1.*one whole logged dialogue on each line/s);
});

test.each([
  ["2.5", 0],
  ["-25", 0],
  ["25.0", 1],
])("the believed 25 against a logged %s scores %d", (logged, informed) => {
  const turns = [{ system: "How many tickets?" }, { user: "25", informs: { count: [logged] } }];
  const cwd = scratch({ "show.xml": domain(), "logs.jsonl": lines({ turns }) });
  const { stdout } = probdial(["score", "logs.jsonl", "-d", "show.xml", "--json"], { cwd });
  expect(JSON.parse(stdout).figures.informed).toBe(informed);
});
