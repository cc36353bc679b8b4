import { expect, test } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import {
  always,
  condition,
  effect,
  given,
  initially,
  is,
  marginal,
  on,
  outcome,
  problemsOf,
  rule,
  run,
  set,
  sets,
  settings,
  tag,
  utilities,
  when,
} from "./support.ts";

const inRule = (...parts) => on("u_u", rule(when(...parts)));

test("an import is found from the importing file, else from the root, and may be any top-level element", async () => {
  const files = {
    "sub/a.xml": '<domain><import href="b.xml"/><import href="c.xml"/></domain>',
    "sub/b.xml": initially({ b: "near" }),
    "b.xml": initially({ b: "far" }),
    "c.xml": on("b", always(sets("c", "{b}"))),
  };
  const resolve = (href, from) => {
    const file = from.replace(/[^/]*$/, href);
    return files[file] && { file, text: files[file] };
  };
  expect(marginal(await run('<import href="sub/a.xml"/>', [], { resolve }), "c")).toEqual({ near: 1 });
});

test("blocks of variables add up, and a later variable replaces one of the same name", async () => {
  const dialogue = await run([initially({ x: "a", y: "a" }), initially({ y: "b" })]);
  expect([dialogue.best("x"), dialogue.best("y")]).toEqual(["a", "b"]);
});

test.each([
  ["a b", "b", true],
  ["a,b", "b", true],
  ["f(a,b), c", "f(a,b)", true],
  ["f(a,b)", "a", false],
  ["f(*)", "f(a)", true],
  ["f({X})", "f(a)", true],
  ["(a|b)_u", "b_u", true],
  ["a", "A", false],
])("the trigger %s and the variable %s: %s", async (trigger, name, fires) => {
  const dialogue = await run(on(trigger, always(sets("fired", "yes"))), [{ set: { [name]: 1 } }]);
  expect(dialogue.names().includes("fired")).toBe(fires);
});

test("settings have defaults, name the input and the output, and keep unknown names", async () => {
  const defaults = { user: "u_u", system: "u_m", horizon: 1, discount: 1, samples: 4000, floor: "floor" };
  expect((await loadDomain("<domain/>")).settings).toMatchObject({ ...defaults, budget: 512 });
  const named = settings({ user: "in", system: "out", colour: "red" });
  expect((await loadDomain(named)).settings.get("colour")).toBe("red");
  expect((await run([named, on("in", always(sets("out", "{in}!")))], ["hi"])).last.said).toEqual(["hi!"]);
});

test("a file's own settings prevail over those of its imports, wherever they stand", async () => {
  const resolve = (file) => ({ file, text: settings({ budget: 16, horizon: 2 }) });
  const parts = [settings({ budget: 100 }), '<import href="other.xml"/>'];
  for (const order of [parts, parts.toReversed()]) {
    const domain = await loadDomain(`<domain>${order.join("")}</domain>`, { resolve });
    expect(domain.settings).toMatchObject({ budget: 100, horizon: 2 });
  }
});

test("the library leaves its importer's budget and learning alone", async () => {
  const { settings } = await loadDomain('<import href="probdial:nsu"/>');
  expect(settings).toMatchObject({ budget: 512, learning: "online" });
  expect(settings.offline).toContain("theta_assert");
});

test("values are trimmed, a missing prob is 1, and missing mass goes to None", async () => {
  const state = '<initialstate><variable id="x"><value>\n a </value></variable></initialstate>';
  const dialogue = await run([state, initially({ y: { a: 0.25 } })]);
  expect(dialogue.joint(["x", "y"])).toEqual([
    { values: ["a", null], probability: 0.75 },
    { values: ["a", "a"], probability: 0.25 },
  ]);
});

test("a util anywhere makes a utility rule, in which a missing weight is 1", async () => {
  const dialogue = await run(inRule(effect(set("a_m", "A")), effect({ util: 3 }, set("a_m", "B"))), ["hi"]);
  expect(utilities(dialogue)).toEqual({ None: 0, A: 1, B: 3 });
});

test.each([
  [undefined, false],
  ["and", false],
  ["or", true],
  ["not", true],
  ["neg", true],
])("the operator %s over a true and a false test gives %s", async (operator, expected) => {
  const tests = condition(operator ? { operator } : {}, is("x", "=", "a"), is("x", "=", "b"));
  expect("yes" in (await outcome("y", rule(when(tests, sets("y", "yes"))), { x: "a" }))).toBe(expected);
});

test("var2 is short for a slot", async () => {
  const copy = given('<if var="x" var2="y"/>', effect('<set var="z" var2="y"/>'));
  expect(await outcome("z", copy, { x: { a: 0.3, b: 0.7 }, y: "a" })).toEqual({ a: 0.3 });
});

test.each(['<clear var="x"/>', '<set var="x"/>'])("%s sets None", async (clear) => {
  expect(await outcome("x", always(effect(clear)), { x: "a" })).toEqual({});
});

test("white space in a set value becomes one space", async () => {
  expect(await outcome("x", always(effect('<set var="x" value=" a \n\t b "/>')))).toEqual({ "a b": 1 });
});

test.each([
  ["an unknown attribute", tag("model")({ trigger: "u_u", colour: "red" }, always(sets("x", "a")))],
  ["an unknown child", inRule("<note/>", sets("x", "a"))],
  ["stray text", inRule(effect(set("x", "a"), "oops"))],
  ["a misspelt set", inRule(effect('<ste var="x" value="a"/>'))],
  ["an empty model", on("u_u") + inRule(sets("x", "a"))],
  ["an empty case", on("u_u", rule(when(sets("x", "a")), when()))],
  ["an empty effect", inRule(sets("x", "a"), effect({ prob: 0 }))],
  ["a repeated id", on("u_u", rule({ id: "r" }, when(sets("x", "a"))), rule({ id: "r" }, when(sets("y", "a"))))],
  ["a Java module", settings({ modules: "org.example.Speech" }) + inRule(sets("x", "a"))],
  ["a Java function", `<function name="f">org.example.F</function>${inRule(sets("x", "a"))}`],
])("%s gets a warning with its place, and the domain runs", async (_, xml) => {
  expect(await problemsOf(xml)).toMatchObject([{ severity: "warning", span: { line: 1, column: expect.any(Number) } }]);
  expect(marginal(await run(xml, ["hi"]), "x")).toEqual({ a: 1 });
});

test.each([
  ["excess-probability", initially({ x: { a: 0.6, b: 0.42 } })],
  ["excess-probability", inRule(sets("x", "a", 0.6), sets("x", "b", 0.43))],
  ["second-condition", inRule(condition(), condition(), sets("x", "a"))],
  ["unknown-relation", inRule(condition(is("x", "like", "a")), sets("x", "a"))],
])("%s is an error", async (code, xml) => {
  expect(await problemsOf(xml)).toMatchObject([{ severity: "error", code }]);
});

test("sums just over 1 are scaled down", async () => {
  expect(marginal(await run(initially({ x: { a: 0.504, b: 0.504 } })), "x")).toEqual({ a: 0.5, b: 0.5 });
  expect(await outcome("x", always(sets("x", "a", 0.509), sets("x", "b", 0.509)))).toEqual({ a: 0.5, b: 0.5 });
});
