import fc from "fast-check";
import { expect, test } from "vitest";
import { readJsonLines } from "../../../src/authoring/transcripts/json-lines.ts";
import { hypothesesOf } from "../../../src/authoring/transcripts/n-best.ts";

function attempt(read) {
  try {
    const { user, ...rest } = read();
    return { ...rest, user: hypothesesOf(user) };
  } catch {
    return "refused";
  }
}

test("an n-best line is read as JSON.parse reads it, or refused as it refuses it", () => {
  const key = fc.oneof(fc.constantFrom("a", "b", "2", "1", "__proto__", "\\n", '"', "\t"), fc.string({ maxLength: 3 }));
  const score = fc.constantFrom("0.5", "0.25", "1", "0", "0.", "01", "1e-2");
  const pair = fc.tuple(key, fc.constantFrom(":", ": "), score).map(([text, colon, p]) => `"${text}"${colon}${p}`);
  const end = fc.constantFrom("}}", "}}", "}}", ",}}", "}", "}}}", '},"silence":1}');
  const property = fc.property(fc.array(pair, { maxLength: 3 }), end, (pairs, close) => {
    const line = `{"user":{${pairs.join(",")}${close}`;
    const ours = attempt(() => [...readJsonLines(['{"seed":1}', line], "a").entries][0].turn);
    expect(ours).toEqual(attempt(() => JSON.parse(line)));
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});
