import { expect, test } from "vitest";
import { always, effect, given, is, joint, on, outcome, rule, run, set, sets, when } from "./support.ts";

test("bindings and rules draw independently, and the sets of one effect apply together", async () => {
  const each = given(is("X", "in", "[a,b]"), effect({ prob: 0.5 }, set("{X}", "1"), set("c", "1")));
  const dialogue = await run(on("u_u", each), ["go"]);
  expect(joint(dialogue, "a", "b", "c")).toEqual({ "1,1,1": 0.25, "1,,1": 0.25, ",1,1": 0.25, ",,": 0.25 });
  expect(await outcome("x", always(sets("x", "a", 0.5)).repeat(2))).toEqual({ a: 0.75 });
});

test("computed probabilities are scaled down to 1", async () => {
  expect(await outcome("x", always(sets("x", "a", "{n}"), sets("x", "b", "1")), { n: 3 })).toEqual({
    a: 0.75,
    b: 0.25,
  });
});

test("an effect updates its variable unless it has no chance at all", async () => {
  expect(await outcome("x", always(sets("x", "a", 0)), { x: "old" })).toEqual({ old: 1 });
  expect(await outcome("x", always(sets("x", "a", 0.002)), { x: "old" })).toEqual({ a: 0.002 });
});

test("a variable is updated if any possible input sets it, and is None where nothing is drawn", async () => {
  const rules = given(is("y", "=", "a"), sets("x", "new"));
  expect(await outcome("x", rules, { x: "old", y: { a: 0.3, b: 0.7 } })).toEqual({ new: 0.3 });
  expect(await outcome("x", rules, { x: "old", y: "b" })).toEqual({ old: 1 });
  const fallback = rule({ priority: 2 }, when(sets("x", "{x}")));
  expect(await outcome("x", rules + fallback, { x: "old", y: { a: 0.3, b: 0.7 } })).toEqual({ new: 0.3, old: 0.7 });
});

test("inputs that cannot occur together update nothing", async () => {
  const copy = on("y", always(sets("z", "{y}")));
  const rules = given(is("y", "=", "a") + is("z", "=", "b"), sets("x", "new"));
  expect(await outcome("x", rules, { x: "old", y: { a: 0.5, b: 0.5 } }, [copy])).toEqual({ old: 1 });
});

// Each word is one rule: "!" negates, "+" is not exclusive, and "@2" is a priority.
test.each([
  ["a b", { a: 0.5, b: 0.5 }],
  ["a a b b b", { a: 0.4, b: 0.6 }],
  ["a@2 b", { b: 1 }],
  ["a@2 None", {}],
  ["a@2 !b", {}],
  ["a None", { a: 1 }],
  ["a b !a@3", { b: 1 }],
  ["[a,b] !a", { "[b]": 1 }],
  ["+a +b +a", { "[a, b]": 1 }],
  ["+a +b !b", { "[a]": 1 }],
  ["+a +b@2", { "[a]": 1 }],
  ["+a +[b,c] []", { "[a, b, c]": 1 }],
  ["+a None", { "[a]": 1 }],
  ["+a +b c@2", { a: 0.5, b: 0.5 }],
  ["+a !a", {}],
])("the sets %s give %j", async (written, expected) => {
  const rules = written.split(" ").map((word) => {
    const [, sign, value, priority = 1] = /^([!+]?)([^@]+)(?:@(\d))?$/.exec(word);
    return rule(
      { priority },
      when(effect(set("x", value, { relation: sign === "!" ? "!=" : "=", exclusive: sign !== "+" }))),
    );
  });
  expect(await outcome("x", rules.join(""), { x: "old" })).toEqual(expected);
});
