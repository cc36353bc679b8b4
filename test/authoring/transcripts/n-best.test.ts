import fc from "fast-check";
import { expect, test } from "vitest";
import { formatNBest, parseNBest } from "../../../src/authoring/transcripts/n-best.ts";

test.each(["go left (0.6); go; lift (0.3)", " go left(.6) ;go; lift ( 0,3 ); "])("reads the list %j", (line) => {
  expect(parseNBest(line)).toEqual([
    { text: "go left", probability: 0.6 },
    { text: "go; lift", probability: 0.3 },
  ]);
});

test.each(["", "wait; no", "option (1)", "it costs (1.5)", "a (0.5); b", "(a|b)"])("%j is one utterance", (line) => {
  expect(parseNBest(line)).toBe(line);
});

test("what was read prints as a line that reads the same", () => {
  const piece = fc.oneof(fc.constantFrom("(0.5)", "(1)", "(1.0)", ";", "(", ")", " "), fc.string({ maxLength: 3 }));
  const property = fc.property(fc.array(piece), (pieces) => {
    const heard = parseNBest(pieces.join(""));
    expect(parseNBest(formatNBest(heard))).toEqual(heard);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test.each(["a (60%); b (30 %)", "a (0.6), b (0.3).", "a [6e-1] | b [0.3]", "a (0.6) b (0.3)"])(
  "reads %j too",
  (line) => {
    expect(parseNBest(line)).toEqual([
      { text: "a", probability: 0.6 },
      { text: "b", probability: 0.3 },
    ]);
  },
);
