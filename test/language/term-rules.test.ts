import { describe, expect, test } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import { asTerm, readValue } from "../../src/base/read-value.ts";
import { atom, term } from "../../src/base/value.ts";
import {
  and,
  condition,
  domain,
  earns,
  effect,
  initially,
  is,
  joint,
  marginal,
  on,
  or,
  parameter,
  problemsOf,
  rule,
  run,
  set,
  sets,
  tag,
  utilities,
  when,
} from "./support.ts";

const [none, first, optional, declare] = ["none", "first", "optional", "declare"].map(tag);
const terms = (...rules) => tag("model")({ trigger: "go", match: "terms" }, ...rules);
const given = (tests, ...effects) => rule(condition(tests), ...effects);
const letting = (name, value) => tag("let")({ var: name, value });
const collect = (name, value, ...tests) => tag("collect")({ var: name, value }, ...tests);
const holding = (value) => tag("holds")({ value });
const define = (head, ...tests) => tag("define")({ head }, ...tests);
const likeliest = (name, of, more = {}) => tag("likeliest")({ var: name, of, ...more });
const adds = (value) => effect(tag("add")({ var: "all", value }));
const functions = (...names) => names.map((name) => tag("function")({ name }, `probdial:${name}`));
const GO = { set: { go: true } };

const after = (rules, state = {}, more = []) => run([initially(state), terms(rules), ...more], [GO]);
/** The value under every solution of the tests. */
const solutions = async (value, tests, state, more) =>
  (await after(given(tests, adds(value)), state, more)).best("all");
const built = async (value, state, more) => (await after(given("", sets("out", value)), state, more)).best("out");

describe("terms", () => {
  test("equal the text that prints alike, which is parsed once", () => {
    const text = readValue("Neg(go)(ann,[a, b],3)");
    const parts = asTerm(text);
    expect(parts).toBe(asTerm(text));
    expect(parts.args.map(({ kind }) => kind)).toEqual(["text", "set", "number"]);
    expect(term(term("Neg", [atom("go")]), parts.args).key).toBe(text.key);
  });

  test.each([atom("f(a)"), readValue("Smith (Jr)"), readValue("a,f(b)"), readValue("(a)"), readValue("f(a")])(
    "$text is no term",
    (value) => expect(asTerm(value)).toBeUndefined(),
  );

  const words = ["Smith (Jr), Al", "None", "f(a)", "[a, b]", "B 10-12", ","];
  test.each(words.flatMap((user) => ["terms", "text"].map((match) => [user, match])))(
    "%s stays one atom through a rule on %s and a snapshot",
    async (user, match) => {
      const wraps = rule(when(sets("x", "Inform(name({u_u}), 1)")));
      const unwraps = rule(when(condition(is("x", "=", "Inform({P}, 1)")), sets("y", "{P}")));
      const isAtom = is("y", "=", "name({N})") + is("N", "!=", "*(...)") + is("N", "!=", "None");
      const loaded = await loadDomain(
        domain([
          tag("model")({ trigger: "u_u", match }, wraps),
          tag("model")({ trigger: "x", match }, unwraps),
          terms(given(isAtom, sets("out", "{N}"))),
        ]),
      );
      const before = await loaded.start();
      await before.send({ user });
      const dialogue = await loaded.restore(JSON.stringify(before.snapshot()));
      await dialogue.send(GO);
      expect(dialogue.best("out")).toBe(user);
    },
  );

  test.each(["f({x})", "f({x},{x},{x})", "f([{x}])"])("%s cannot grow without limit", async (value) => {
    const dialogue = await after(given("", sets("x", value)), { x: "a" });
    const goOn = async () => {
      for (let turn = 0; turn < 200; turn++) await dialogue.send(GO);
    };
    await expect(goOn()).rejects.toThrow(/past the limit/);
  });
});

describe("patterns", () => {
  test.each([
    ["Assert({P})", "Assert(go(a,b))", "{P}", "[go(a,b)]"],
    ["Assert({P})", "Assert(a,b)", "{P}", undefined],
    ["{F}({A},*)", "go(a, b)", "{F}({A})", "[go(a)]"],
    ["f({A},...)", "f(a)", "{A}", "[a]"],
    ["f(...,{A})", "f(a,b,c)", "{A}", "[c]"],
    ["Neg({P})({Args...})", "Neg(go)(a,a)", "{P}({Args...})", "[go(a,a)]"],
    ["{P}({Args...})", "Complete()", "{P}(x,{Args...})", "[Complete(x)]"],
    ["(a|b(*))", "B(1)", "yes", "[yes]"],
    ["(Ask|Check)({Q})", "Check(day)", "{Q}", "[day]"],
    ["(f({X},*)|f(*,{X}))", "f(a,b)", "{X}", "[a, b]"],
    ["f({X},{X})", "f(a,b)", "{X}", undefined],
    ["f({X},{X})", "f(a,A)", "{X}", "[a]"],
    ["f({y})", "f(b)", "yes", "[yes]"],
    ["f({missing})", "f(b)", "yes", undefined],
    ["f({X})", "f(None)", "yes", undefined],
    ["{X}", "None", "yes", undefined],
    ["*", "None", "yes", undefined],
    ["None", "None", "yes", "[yes]"],
    ["[]", "[]", "yes", "[yes]"],
    ["[b, a]", "[a, b]", "yes", "[yes]"],
  ])("%s against %s", async (pattern, x, value, expected) => {
    expect(await solutions(value, is("x", "=", pattern), { x, y: "b" })).toBe(expected);
  });

  test.each([
    [is("x", "contains", "f({A})"), "[a, b]"],
    [is("one", "contains", "f({A})"), "[c]"],
    [is("absent", "contains", "{A}"), undefined],
    [is("A", "in", "{x}") + is("A", "!=", "f(*)"), "[g]"],
    [is("A", "in", "[1, 5]") + is("A", ">", "2"), "[5]"],
    [is("A", "in", "[g, h]") + is("A", "!in", "{x}"), "[h]"],
    [
      is("absent", "!=", "f({B})") + is("absent", "!contains", "*") + is("x", "length", "3") + letting("A", "ok"),
      "[ok]",
    ],
    [first(is("absent", "=", "{A}"), is("x", "contains", "f({A})"), letting("A", "late")), "[a]"],
    [or(is("one", "=", "f({A})"), letting("A", "d")), "[c, d]"],
    [is("x", "contains", "f({A})") + none(is("A", "=", "a")), "[b]"],
    [optional(is("absent", "=", "{B}")) + letting("A", "[{B}, z]"), "[z]"],
    [optional(is("x", "contains", "f({B})")) + letting("A", "[{B}, z]"), "[a, z, b]"],
    [optional(is("absent", "=", "{B}")) + letting("A", "f({B})"), undefined],
    [collect("S", "{B}", is("x", "contains", "f({B})")) + letting("A", "all({S})"), "[all([a, b])]"],
  ])("%s", async (tests, expected) => {
    expect(await solutions("{A}", tests, { x: "[f(a), g, f(b)]", one: "f(c)", A: "captured" })).toBe(expected);
  });
});

describe("outputs", () => {
  test.each([
    ["{n}+1", "3"],
    ["1 - {n}/4", "0.5"],
    ["f(sizeOf({s})*2)", "f(4)"],
    ["{s}-[a]", "[b]"],
    ["{s}+[f({n})]", "[a, b, f(2)]"],
    ["[{s}, {absent}, f({absent}), c]", "[a, b, c]"],
    ["f({absent})", undefined],
    ["{absent}+1", undefined],
    ["f({s...})", "f(a,b)"],
    ["Assert(negate(go({n})))", "Assert(Neg(go)(2))"],
    ["functorOf(negate(go(a)))", "Neg(go)"],
    ["Table for {n}, then (maybe)", "Table for 2, then (maybe)"],
    ["max-qud({n})", "max-qud(2)"],
  ])("%s", async (value, expected) => {
    expect(await built(value, { n: 2, s: "[a, b]" }, functions("sizeOf", "negate", "functorOf"))).toBe(expected);
  });
});

describe("rules", () => {
  test("the first case with a solution applies, and no other", async () => {
    const cases = ["h({A})", "f({A})", "{A}"].map((each) => when(condition(is("x", "contains", each)), adds("{A}")));
    expect((await after(rule(...cases), { x: "[f(a), g, f(b)]" })).best("all")).toBe("[a, b]");
  });

  test("alternatives draw one solution", async () => {
    const one = rule(
      { bindings: "alternatives", weight: "{N}" },
      condition(is("N", "in", "[1, 3]")),
      sets("out", "{N}"),
    );
    expect(marginal(await after(one), "out")).toEqual({ 1: 0.25, 3: 0.75 });
  });

  test("tests that each read a part of an uncertain set stay in one world", async () => {
    const x = { "[f(a), g(1)]": 0.4, "[f(a), g(2)]": 0.3, "[h, F(b), g(1)]": 0.2 };
    const tests =
      is("x", "contains", "f({A})") + is("y", "=", "{B}") + is("x", "contains", "g({C})") + is("x", "!contains", "h");
    const dialogue = await after(given(tests, sets("out", "r({A},{B},{C})")), { x, y: { p: 0.5 } });
    expect(marginal(dialogue, "out")).toEqual({ "r(a,p,1)": 0.2, "r(a,p,2)": 0.15 });
    expect(joint(dialogue, "x", "out")).toMatchObject({ "[f(a), g(2)],r(a,p,2)": 0.15, "[h, F(b), g(1)],": 0.2 });
  });

  const answers = { "answer(book,day)": { mon: 0.6, tue: 0.3 }, "answer(move,hour)": "9" };

  test("each makes an instance for each variable", async () => {
    const dialogue = await after(rule({ each: "answer({T},{Q})" }, adds("{T}({Q})")), answers);
    expect(marginal(dialogue, "all")).toEqual({ "[book(day), move(hour)]": 1 });
  });

  test("names range inside collect", async () => {
    const tests = letting("T", "move") + collect("S", "{Q}({V})", is("answer({T},{Q})", "=", "{V}"));
    expect(await solutions("{S}", tests, answers)).toBe("[hour(9)]");
  });

  test("likeliest is the same in every world", async () => {
    const tests =
      likeliest("V", "answer(book,day)") + likeliest("W", "answer(book,day)", { except: "[{V}]", probability: "P" });
    const dialogue = await after(given(tests, sets("out", "f({V},{W},{P})")), answers);
    expect(joint(dialogue, "out")).toEqual({ "f(mon,tue,0.3)": 1 });
  });

  test("likeliest follows the distribution from turn to turn", async () => {
    const dialogue = await after(
      rule(when(condition(likeliest("V", "x")), sets("out", "{V}")), when(sets("out", "no"))),
    );
    for (const [x, expected] of [
      [{ a: 0.6, b: 0.4 }, "a"],
      [{ a: 0.4, b: 0.6 }, "b"],
      [{ a: 0.4 }, "no"],
    ]) {
      await dialogue.send({ set: { x, go: true } });
      expect(dialogue.best("out")).toBe(expected);
    }
  });

  test("utility effects are filled in, and may be patterns", async () => {
    const rules = [
      given(is("Q", "in", "[day, hour]"), earns("{cost(ask)}*2", "a_m", "Ask({Q},1)")),
      given(letting("Q", "day"), earns("theta", "a_m", "Ask({Q},...)")),
      given("", earns(-1, "a_m", "(Ask|Check)(hour,*)")),
    ];
    const theta = parameter("theta", "gaussian", { mean: 3, variance: 0 });
    expect(utilities(await after(rules.join(""), { "cost(ask)": 2 }, [theta]))).toMatchObject({
      "Ask(day,1)": 7,
      "Ask(hour,1)": 3,
    });
  });

  test.each([
    given("", sets("x", "f({A})")),
    given(is("x", "!=", "f({A})"), sets("x", "{A}")),
    given(none(is("x", "=", "{A}")), sets("x", "{A}")),
    given(is("slot({A})", "=", "a"), sets("x", "y")),
    given(is("A", "=", "a") + letting("A", "a"), sets("x", "y")),
    given(or(letting("A", "a"), and(is("A", "=", "a"))), sets("x", "y")),
    given("", effect({ prob: "{A}" }, set("x", "y"))),
  ])("a local that nothing binds is an error: %s", async (written) => {
    expect(await problemsOf(terms(written))).toMatchObject([{ code: "unbound-local", span: { line: 1 } }]);
  });
});

describe("declarations and named conditions", () => {
  const more = [
    declare("[kind(book,day,date), kind(book,hour,time)]"),
    declare("kind(move,day,date)"),
    define("open({T},{Q})", holding("kind({T},{Q},{K})"), is("answer({T},{Q})", "=", "None")),
    define("opposite(Neg({P})({A...}),{P}({A...}))"),
    define("opposite({P}({A...}),Neg({P})({A...}))", is("P", "!=", "Neg(*)")),
  ];

  test.each([
    [holding("kind({A},day,*)"), "[book, move]"],
    [holding("kind({task},{A},...)"), "[day, hour]"],
    [holding("kind({absent},{A},...)"), undefined],
    [letting("K", "mine") + holding("open({task},{A})"), "[hour]"],
    [holding("open({A},*)"), "[book, move]"],
    [holding("open({absent},{A})"), undefined],
    [holding("opposite(go(a),{A})"), "[Neg(go)(a)]"],
    [holding("opposite(Neg(go)(a),{A})"), "[go(a)]"],
  ])("%s", async (tests, expected) => {
    expect(await solutions("{A}", tests, { task: "book", "answer(book,day)": "mon" }, more)).toBe(expected);
  });

  test("a recursive define is an error", async () => {
    const parts = [define("p({X})", holding("p({X})")), terms(given(holding("p(a)"), sets("x", "y")))];
    expect(await problemsOf(parts)).toMatchObject([{ code: "bad-define" }]);
  });
});

describe("namespaces", () => {
  const library = tag("domain")(
    { namespace: "lib" },
    tag("public")("go, slot(*), offers"),
    ...functions("negate"),
    initially({ count: 1 }),
    on("go", given(holding("offers({S})"), effect(set("seen({S})", "negate(f({count}))"), set("next^t", "{S}")))),
    on("next^t", given(is("next^t", "=", "{S}") + none(holding("secret(*)")), sets("slot({S})", "mine({seen({S})})"))),
  );
  const options = {
    resolve: () => ({ file: "lib.xml", text: library }),
    functions: { mine: () => "host", negate: () => "host" },
  };
  const own = [
    tag("import")({ href: "lib.xml" }),
    declare("[offers(day), secret(x)]"),
    initially({ S: "captured", count: 7 }),
    on("*seen*", rule(when(sets("triggered", "yes")))),
    on("slot(*)", rule(when(condition(is("{Any}seen(day)", "!=", "None")), sets("ranged", "yes")))),
  ];

  test("keep a library's names, slots and functions apart from the author's", async () => {
    const dialogue = await run(own, [GO], options);
    expect(dialogue.best("slot(day)")).toBe("mine(Neg(f)(1))");
    expect(dialogue.names().sort()).toEqual(["S", "count", "go", "slot(day)"]);
    expect(dialogue.names(true).filter((name) => name.includes(":"))).toEqual(["lib:count", "lib:seen(day)"]);
  });
});
