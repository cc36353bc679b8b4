// The flight dialogues of ../shared and some model-written ones, as logs for `probdial learn`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { flightChats } from "./flight-chats.mjs";

const FOLDER = "node_modules/.cache/probdial";
const CHATS = 150;

/** The corpus gives dates no year, and does not label times or whether a trip returns. */
function completed(informs) {
  const dated = Object.entries(informs).map(([id, values]) => [
    id,
    id.endsWith("_date") ? values.map((value) => `2019-${value}`) : values,
  ]);
  return { departTime: [], ...(informs.return_date && { return: [] }), ...Object.fromEntries(dated) };
}

/** Returns the file's path. */
export function writeFlightLogs() {
  const logs = readFileSync("../shared/flights/train.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) =>
      JSON.parse(line).turns.map((turn) => ({ ...turn, informs: turn.informs && completed(turn.informs) })),
    );
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    `${FOLDER}/flights.jsonl`,
    [...logs, ...flightChats(CHATS)].map((turns) => `${JSON.stringify({ turns })}\n`).join(""),
  );
  return `${FOLDER}/flights.jsonl`;
}
