import { join } from "node:path";
import { expect, test } from "vitest";
import { readUnlabelled } from "../../src/node/nsu-corpus.ts";
import { scratch } from "../support.ts";

test("a corpus is read from inside a Markdown fence, as a transcript is", async () => {
  const cwd = scratch({ "a.jsonl": '```jsonl\n{"utterances": [["A", "Where to?"], ["B", "Oslo."]]}\n```\n' });
  expect(await readUnlabelled(join(cwd, "a.jsonl"))).toMatchObject([{ text: "Where to?" }, { text: "Oslo." }]);
});
