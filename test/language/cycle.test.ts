import { describe, expect, test } from "vitest";
import { textValue } from "../../src/base/value.ts";
import {
  always,
  earns,
  effect,
  given,
  initially,
  is,
  joint,
  marginal,
  on,
  rule,
  run,
  set,
  sets,
  settings,
  tag,
  when,
} from "./support.ts";

const copies = (from, to, prob) => on(from, always(sets(to, `{${from}}`, prob)));
const afterSetting = async (x, parts = "") => marginal(await run(parts, [{ set: { x } }]), "x");
const many = (count, share, prefix) => Object.fromEntries(Array.from({ length: count }, (_, i) => [prefix + i, share]));

test("the initial state triggers models, and the likeliest value of the system variable is said", async () => {
  const dialogue = await run([initially({ x: { hello: 0.6, hi: 0.4 } }), copies("x", "u_m")]);
  expect(dialogue.last.said).toEqual(["hello"]);
  expect((await dialogue.send({ set: { x: { hi: 0.4 } } })).said).toEqual([]);
  expect((await dialogue.send({ user: "unrelated" })).said).toEqual([]);
});

test("a turn's missing mass goes to None, and a sum above 1 is scaled down", async () => {
  expect(await afterSetting({ a: 0.3 })).toEqual({ a: 0.3 });
  expect(await afterSetting({ a: 3, b: 1 })).toEqual({ a: 0.75, b: 0.25 });
});

test("all models of a round read the state as it stood", async () => {
  const swap = [on("u_u", always(sets("x", "{y}"))), on("u_u", always(sets("y", "{x}")))];
  expect(joint(await run([initially({ x: "a", y: "b" }), ...swap], ["go"]), "x", "y")).toEqual({ "b,a": 1 });
});

test("a variable that is surely None is dropped, and still triggers", async () => {
  expect((await run(on("x", always(sets("y", "seen"))), [{ set: { x: null } }])).names()).toEqual(["y"]);
  expect(await afterSetting({ a: 0.0001 })).toEqual({ a: 0.0001 });
});

test.each(["x^t", "x^o"])("%s lives for one round", async (name) => {
  const late = on("y", given(is(name, "=", "None"), sets("gone", "yes")));
  const dialogue = await run([copies(name, "y"), late], [{ set: { [name]: "a" } }]);
  expect(joint(dialogue, name, "y", "gone")).toEqual({ ",a,yes": 1 });
  expect((await run("", [{ set: { [name]: "a" } }])).names()).toEqual([]);
});

describe("unlikely values", () => {
  const hears = (goal, other) => given(is("goal", "=", goal), sets("u_u^p", goal, 0.9), sets("u_u^p", other, 0.1));
  const asking = on("ask", hears("a", "b"), hears("b", "a"));
  const answers = (count, user) => Array.from({ length: count }, () => [{ set: { ask: 1 } }, { user }]).flat();

  test("stay, however many there are", async () => {
    expect(await afterSetting({ a: 0.796, b: 0.199, c: 0.005 })).toEqual({ a: 0.796, b: 0.199, c: 0.005 });
    expect(Object.keys(await afterSetting(many(2000, 0.0005, "a")))).toHaveLength(2000);
  });

  test.each([3, 20, 150])("come back after %i answers against them", async (count) => {
    const turns = [...answers(count, "a"), ...answers(count + 1, "b")];
    const dialogue = await run([initially({ goal: { a: 0.5, b: 0.5 } }), asking], turns);
    expect([marginal(dialogue, "goal"), dialogue.last.approximate]).toEqual([{ a: 0.1, b: 0.9 }, false]);
  });

  test("recover from a small prior", async () => {
    const dialogue = await run([initially({ goal: { a: 0.995, b: 0.005 } }), asking], answers(4, "b"));
    expect(marginal(dialogue, "goal").b).toBeCloseTo((0.005 * 9 ** 4) / (0.995 + 0.005 * 9 ** 4), 4);
  });

  test("add up over the turns", async () => {
    const drifts = given(is("mood", "=", "calm"), sets("mood", "calm", 0.995), sets("mood", "cross", 0.005));
    const rules = on("u_u", drifts, given(is("mood", "=", "cross"), sets("mood", "cross")));
    const dialogue = await run([initially({ mood: "calm" }), rules], new Array(200).fill("x"));
    expect(marginal(dialogue, "mood").cross).toBeCloseTo(1 - 0.995 ** 200, 4);
  });
});

describe("a blocking model", () => {
  const blocking = (rules) => tag("model")({ trigger: "u_u", blocking: true }, rules);
  const helps = given(is("u_u", "=", "help"), sets("x", "a"));
  const reaches = async (models, user) =>
    "yes" in marginal(await run([...models, on("u_u", always(sets("last", "yes")))], [{ user }]), "last");

  test("ends the round's models if an update or a decision is pending", async () => {
    expect(await reaches([blocking(helps)], { help: 0.1, other: 0.9 })).toBe(false);
    expect(await reaches([blocking(always(earns(-1, "a_m", "A")))], "other")).toBe(false);
    expect(await reaches([copies("u_u", "y"), blocking(helps)], "other")).toBe(false);
  });

  test("lets all later models run otherwise", async () => {
    expect(await reaches([blocking(helps), copies("u_u", "y")], "other")).toBe(true);
  });
});

test("a module's variable depends on the inputs that it names", async () => {
  const shout = {
    name: "shout",
    triggers: ["u_u"],
    update: (context) => context.setGiven("y", ["u_u"], ([heard]) => [[textValue(`${heard.text}!`), 0.5]]),
  };
  const dialogue = await run(copies("y", "z"), [{ user: { a: 0.6, b: 0.4 } }], { modules: [shout] });
  expect(joint(dialogue, "u_u", "z")).toEqual({ "a,a!": 0.3, "a,": 0.3, "b,b!": 0.2, "b,": 0.2 });
});

test("an eleventh update ends the turn, with a warning that names the rules in the loop", async () => {
  const counts = on(
    "n",
    rule({ id: "up" }, when(sets("m", "{n}+1"))),
    rule({ id: "aside" }, when(effect({ prob: 0 }, set("n", 0)))),
  );
  const dialogue = await run([counts, on("m", rule({ id: "back" }, when(sets("n", "{m}"))))], [{ set: { n: 1 } }]);
  expect(dialogue.best("n")).toBe("10");
  expect(dialogue.last.warnings).toMatchObject([
    { code: "update-loop", message: expect.stringMatching(/through rule "(up|back)", rule "(up|back)"\.$/) },
  ]);
});

describe("dependence", () => {
  const spread = on("u_u", always(effect(set("x", "{u_u}"))), always(effect(set("y", "{u_u}"))));

  test("outlives the common cause", async () => {
    const dialogue = await run(spread.replace('"u_u"', '"go"'), [
      { user: { a: 0.5, b: 0.5 }, set: { go: 1 } },
      "other",
    ]);
    expect(joint(dialogue, "x", "y")).toEqual({ "a,a": 0.5, "b,b": 0.5 });
    expect(dialogue.last.approximate).toBe(false);
  });

  test("is forgotten beyond the budget, where marginals stay, and a turn that needs it says so", async () => {
    const names = [..."abcdefgh"];
    const noisy = names.map(
      (name) => always(sets(name, "{u_u}", 0.5)) + rule({ priority: 2 }, when(sets(name, `{${name}}`))),
    );
    const parts = [on("u_u", ...noisy), on("ask", given(is("a", "=", "{h}"), sets("same", "yes")))];
    const turns = Array.from({ length: 12 }, (_, i) => ({ user: { [`v${i % 2}`]: 0.6, v2: 0.4 } }));
    const [small, large] = [
      await run([settings({ budget: 4 }), ...parts], turns),
      await run([settings({ budget: 100_000 }), ...parts], turns),
    ];
    for (const name of names) expect(marginal(small, name)).toEqual(marginal(large, name));
    expect((await small.send({ set: { ask: 1 } })).approximate).toBe(true);
    expect((await large.send({ set: { ask: 1 } })).approximate).toBe(false);
  });
});

describe("a prediction", () => {
  const observed = (predicted, x) => run(initially({ "x^p": predicted }), [{ set: { x } }]);

  test.each([
    ["equal values", { a: 0.8, b: 0.2 }, { a: 0.5, b: 0.5 }, { a: 0.8, b: 0.2 }],
    ["None predicted", { a: 0.5 }, { a: 0.5, b: 0.5 }, { a: 0.9808, b: 0.0192 }],
    ["None observed", "a", { a: 0.5 }, { a: 0.9804 }],
    ["a pattern", "Go(*)", { "Go(left)": 0.2, Stop: 0.8 }, { "Go(left)": 1 }],
    ["sets", "[a,b]", { "[a]": 0.5, "[a,b,c]": 0.5 }, { "[a]": 0.3333, "[a, b, c]": 0.6667 }],
  ])("weighs %s, and is used up", async (_, predicted, x, expected) => {
    const dialogue = await observed(predicted, x);
    expect(marginal(dialogue, "x")).toEqual(expected);
    expect(dialogue.names()).toEqual(["x"]);
  });

  test("that cannot agree is ignored with a warning, and used up", async () => {
    const dialogue = await observed("a", "b");
    expect([dialogue.names(), marginal(dialogue, "x")]).toEqual([["x"], { b: 1 }]);
    expect(dialogue.last.warnings).toMatchObject([{ code: "impossible-prediction" }]);
  });

  test("conditions the whole state", async () => {
    const parts = [initially({ goal: { a: 0.5, b: 0.5 } }), copies("goal", "x^p"), copies("goal", "other")];
    expect(marginal(await run(parts, [{ set: { x: { a: 0.9, b: 0.1 } } }]), "other")).toEqual({ a: 0.9, b: 0.1 });
  });

  test("that is set in the same round is kept for next time", async () => {
    const dialogue = await run(initially({ "x^p": "a" }), [{ set: { x: { a: 0.5, b: 0.5 }, "x^p": "b" } }]);
    expect(joint(dialogue, "x", "x^p")).toEqual({ "a,b": 1 });
  });

  test("that rests on many uncertain causes still teaches them, from samples", async () => {
    const objects = Object.fromEntries(Array.from({ length: 16 }, (_, i) => [`p(o${i})`, { red: 0.5, blue: 0.5 }]));
    const predicts = given(is("p({O})", "=", "red"), effect(set("x^p", "{O}", { exclusive: false })));
    const dialogue = await run([initially(objects), on("u_u", predicts)], ["go", { set: { x: "[o0]" } }]);
    expect(dialogue.last.approximate).toBe(true);
    expect(marginal(dialogue, "p(o0)").red).toBeGreaterThan(0.98);
  });
});
