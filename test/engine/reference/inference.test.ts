import { describe, expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { compare } from "./compare.ts";
import { toXml } from "./xml.ts";

const is = (name, value, relation) => ({ kind: "if", var: name, value, relation });
const sets = (name, value, prob = 1, more = {}) => ({ prob, sets: [{ var: name, value, ...more }] });
const rule = (tests, ...effects) => ({ cases: [{ tests, effects }] });
const model = (trigger, ...rules) => ({ triggers: [trigger], rules });

const FIXTURES = {
  "a noisy chain": {
    domain: {
      models: [
        model("u_u", rule([is("u_u", "go {X}")], sets("x", "{X}", 0.8), sets("x", "c", 0.1))),
        model("x", rule([is("x", "{X}")], sets("y", "f({X})", 0.7)), { ...rule([], sets("y", "{y}")), priority: 2 }),
      ],
    },
    turns: [{ u_u: { "go a": 0.6, "go b": 0.3 } }, { u_u: { "go b": 0.5, stop: 0.5 } }],
  },
  "a common cause": {
    domain: {
      models: [
        model("w", rule([is("w", "{X}")], sets("x", "{X}", 0.8)), rule([is("w", "{X}")], sets("y", "{X}", 0.7))),
        model("u_u", rule([is("x", "{y}")], sets("same", "a"))),
      ],
    },
    turns: [{ w: { a: 0.5, b: 0.5 } }, { u_u: "go" }],
  },
  "a hidden goal behind predictions": {
    domain: {
      initial: { goal: { a: 0.5, b: 0.3, c: 0.2 }, ask: { a: 1 } },
      models: [model("ask", rule([], sets("u_u^p", "{goal}", 0.7), sets("u_u^p", "a", 0.2)))],
    },
    turns: [{ u_u: { a: 0.4, b: 0.6 } }, { ask: "a" }, { u_u: { b: 0.3, c: 0.2, a: 0.5 } }],
  },
  "a set of uncertain objects": {
    domain: {
      initial: { "p(a)": { red: 0.6 }, "p(b)": { red: 0.3, blue: 0.7 }, "p(c)": { red: 0.5, blue: 0.5 } },
      models: [model("u_u", rule([is("p({O})", "{u_u}")], sets("s", "{O}", 1, { exclusive: false })))],
    },
    turns: [{ u_u: { red: 0.7, blue: 0.3 } }],
  },
  "a decision that looks ahead": {
    domain: {
      settings: { horizon: 2, discount: 0.9 },
      initial: { goal: { a: 0.6, b: 0.4 } },
      models: [
        model(
          "u_u",
          rule([], { util: 2, sets: [{ var: "a_m", value: "do({goal})" }] }),
          rule(
            [],
            { util: -1, sets: [{ var: "a_m", value: "do(*)" }] },
            { util: -0.1, sets: [{ var: "a_m", value: "ask" }] },
          ),
        ),
        model("a_m", rule([is("a_m", "ask")], sets("u_u^p", "{goal}", 0.8), sets("u_u^p", "b", 0.2))),
      ],
    },
    turns: [{ u_u: "hello" }, { u_u: { a: 0.5, b: 0.5 } }],
  },
};

describe.each([
  ["exact", 1e-9],
  ["auto", 1e-9],
  ["sampling", 0.03],
])("%s inference", (inference, tolerance) => {
  test.each(Object.keys(FIXTURES))("agrees with the enumerator on %s", async (name) => {
    const results = await compare(FIXTURES[name], { inference, tolerance });
    expect(results.some(({ approximate }) => approximate)).toBe(inference === "sampling");
  });
});

describe("a set of 16 uncertain objects", () => {
  const objects = Array.from({ length: 16 }, (_, i) => `o${i}`);
  const xml = toXml({
    initial: Object.fromEntries(objects.map((object) => [`p(${object})`, { red: 0.5 }])),
    models: [
      model("u_u", rule([is("p({O})", "red")], sets("s", "{O}", 1, { exclusive: false }))),
      model("s", rule([is("s", "8", "length")], sets("half", "yes"))),
    ],
  });

  test("is sampled by auto, close to the binomial answer, and the same for the same seed", async () => {
    const domain = await loadDomain(xml);
    const answers = [];
    for (const seed of [1, 1, 2]) {
      const dialogue = await domain.start({ seed });
      expect((await dialogue.send({ user: "go" })).approximate).toBe(true);
      answers.push(dialogue.marginal("half")[0].probability);
    }
    expect(Math.abs(answers[0] - 12870 / 65536)).toBeLessThan(0.03);
    expect(answers[1]).toBe(answers[0]);
    expect(answers[2]).not.toBe(answers[0]);
  });
});
