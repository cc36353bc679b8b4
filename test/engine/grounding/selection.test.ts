import fc from "fast-check";
import { expect, test } from "vitest";
import { condition, effect, is, rule, run, tag } from "../../language/support.ts";

const TERMS = ["f(a)", "F(b)", "f(a,b)", "fg(a)", "g(f(a))", "f", "a", "1", "Neg(f)(a)", "f()", "g([a, b])"];
const PATTERNS = [
  ...["f({A})", "f(a)", "f(*)", "f(...)", "f", "(f|g)({A})", "(a|f({A}))", "{A}", "{A}(a)", "{A}({B})", "{B}"],
  ...["Neg({A})(...)", "*", "None", "[]", "1", "*(a)", "g([b, a])", "[a, f]"],
];

const value = fc.oneof(
  fc.constantFrom(...TERMS),
  fc.shuffledSubarray(TERMS, { maxLength: 4 }).map((members) => `[${members}]`),
  // Long enough to be indexed.
  fc.shuffledSubarray(TERMS).map((members) => `[${members},${[..."abcdefghijklmnopq"].map((each) => `h(${each})`)}]`),
);
const belief = fc
  .uniqueArray(value, { minLength: 1, maxLength: 3 })
  .map((values) => Object.fromEntries(values.map((each) => [each, values.length === 1 ? 1 : 0.3])));
const aTest = fc.tuple(
  fc.constantFrom("x", "y"),
  fc.constantFrom("=", "contains", "contains", "!=", "!contains"),
  fc.constantFrom(...PATTERNS),
);

/** With `throughLocals`, the tests look at locals that hold the whole values. */
function model(tests, throughLocals) {
  const optional = tag("optional");
  const reads = throughLocals ? optional(is("x", "=", "{X}")) + optional(is("y", "=", "{Y}")) : "";
  const unbound = optional(is("absent", "=", "f({A},{B})"));
  const own = tests.map(([name, ...rest]) => is(throughLocals ? name.toUpperCase() : name, ...rest)).join("");
  const adds = tag("add")({ var: throughLocals ? "whole" : "part", value: "r([{A}],[{B}])" });
  return tag("model")({ trigger: "x", match: "terms" }, rule(condition(reads, unbound, own), effect(adds)));
}

test("reading parts of values, and caching by them, gives what reading the whole values does", async () => {
  let held = 0;
  const turns = fc.array(fc.record({ x: belief, y: belief }), { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(fc.array(aTest, { minLength: 1, maxLength: 3 }), turns, async (tests, states) => {
    const dialogue = await run([model(tests, false), model(tests, true)]);
    for (const set of states) {
      await dialogue.send({ set: { ...set, part: null, whole: null } });
      for (const { values } of dialogue.joint(["part", "whole"])) expect(values[0]).toBe(values[1]);
      held += dialogue.marginal("part").length;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(held).toBeGreaterThan(100);
});
