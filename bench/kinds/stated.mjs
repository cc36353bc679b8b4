// The dates, times, numbers and amounts that real users stated, from the training parts of ../shared.
import { readFileSync } from "node:fs";

const lines = (path) => readFileSync(`../shared/${path}/train.jsonl`, "utf8").trim().split("\n").map(JSON.parse);

function* inTurns(dialogues, today, kindOf) {
  for (const { user: text, informs = {} } of dialogues.flatMap(({ turns }) => turns)) {
    for (const [slot, written] of Object.entries(informs)) {
      const kind = kindOf(slot);
      const values = written.map((value) => (/^\d\d-\d\d$/.test(value) ? `${today.slice(0, 4)}-${value}` : value));
      if (kind && values.length > 0) yield { text, today, kind, values };
    }
  }
}

const TABLES = { date: "date", time: "time", people: "number", name: "name" };
const FLIGHTS = {
  departure_date: "date",
  return_date: "date",
  passengers: "number",
  origin: "place",
  destination: "place",
};

export const STATED = [
  ...inTurns(lines("real/tables"), "2018-08-01", (slot) => TABLES[slot]),
  ...lines("real/services").flatMap(({ questions, dialogues }) => [
    ...inTurns(
      dialogues,
      "2019-03-01",
      (slot) => questions.find(({ id, kind }) => id === slot && !/^list/.test(kind))?.kind,
    ),
  ]),
  ...inTurns(lines("flights"), "2019-03-01", (slot) => FLIGHTS[slot]),
];

/** `read` gives a stated value's text its likeliest values of that kind, or undefined if it has no such kind. */
export function score(read, { every = 1, misses = false } = {}) {
  const tallies = {};
  const sample = STATED.filter((_, i) => i % every === 0);
  const before = process.cpuUsage();
  for (const stated of sample) {
    const found = read(stated);
    if (!found) continue;
    const isRight = found.some((value) => stated.values.some((each) => each.toLowerCase() === value.toLowerCase()));
    const outcome = isRight ? "right" : found.length > 0 ? "wrong" : "none";
    tallies[stated.kind] ??= { stated: 0, right: 0, wrong: 0, none: 0 };
    tallies[stated.kind].stated++;
    tallies[stated.kind][outcome]++;
    if (misses && !isRight) console.log(`${stated.kind}: ${stated.text} => ${found}, not ${stated.values}`);
  }
  const count = Object.values(tallies).reduce((sum, { stated }) => sum + stated, 0);
  return { tallies, microseconds: Math.round(process.cpuUsage(before).user / count) };
}
