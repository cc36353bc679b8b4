import fc from "fast-check";
import { expect, test } from "vitest";
import { gathers, given, initially, is, marginal, on, or, run, settings } from "../../language/support.ts";

const WORDS = ["to", "from", "Oslo", "oslo", "New York", "new", "7", "None", "true", "[a]", "f(x)", "please", ","];
const PATTERNS = [
  ...["to {A}", "from {A} to {B}", "{A}", "{A} please", "(to|from) {B}", "to * please", "(please)? Oslo"],
  ...["to {city}", "{A} to {A}", "Oslo", "7", "None", "*", "[a]", "f({A})"],
];

const utterance = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 }).map((words) => words.join(" "));
const nBest = fc
  .uniqueArray(utterance, { minLength: 1, maxLength: 3 })
  .map((texts) => Object.fromEntries(texts.map((text, rank) => [text, 0.4 / (rank + 1)])));
const ofUtterance = fc
  .tuple(fc.constantFrom("=", "contains", "contains", "!=", "!contains"), fc.constantFrom(...PATTERNS))
  .map((parts) => is("u_u", ...parts));
const inList = fc.constant(is("A", "in", "[Oslo, New York, 7]") + is("u_u", "contains", "to {A}"));
const either = fc.tuple(ofUtterance, ofUtterance).map((both) => or(...both));
const tests = fc.array(fc.oneof(ofUtterance, ofUtterance, inList, either), { minLength: 1, maxLength: 2 });

const rulesWith = (conditions) => [
  initially({ city: { Oslo: 0.6, "New York": 0.4 } }),
  on("u_u", ...["r({A})", "r({B})", "held"].map((value) => given(conditions, gathers(value)))),
];

test("reading what patterns find in an utterance, and caching by that, gives what reading all of it does", async () => {
  let held = 0;
  const property = fc.asyncProperty(tests, fc.array(nBest, { minLength: 6, maxLength: 6 }), async (parts, turns) => {
    const rules = rulesWith(parts.join(""));
    const searching = await run(rules);
    // Only the user's variable is searched, so under this setting `u_u` is read whole.
    const whole = await run([settings({ user: "other" }), ...rules]);
    for (const u_u of turns) {
      for (const dialogue of [searching, whole]) await dialogue.send({ set: { u_u, all: null } });
      expect(marginal(searching, "all")).toEqual(marginal(whole, "all"));
      held += searching.marginal("all").length;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(held).toBeGreaterThan(300);
});
