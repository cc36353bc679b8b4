import { describe, expect, test } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import {
  always,
  bound,
  computed,
  condition,
  domain,
  effect,
  given,
  holds,
  initially,
  is,
  joint,
  marginal,
  not,
  on,
  outcome,
  rule,
  run,
  set,
  sets,
  settings,
  tag,
  when,
} from "./support.ts";

const declared = (...names) => names.map((name) => tag("function")({ name }, `probdial:${name}`));
const letting = (name, value) => tag("let")({ var: name, value });
const collect = (name, value, ...tests) => tag("collect")({ var: name, value }, ...tests);

test("a slot may hold a slot", async () => {
  expect(await computed("{slot({S})}", { S: "origin", "slot(origin)": "Oslo" })).toBe("Oslo");
});

describe("an array", () => {
  const array = ['<array name="qud"/>'];
  const state = { "qud[0].q": "zero", "qud[1].q": "one", "qud[2].q": "two", "max-qud": 2, "qud.size": 2 };

  test.each([
    ["{qud[max-qud].q}", "two"],
    ["{qud[qud.size - 1].q}", "one"],
    ["{qud[{max-qud}-1].q}", "one"],
    ["{qud[absent+1].q}", "one"],
    ["{qud[max-qud+1].q}", undefined],
  ])("gives %s as %s", async (value, expected) => {
    expect(await computed(value, state, array)).toBe(expected);
  });

  test("is indexed in tests and sets, by each possible value", async () => {
    const push = given(is("qud[max-qud].q", "=", "{Q}"), sets("qud[qud.size+1].q", "{Q}"));
    expect(await outcome("qud[3].q", push, { ...state, "max-qud": { 1: 0.3, 2: 0.7 } }, array)).toEqual({
      one: 0.3,
      two: 0.7,
    });
  });

  test("ranges with a bare slot, and means nothing unless it is declared", async () => {
    expect(await bound("{I}", is("qud[{I}].q", "!=", "one"), state, array)).toBe("[0, 2]");
    expect(await computed("{qud[max-qud].q}", state)).toBeUndefined();
  });
});

test.each([
  ["substitute(f(x,g(x),xx),x,b)", "f(b,g(b),xx)"],
  ["substitute([f(x),x],x,b)", "[f(b), b]"],
  ["Assert(negate({q}))", "Assert(Neg(go)(ann,oslo))"],
  ["negate(negate({q}))", "Neg(go)(ann,oslo)"],
  ["arguments({q})", "[ann, oslo]"],
  ["argument({q},2)", "oslo"],
  ["Assert(argument({q},3))", undefined],
  ["arguments({absent})", "[]"],
  ["affirm(Neg(go)(ann))", "go(ann)"],
  ["termOf(and,[a,b])", "and(a,b)"],
  ["variablesOf(go(X1,f(X2),b))", "[X1, X2]"],
  ["newVariable(go(X1))", "X2"],
  ["firstOf([],[b,c])", "b"],
  ["lastOf([b,c])", "c"],
  ["memberAt([b,c],2)", "c"],
  ["sizeOf([b,c])", "2"],
  ["oneOrAll([b])", "b"],
  ["joined(a,[b,c])", "a b c"],
])("%s gives %s", async (value, expected) => {
  const names = [...value.matchAll(/\b(\w+)\(/g)].map(([, name]) => name);
  const functions = names.filter((name) => !["f", "g", "go", "Neg", "Assert"].includes(name));
  expect(await computed(value, { q: "go(ann,oslo)" }, declared(...functions))).toBe(expected);
});

test("a test may call a function once its arguments are bound", async () => {
  const tests = is("q", "=", "{Q}") + is("X", "in", "arguments({Q})");
  expect(await bound("{X}", tests, { q: "go(ann,oslo)" }, declared("arguments"))).toBe("[ann, oslo]");
});

test("fresh gives each use of a rule one individual for each key, whatever the inputs", async () => {
  const names = given(
    is("u_u", "=", "{X}"),
    effect(set("a", "fresh(C)"), set("b", "fresh(C)"), set("c", "fresh(C,k)")),
  );
  const dialogue = await run([...declared("fresh"), on("u_u", names)], ["x", { user: { x: 0.5, y: 0.5 } }]);
  expect(joint(dialogue, "a", "b", "c")).toEqual({ "C3,C3,C4": 1 });
});

test("let binds a value, and fails on None or an unbound slot", async () => {
  expect(await bound("{N}", letting("N", "{n}+1") + is("N", ">", "3"), { n: 3 })).toBe("[4]");
  expect(await holds(letting("N", "None"))).toBe(false);
  expect(await holds(letting("N", "f({Y})"))).toBe(false);
});

describe("collect", () => {
  const state = { s: "[f(a),f(b),g(c)]", x: "c", "fact(p)": "yes", "fact(q)": "no" };

  test("maps and filters, and gives [] for nothing", async () => {
    const tests = [is("s", "contains", "f({X})"), is("X", "!=", "b")];
    expect(await bound("h({C})", collect("C", "g({X})", ...tests), state)).toBe("[h([g(a)])]");
    expect(await bound("h({C})", collect("C", "{X}", is("s", "contains", "k({X})")), state)).toBe("[h([])]");
  });

  test("ranges over names inside itself", async () => {
    expect(await bound("h({C})", collect("C", "{P}", is("fact({P})", "!=", "None")), state)).toBe("[h([p, q])]");
  });

  test("keeps its slots to itself, also where the condition is checked again", async () => {
    const tests =
      collect("C", "{X}", is("s", "contains", "f({X})")) + is("x", "=", "{X}") + not(is("x", "=", "f({Y})"));
    expect(await bound("h({C},{X})", tests, state)).toBe("[h([a, b],c)]");
  });
});

test("keep leaves the old value where nothing is drawn, and a model passes it on to its rules", async () => {
  const maybe = when(sets("x", "new", 0.3));
  expect(await outcome("x", rule({ keep: true }, maybe), { x: "old" })).toEqual({ new: 0.3, old: 0.7 });
  const inModel = (rules) => outcome("x", "", { x: "old" }, [tag("model")({ trigger: "go", keep: true }, rules)]);
  expect(await inModel(rule(maybe))).toEqual({ new: 0.3, old: 0.7 });
  expect(await inModel(rule({ keep: false }, maybe))).toEqual({ new: 0.3 });
  expect(await inModel(always(sets("x", "None", 0.3)))).toEqual({ old: 0.7 });
});

describe("bindings as alternatives", () => {
  const among = (tests, attributes, ...effects) =>
    rule({ bindings: "alternatives" }, when(attributes, condition(tests), ...effects));

  test("draw one binding, so its sets apply together", async () => {
    const rules = among(is("X", "in", "[a,b]"), {}, effect(set("x", "{X}"), set("y", "{X}")));
    expect(joint(await run(on("u_u", rules), ["go"]), "x", "y")).toEqual({ "a,a": 0.5, "b,b": 0.5 });
  });

  test("include slots in names, and follow the case's weight", async () => {
    const rules = among(is("p({I})", "=", "yes"), { weight: "{I}" }, sets("x", "{I}", 0.8));
    expect(await outcome("x", rules, { "p(1)": "yes", "p(2)": "no", "p(3)": "yes" })).toEqual({ 1: 0.2, 3: 0.6 });
  });

  test("count once where they do the same, and not at all where they do nothing", async () => {
    const tests = is("s", "contains", "({Y}.{X}|{Y}!)");
    expect(await outcome("x", among(tests, {}, sets("x", "{X}")), { s: "[p.a,q.a,r.b,t!]" })).toEqual({
      a: 0.5,
      b: 0.5,
    });
  });
});

describe("weigh", () => {
  const weighs = (value, likelihood) => given(is("x", "=", value), effect(tag("weigh")({ likelihood })));
  const state = { x: { a: 0.5, b: 0.5 }, n: 2 };

  test("multiplies the states in which it is drawn", async () => {
    expect(await outcome("x", weighs("a", 0.5) + weighs("a", "1/{n}"), state)).toEqual({ a: 0.2, b: 0.8 });
  });

  test("is ignored if the round's likelihoods leave no state possible", async () => {
    expect(await outcome("x", weighs("a", 0) + weighs("b", 0), state)).toEqual(state.x);
  });
});

test("a summary shows many variables as one set, which rules cannot read", async () => {
  const parts = ['<summary name="facts" of="fact(*)"/>', initially({ "fact(p)": "p", "fact(q)": { q: 0.3 } })];
  const dialogue = await run([...parts, on("u_u", always(sets("copy", "{facts}")))], ["go"]);
  expect([marginal(dialogue, "facts"), marginal(dialogue, "copy")]).toEqual([{ "[p]": 0.7, "[p, q]": 0.3 }, {}]);
});

test("a library file is read once", async () => {
  const models = async (times) =>
    (await loadDomain(domain('<import href="probdial:context"/>'.repeat(times)))).definition.models.length;
  expect(await models(2)).toBe(await models(1));
});

test("hide leaves names out", async () => {
  const dialogue = await run([settings({ hide: "a, p(*)" }), initially({ a: 1, b: 1, "p(c)": 1 })]);
  expect([dialogue.names(), dialogue.names(true)]).toEqual([["b"], ["a", "b", "p(c)"]]);
});
