import fc from "fast-check";
import { expect, test } from "vitest";
import { speakerLines } from "../../../src/authoring/transcripts/speaker-lines.ts";
import { splitLines } from "../../../src/authoring/transcripts/tidy.ts";
import { InputError } from "../../../src/base/diagnostic.ts";

function read(text) {
  const warnings = [];
  const turns = [...speakerLines(splitLines(text), { file: "t.txt", warn: (warning) => warnings.push(warning) })];
  return { turns: turns.map(({ speaker, text }) => `${speaker}|${text}`), warnings };
}

const CLEAN = ["Ann|Who's at the café?", "Dr. Bo Lee|Paul, at 6:30."];

test.each([
  ["clean", "Ann: Who's at the café?\nDr. Bo Lee: Paul, at 6:30.\n"],
  ["CRLF and blank lines", "\r\nAnn: Who's at the café?\r\n\r\nDr. Bo Lee:Paul, at 6:30.\r\n"],
  ["a title", "CORPUS 1693:04\nDate: 5 May\n=====\nAnn: Who's at the café?\nDr. Bo Lee: Paul, at 6:30."],
  ["numbers", "1. Ann: Who's at the café?\n(2) Dr. Bo Lee: Paul, at 6:30."],
  ["time stamps", "[00:01:02] Ann: Who's at the café?\n00:01:09 Dr. Bo Lee : Paul, at 6:30."],
  ["indented wrapping", "Ann: Who's at\n   the café?\nDr. Bo Lee:\n\tPaul,\n\tat 6:30."],
  ["an editor's quotes and accents", "Ann: Who’s at the cafe\u0301?\nDr. Bo Lee:\u00A0Paul, at 6:30."],
  ["a terminal's colours", "\x1b[1;36mAnn:\x1b[0m Who's at the café?\nDr. Bo Lee: Paul, at 6:30."],
  ["a Markdown fence", "```\nAnn: Who's at the café?\nDr. Bo Lee: Paul, at 6:30.\n```"],
  ["comments", "Ann: Who's at the café?\n# a pause\nDr. Bo Lee: Paul, at 6:30."],
])("reads a transcript with %s", (_, text) => {
  expect(read(text)).toEqual({ turns: CLEAN, warnings: [] });
});

test("warns of a wrapped line that is not indented", () => {
  const { turns, warnings } = read("A: The plan is\nas follows: we wait.\nB:");
  expect(turns).toEqual(["A|The plan is as follows: we wait.", "B|"]);
  expect(warnings).toMatchObject([{ code: "continued-line", span: { line: 2 } }]);
});

test("an empty file has no turns, and prose is refused", () => {
  expect(read(" \n").turns).toEqual([]);
  expect(() => read("\nOnce upon a time")).toThrow(
    "t.txt:2:1: error: No line of this transcript starts with a speaker",
  );
});

test("rubbish gives turns or a diagnostic", () => {
  const piece = fc.oneof(
    fc.constantFrom("A:", "1.", "\n", "\r", "  ", "#", ":", "[0:00]"),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    try {
      for (const turn of read(pieces.join("")).turns) expect(turn).toMatch(/^\p{L}/u);
    } catch (cause) {
      expect(cause).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
