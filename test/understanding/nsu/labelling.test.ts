import { expect, test } from "vitest";
import { loadNsuClassifier } from "../../../src/understanding/nsu/index.ts";
import { parseAnswer } from "../../../src/understanding/nsu/labelling/answer.ts";
import { runSession } from "../../../src/understanding/nsu/labelling/session.ts";
import { exchange } from "./support.ts";

const classifier = await loadNsuClassifier();
const candidates = ["B: Yes.", "B: Who?", "B: No."].map((said, id) => ({
  id,
  ...exchange("A: Hello.", "A: Did someone ring?", said),
}));

/** What was saved, each time, as "id label". */
function sitting(lines, answers = []) {
  const saves = [];
  const save = (items) => saves.push(items.map(({ id, label }) => `${id} ${label}`));
  const all = runSession(
    { candidates, answers, classifier, background: [], batch: 1, save },
    { say() {}, ask: () => lines.shift() },
  );
  return { saves, all };
}

test("one line can hold the whole answer", () => {
  expect(parseAnswer("SLU 2, dir?", 2)).toEqual({ label: "Sluice", antecedent: 2, reading: "Direct", unsure: true });
});

test.each([
  ["rep", "could be RepAck or RepAffAns"],
  ["ack 3", "from 0 to 2"],
  ["ack dir", "Only a Sluice"],
  ["zebra", "is no class"],
])("%s is refused", (line, message) => {
  expect(parseAnswer(line, 2)).toContain(message);
});

test("asks for the missing parts, and saves after every answer", () => {
  const { saves, all } = sitting(["y", "y", "sluice ?", "wrong", "2", "reprise"]);
  expect(saves).toEqual([["0 AffAns"], ["0 AffAns", "1 Sluice"]]);
  expect(all[1]).toMatchObject({ antecedent: 2, reading: "Reprise", unsure: true });
});

test("skips, and goes back to change an answer", () => {
  expect(sitting(["b", "ack 1", "s", "b", "b", "aff 1", "s", "rej 1"]).saves.at(-1)).toEqual(["0 AffAns", "2 Reject"]);
});

test("resumes, and going back and quitting loses nothing", () => {
  const { all } = sitting(["ack 1", "q"]);
  expect(sitting(["nonsu", "b", "b", "q"], all).all.map(({ label }) => label)).toEqual(["Ack", "NoNsu"]);
});
