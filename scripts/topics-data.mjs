// The training parts of the public data in ../shared, as the scripts for choosing a task need them.
import { readFileSync } from "node:fs";

const rowsOf = (set) =>
  readFileSync(`../shared/real/${set}/train.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** `pools` has all the requests for each task. Its first ten are the declared examples. */
export const areas = rowsOf("topics").map(({ id, tasks, requests }) => {
  const textsFor = (wanted) => requests.filter(({ task }) => task === wanted).map(({ text }) => text);
  const pools = Object.entries(tasks).map(([task, examples]) => [task, [...examples, ...textsFor(task)]]);
  return { id, pools: Object.fromEntries(pools), strays: textsFor(null) };
});

export const replies = rowsOf("replies");

export const services = rowsOf("services").map((service) => ({
  ...service,
  openings: service.dialogues.map(({ turns }) => turns[0].user),
}));
