import { describe, expect, test } from "vitest";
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
  run,
  set,
  sets,
  settings,
  utilities,
} from "./support.ts";

const decide = (rules, state = {}, options = {}) => run([initially(state), on("u_u", ...rules)], ["go"], options);
const offers = always(earns(1, "a_m", "Move(left)"), earns(2, "a_m", "Move(right)"), earns(3, "a_m", "Stop"));

test("candidates are None and the filled, unnegated values without a star that some possible input gives", async () => {
  const rules = [
    given(is("x", "=", "{X}"), earns(10, "a_m", "Do({X})"), earns(1, "a_m", "Say({Y})"), earns(1, "a_m", "Go(*)")),
    always(earns(0, "a_m", "Wait", { relation: "!=" })),
    given(is("x", "=", "c"), earns(1, "a_m", "Never"), earns(1, "b_m", "Never")),
  ];
  const dialogue = await decide(rules, { x: { a: 0.7, b: 0.3 }, b_m: "old" });
  expect(utilities(dialogue)).toEqual({ None: 0, "Do(a)": 7, "Do(b)": 3 });
  expect(joint(dialogue, "a_m", "b_m")).toEqual({ "Do(a),old": 1 });
});

test.each([
  ["a pattern", earns(10, "a_m", "Move(*)"), [0, 11, 12, 3]],
  ["a negated value", earns(10, "a_m", "Stop", { relation: "!=" }), [10, 11, 12, 3]],
  ["a negated pattern", earns(10, "a_m", "Move(*)", { relation: "!=" }), [10, 1, 2, 13]],
  ["None", earns(10, "a_m", "None"), [10, 1, 2, 3]],
  ["a free slot", earns(10, "a_m", "Move({X})"), [0, 11, 12, 3]],
  ["two sets on one variable", effect({ util: 10 }, set("a_m", "Stop"), set("a_m", "Move(left)")), [0, 11, 2, 13]],
  ["no set", effect({ util: 10 }), [10, 11, 12, 13]],
])("an effect with %s adds to the choices that it fits", async (_, added, expected) => {
  const all = utilities(await decide([offers, always(added)]));
  expect([all.None, all["Move(left)"], all["Move(right)"], all.Stop]).toEqual(expected);
});

test("sets on different variables must all fit", async () => {
  const both = effect({ util: 5 }, set("a_m", "A"), set("b_m", "B"));
  expect(utilities(await decide([always(both, earns(-1, "a_m", "A"))]))).toEqual({
    "None,None": 0,
    "None,B": 0,
    "A,None": -1,
    "A,B": 4,
  });
});

test("many actions are chosen as well as if they were weighed together", async () => {
  const each = given(is("X", "in", "[a,b,c,d,e,f,g,h,i]"), earns(1, "do({X})", "yes"));
  const clash = always(effect({ util: -5 }, set("do(a)", "yes"), set("do(b)", "yes")), earns(0.5, "do(b)", "yes"));
  expect(joint(await decide([each, clash]), "do(a)", "do(b)", "do(i)")).toEqual({ ",yes,yes": 1 });
});

test("a candidate binds the slots of an effect, so a negated test weighs every wrong action", async () => {
  const rules = [
    given(is("i_u", "=", "Want({X})"), earns(2, "a_m", "Do({X})")),
    given(is("i_u", "!=", "Want({X})"), earns(-2, "a_m", "Do({X})")),
  ];
  const dialogue = await decide(rules, { i_u: { "Want(a)": 0.7, "Want(b)": 0.2 } });
  expect(utilities(dialogue)).toEqual({ None: 0, "Do(a)": 0.8, "Do(b)": -1.2 });
});

test("under 0.001 the action is None, and either way it overrides a probability rule", async () => {
  const chosen = async (util) =>
    marginal(await decide([always(sets("a_m", "Other")), always(earns(util, "a_m", "A"))]), "a_m");
  expect([await chosen(0.0009), await chosen(0.001)]).toEqual([{}, { A: 1 }]);
});

test("the seed breaks ties", async () => {
  const chosen = async (seed) =>
    (await decide([always(earns(1, "a_m", "A"), earns(1, "a_m", "B"))], {}, { seed })).best("a_m");
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const first = await Promise.all(seeds.map(chosen));
  expect(new Set(first)).toEqual(new Set(["A", "B"]));
  expect(await Promise.all(seeds.map(chosen))).toEqual(first);
});

test("the planner does nothing while the user has the floor", async () => {
  expect((await decide([offers], { floor: "user", a_m: "old" })).best("a_m")).toBe("old");
  expect((await decide([offers], { floor: "free" })).best("a_m")).toBe("Stop");
  expect(
    (await run([settings({ floor: "turn" }), initially({ turn: "user" }), on("u_u", offers)], ["go"])).best("a_m"),
  ).toBeUndefined();
});

describe("looking ahead", () => {
  const answers = (shares) => Object.entries(shares).map(([value, prob]) => sets("x^p", value, prob));
  const worth = async (horizon, reaction, ...more) => {
    const asks = on("u_u,x", always(earns(-1, "a_m", "Ask")));
    const pays = on("x", given(is("x", "=", "{X}"), earns(10, "a_m", "Do({X})")));
    const reacts = on("a_m", given(is("a_m", "=", "Ask"), ...reaction));
    return utilities(await run([settings({ horizon, discount: 0.5 }), asks, pays, reacts, ...more], ["go"])).Ask;
  };

  test("adds the discounted best choice after the three likeliest observations above 0.1", async () => {
    expect(await worth(1, answers({ a: 1 }))).toBe(-1);
    expect(await worth(2, answers({ a: 0.4, b: 0.25, c: 0.2, d: 0.15 }))).toBe(-1 + 0.5 * 8.5);
    expect(await worth(2, answers({ a: 0.9, b: 0.1 }))).toBe(-1 + 0.5 * 9);
  });

  test("adds nothing without a prediction, or if the observation triggers no utility rule", async () => {
    expect(await worth(2, [sets("y", "a")])).toBe(-1);
    expect(await worth(2, [sets("y^p", "a")])).toBe(-1);
  });

  test("feeds in only the predictions that no other depends on", async () => {
    expect(await worth(2, answers({ a: 0.5, b: 0.5 }), on("x^p", always(sets("y^p", "{x^p}"))))).toBe(-1);
    const chain = [on("x^p", always(sets("between", "{x^p}"))), on("between", always(sets("y^p", "{between}")))];
    expect(await worth(2, answers({ a: 0.5, b: 0.5 }), ...chain)).toBe(-1);
  });

  test("leaves the dialogue as it was", async () => {
    const parts = [
      on("u_u", always(earns(-1, "a_m", "Ask"))),
      on("a_m", given(is("a_m", "=", "Ask"), effect(set("u_m", "What?"), set("x^p", "a")))),
    ];
    const dialogue = await run([settings({ horizon: 3 }), ...parts], ["go"]);
    expect([dialogue.last.said, dialogue.names()]).toEqual([[], ["u_u"]]);
  });
});
