import { describe, expect, test } from "vitest";
import { readValue } from "../../src/base/read-value.ts";
import { always, bound, gathers, given, holds, initially, is, marginal, on, run, sets } from "./support.ts";

test.each([
  ["3.0", "number", "3"],
  ["-0.5", "number", "-0.5"],
  ["1e3", "number", "1000"],
  ["0.123456", "number", "0.1235"],
  ["TRUE", "boolean", "true"],
  ["nOnE", "none", "None"],
  ["[1, 2.5]", "array", "[1,2.5]"],
  ["[eat obj>fish]", "graph", "[eat obj>fish]"],
  ["[b,f(a,c), B]", "set", "[b, f(a,c)]"],
  ["[a,[b,[c]]]", "set", "[a, b, c]"],
  ["[¿sí?, l’été]", "set", "[¿sí?, l’été]"],
  ["[]", "set", "[]"],
  ["[a] [b]", "text", "[a] [b]"],
  ["Inform(Date,May,4)", "text", "Inform(Date,May,4)"],
])("%s is read as a %s that prints as %s", (written, kind, text) => {
  expect([readValue(written).kind, readValue(written).text]).toEqual([kind, text]);
});

test("text compares without regard to case and keeps its spelling, and sets have no order", async () => {
  expect(marginal(await run(initially({ x: { Oslo: 0.5, OSLO: 0.5 } })), "x")).toEqual({ Oslo: 1 });
  expect(await holds(is("x", "=", "[B,a]"), { x: "[a,b]" })).toBe(true);
  expect(await holds(is("x", "=", "{y}"), { x: "[a,b]", y: "[b,a]" })).toBe(true);
});

test("names are case-sensitive, and a variable that is not in the state is None, which a pattern can match", async () => {
  expect(await holds(is("X", "=", "None"), { x: "a" })).toBe(true);
  expect(await holds(is("y", "=", "(None|a)"))).toBe(true);
  expect(await holds(is("y", "=", "*"))).toBe(true);
});

describe("an utterance", () => {
  const echo = on("u_u", given(is("u_u", "=", "say {X}"), sets("x", "{X}")));

  test.each(["none", "true", "[a,b]", "[a b>c]", "1+2", "*", "(a|b)", "{x}"])(
    "stays text in a slot: %s",
    async (text) => {
      const dialogue = await run(
        [echo, on("x", given(is("x", "length", text.length), sets("y", "{x}")))],
        [`say ${text}`],
      );
      expect(marginal(dialogue, "y")).toEqual({ [text]: 1 });
    },
  );

  test("is a number if it is one", async () => {
    const dialogue = await run(on("u_u", given(is("u_u", ">", "9"), sets("x", "{u_u}+1"))), ["10.0"]);
    expect(marginal(dialogue, "x")).toEqual({ 11: 1 });
  });

  test("is not None for saying so, unlike the value of a set turn", async () => {
    expect((await run("", ["None"])).names()).toEqual(["u_u"]);
    expect((await run("", [{ set: { u_u: "None" } }])).names()).toEqual([]);
  });

  test("is never a pattern", async () => {
    const rules = on("u_u", given(is("x", "=", "go {u_u}"), gathers("{u_u}")), always(sets("x^p", "go {u_u}")));
    const dialogue = await run([initially({ x: "go left" }), rules], ["*"]);
    expect(marginal(dialogue, "all")).toEqual({});
    expect((await dialogue.send({ set: { x: "go left" } })).warnings).toMatchObject([
      { code: "impossible-prediction" },
    ]);
  });
});

describe("a graph pattern", () => {
  const x = "[take|pos:VB|tense:past subj>Ann obj>[box amod>red amod>big on>[table amod>low]]]";

  test.each([
    ["=", "[take subj>{X}]", "[Ann]"],
    ["=", "[{X}|pos:vb]", "[take]"],
    ["=", "[take|tense:{X}]", "[past]"],
    ["=", "[take {X}>Ann]", "[subj]"],
    ["=", "[take obj>{X}]", "[box]"],
    ["=", "[take obj>[box amod>{X}]]", "[red, big]"],
    ["=", "[take +>[{X} amod>low]]", "[table]"],
    ["=", "[{X} amod>red]", undefined],
    ["=", "[take|pos:NN subj>{X}]", undefined],
    ["contains", "[{X} amod>*]", "[box, table]"],
  ])("%s %s binds %s", async (relation, pattern, expected) => {
    expect(await bound("{X}", is("x", relation, pattern), { x })).toBe(expected);
  });

  test("holds again once its slots are bound", async () => {
    const tests = is("x", "contains", "[box amod>{X}]") + is("y", "!=", "f({Y})") + is("Y", "=", "a");
    expect(await holds(tests, { x, y: "f(a)" })).toBe(false);
    expect(await bound("{X}", is("y", "!=", "{X}") + is("x", "contains", "[box amod>{X}]"), { x })).toBe("[red, big]");
  });
});
