import { describe, expect, test } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import {
  always,
  bound,
  computed,
  condition,
  domain,
  earns,
  effect,
  gathers,
  given,
  holds,
  initially,
  is,
  joint,
  marginal,
  not,
  on,
  or,
  outcome,
  parameter,
  rule,
  run,
  set,
  sets,
  tag,
  utilities,
  when,
} from "./support.ts";

describe("a slot in a tested name", () => {
  const state = { "shape(a)": "box", "shape(b)": "ball", "colour(b)": "red", "colour(c)": "red" };

  test("ranges over the state's names, each slot on its own", async () => {
    const tests = is("shape({O})", "!=", "None") + is("colour({P})", "=", "red");
    expect(await bound("{O}{P}", tests, state)).toBe("[ab, ac, bb, bc]");
    expect(await bound("{O}", is("shape({O})", "!=", "ball") + is("colour({O})", "=", "red"), state)).toBe("[c]");
  });

  test("gives independent instances, even where they do the same", async () => {
    expect(await outcome("x", given(is("colour({O})", "=", "red"), sets("x", "a", 0.5)), state)).toEqual({ a: 0.75 });
  });

  test("stays unbound if no name matches", async () => {
    const cases = rule(when(condition(is("size({O})", "!=", "big")), sets("x", "a")), when(sets("x", "b")));
    expect(await outcome("x", cases, state)).toEqual({ b: 1 });
  });

  test("is only filled in where it is set", async () => {
    expect(await outcome("shape(a)", always(sets("shape({O})", "cone")), state)).toEqual({ box: 1 });
  });

  test("follows names that come and go", async () => {
    const turns = [{ set: { "p(a)": 1 } }, "go", { set: { "p(a)": null, "p(b)": 1 } }, "go"];
    expect(marginal(await run(on("u_u", given(is("p({O})", "!=", "2"), gathers("{O}"))), turns), "all")).toEqual({
      "[b]": 1,
    });
  });
});

describe("bindings", () => {
  const state = { s: "[a,b,c]", t: "[b,c,d]", x: "f(a)" };
  const [inS, inT] = [is("s", "contains", "{X}"), is("t", "contains", "{X}")];

  test("are narrowed by a conjunction and united by a disjunction", async () => {
    expect(await bound("{X}", inS + inT, state)).toBe("[b, c]");
    expect(await bound("{X}", or(inS, inT), state)).toBe("[a, b, c, d]");
  });

  test("are not discarded by a negation, which may come first", async () => {
    expect(await bound("{X}", is("t", "!contains", "{X}") + inS, state)).toBe("[a]");
    const cases = rule(when(condition(inS, not(inT)), gathers("in({X})")), when(gathers("out({X})")));
    expect(await outcome("all", cases, state)).toEqual({ "[in(a), out(b), out(c)]": 1 });
  });

  test.each([is("x", "!=", "f({X})"), not(is("x", "=", "f({X})"))])("are offered by %s", async (negation) => {
    const cases = rule(when(condition(negation), sets("y", "other")), when(sets("y", "{X}")));
    expect(await outcome("y", cases, state)).toEqual({ a: 1 });
  });

  test("are discarded by a test of a variable that is absent, though a slot has its name", async () => {
    const tests = is("x", "=", "f({X})") + is("w", "=", "a") + is("s", "=", "{w}");
    expect(await outcome("y", rule(when(condition(tests), sets("y", "first")), when(sets("y", "{X}"))), state)).toEqual(
      {},
    );
  });

  test("that are part of another are dropped, so a default case does not fire beside a match", async () => {
    expect(
      await outcome("y", rule(when(condition(is("x", "=", "f({X})")), sets("y", "{X}")), when(sets("y", "z"))), state),
    ).toEqual({ a: 1 });
  });

  test("come from every case, and each takes the first case that holds", async () => {
    const cases = rule(when(condition(inS), gathers("s({X})")), when(condition(inT), gathers("t({X})")));
    expect(await outcome("all", cases, state)).toEqual({ "[s(a), s(b), s(c), t(d)]": 1 });
  });

  test("of a later case can satisfy an earlier one whose own search took too much", async () => {
    const first = when(condition(is("u", "contains", "go {X}"), is("X", "in", "[a,b]")), sets("y", "first"));
    const second = when(condition(is("x", "=", "f({X})")), sets("y", "second"));
    expect(await outcome("y", rule(first, second), { ...state, u: "go a now" })).toEqual({ first: 1 });
  });

  test("of a candidate can satisfy a search that took too much", async () => {
    const rules = [
      always(earns(1, "a_m", "Go(left)")),
      given(is("u_u", "contains", "go {X}"), earns(2, "a_m", "Go({X})")),
    ];
    expect(utilities(await run(on("u_u", ...rules), ["go left now"]))).toEqual({
      None: 0,
      "Go(left)": 3,
      "Go(left now)": 2,
    });
  });

  test("with identical output count once", async () => {
    expect(await outcome("y", given(inS, sets("y", "a", 0.5)), state)).toEqual({ a: 0.5 });
  });
});

test("a set with a slot that is unbound or None is left out, and updates nothing", async () => {
  const rules = always(effect(set("x", "f({Y})"), set("y", "{w}"), set("z", "new")));
  const dialogue = await run([initially({ x: "old", y: "old" }), on("u_u", rules)], ["go"]);
  expect(joint(dialogue, "x", "y", "z")).toEqual({ "old,old,new": 1 });
});

describe("a random slot", () => {
  test("is one whole number for each name and application, whatever the inputs", async () => {
    const rules = given(
      is("u_u", "=", "{X}"),
      effect(set("a", "{random}"), set("b", "{random}"), set("c", "{random2}")),
    );
    const dialogue = await run(on("u_u", rules), [{ user: { x: 0.5, y: 0.5 } }]);
    const [a, b, c] = dialogue.joint(["a", "b", "c"])[0].values;
    expect(marginal(dialogue, "a")).toEqual({ [b]: 1 });
    expect(a).toMatch(/^\d{1,5}$/);
    expect(c).not.toBe(a);
    await dialogue.send({ user: "x" });
    expect(dialogue.best("a")).not.toBe(a);
  });

  test("is fresh in a name too", async () => {
    const dialogue = await run(on("u_u", always(sets("thing_{random}", "a"))), ["one", "two", "three"]);
    expect(dialogue.names().filter((name) => name.startsWith("thing_"))).toHaveLength(3);
  });
});

test("name(…) is a call only if it is declared", async () => {
  const rules = on("u_u", always(effect(set("x", "twice({u_u})"), set("y", "thrice({u_u})"))));
  expect(joint(await run(rules, ["4"], { functions: { twice: (n) => 2 * n } }), "x", "y")).toEqual({
    "8,thrice(4)": 1,
  });
});

test("a host's function is called each time, unless it says that it is pure", async () => {
  let calls = 0;
  const turns = [{ set: { go: 1 } }, { set: { go: 1 } }];
  expect(
    (await run(on("go", always(sets("x", "next()"))), turns, { functions: { next: () => ++calls } })).best("x"),
  ).toBe("2");
});

test.each([
  ["{n}+1", "4"],
  ["({n}+1)*2^2", "16"],
  ["{n}/9", "0.3333"],
  ["-{n}^2", "-9"],
  ["sqrt({n}+1)", "2"],
  ["{n} + 1", "3 + 1"],
  ["1+2", "1+2"],
  ["sqrt({n})", "sqrt(3)"],
  ["{n}+x", "3+x"],
  ["{s}+{t}", "[a, b, go]"],
  ["{s}-{a}", "[b]"],
  ["{s}-{s}", "[]"],
  ["{t}+{a}", "go a"],
  ["{t}-{a}", "go-a"],
  ["{t}*2", "go*2"],
  ["{absent}+1", undefined],
  ["[{a},{s},c]", "[a, b, c]"],
  ["go (now)? *", "go (now)? *"],
])("the set value %s gives %s", async (value, expected) => {
  expect(await computed(value, { n: 3, s: "[a,b]", t: "go", a: "a" })).toBe(expected);
});

test.each([
  ["{n}/10", 0.3],
  ["n / 10", 0.3],
  ["{X}/100", 0.07],
  ["v[1]", 0.75],
  ["-2^2+4.5", 0.5],
  ["exp(log(0.2)) + abs(-0.1) * floor(2.5)", 0.4],
  ["log2(8) / cbrt(1000)", 0.3],
  ["0-{n}", undefined],
  ["{absent}", undefined],
])("the weight %s is %s", async (weight, expected) => {
  const rules = given(is("x", "=", "f({X})"), sets("y", "a", weight));
  expect((await outcome("y", rules, { n: 3, x: "f(7)", v: "[0.25,0.75]" })).a).toBe(expected);
});

test.each(["theta_(a_m=Ask)", "theta-1"])("a weight may be any declared name, such as %s", async (name) => {
  const theta = parameter(name, "dirichlet", { alpha: [3, 1] });
  expect(await outcome("y", always(sets("y", "a", `${name}[0]`)), {}, [theta])).toEqual({ a: 0.75 });
});

describe("what is cached changes nothing:", () => {
  test("another spelling of an equal value", async () => {
    const turns = ["oslo", "OSLO"].map((x) => ({ set: { x } }));
    expect(marginal(await run(on("x", always(sets("y", "to {x}"))), turns), "y")).toEqual({ "to OSLO": 1 });
  });

  test("another order of an equal set", async () => {
    const turns = ["[a,b]", "[b,a]"].map((x) => ({ set: { x } }));
    expect(marginal(await run(on("x", always(sets("y", "f({x})"))), turns), "y")).toEqual({ "f([b, a])": 1 });
  });

  test("decimals that do not print", async () => {
    const turns = [0.00001, 0.00002].map((x) => ({ set: { x } }));
    expect(marginal(await run(on("x", always(sets("y", "{x}*100000"))), turns), "y")).toEqual({ 2: 1 });
  });

  test("the day of another dialogue", async () => {
    const days = tag("function")({ name: "days" }, "probdial:daysUntil");
    const rules = [
      always(sets("x", "days(2027-03-09)")),
      given(is("p({O})", "=", "1"), sets("y", "a", "days({O})/10")),
    ];
    const loaded = await loadDomain(domain([days, initially({ "p(2027-03-09)": 1 }), on("p(*)", ...rules)]));
    const onDay = async (today) => joint(await loaded.start({ today }), "x", "y");
    expect(await onDay("2027-03-01")).toEqual({ "8,a": 0.8, "8,": 0.2 });
    expect(await onDay("2027-03-07")).toEqual({ "2,a": 0.2, "2,": 0.8 });
  });
});

test.each([
  ["=", "(none|nothing)", "None"],
  ["=", "3.0", "3"],
  ["=", "[b,a]", "[a,b]"],
  ["contains", "lamp(s)?", "two lamps"],
  ["contains", "(a)? big*", "the bigger one"],
  ["contains", "f(a)", "[b, f(a)]"],
  ["contains", "i'd", "I’d go"],
  ["contains", "去 北京", "我去 北京了"],
  ["contains", "?", "what?"],
])("a rule among many still fires on %s %j with %j", async (relation, value, x) => {
  const others = [..."uvwxyz"].map((word) => given(is("x", "=", word), sets("y", word)));
  expect(await holds(is("x", relation, value), { x })).toBe(true);
  expect(await outcome("y", others.join("") + given(is("x", relation, value), sets("y", "hit")), { x })).toEqual({
    hit: 1,
  });
});
