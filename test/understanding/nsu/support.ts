import { readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, root } from "../../support.ts";

export const WRITTEN = join(root, "data", "nsu-model-written.jsonl");
export const toLines = (items) => items.map((item) => `${JSON.stringify(item)}\n`).join("");
export const written = () => jsonLines(readFileSync(WRITTEN, "utf8"));

/** The last of the "A: words" lines, with the others as its context. */
export function exchange(...lines) {
  const utterances = lines.map((line) => ({ speaker: line[0], text: line.slice(3) }));
  return { ...utterances.at(-1), context: utterances.slice(0, -1) };
}
