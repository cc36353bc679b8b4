// Prints our labels of the meetings as items, with the words that this repository does not hold.
// Usage: node scripts/join-labels.mjs meetings.jsonl > labelled.jsonl
import { readFileSync } from "node:fs";

const CONTEXT = 4;
const jsonLines = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const [file = "../shared/nsu/meetings.jsonl"] = process.argv.slice(2);
const meetings = new Map(jsonLines(file).map(({ id, utterances }) => [id, utterances]));
for (const labels of jsonLines(new URL("../data/nsu-meeting-labels.jsonl", import.meta.url))) {
  const [, meeting, place] = /^(.*):(\d+)$/.exec(labels.id);
  const stretch = meetings.get(meeting)?.slice(place - CONTEXT, Number(place) + 1) ?? [];
  if (stretch.length <= CONTEXT) throw new Error(`${file} has no utterance ${labels.id}.`);
  const said = stretch.map(([speaker, text]) => ({ speaker, text }));
  console.log(JSON.stringify({ ...labels, context: said.slice(0, -1), ...said.at(-1) }));
}
