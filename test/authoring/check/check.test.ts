import { describe, expect, test } from "vitest";
import { checkDomain } from "../../../src/authoring/check/index.ts";
import { explained, is, model, rule, sets, when } from "../explain/support.ts";

const problems = async (xml, options?) => (await checkDomain(`<domain>${xml}</domain>`, options)).diagnostics;
const codes = async (xml, options?) => (await problems(xml, options)).map(({ code }) => code);
const on = (trigger, ...cases) => model(trigger, `<rule>${cases.join("\n")}</rule>`);
const says = (words) => sets("u_m", words);
const hears = (words) => is("u_u", words, "contains");
const declared = (name, value = "1") =>
  `<initialstate><variable id="${name}"><value>${value}</value></variable></initialstate>`;

/** Each row is a title, a domain, and the codes that it gives. */
const table = (rows) => test.each(rows)("%s", async (_, xml, expected) => expect(await codes(xml)).toEqual(expected));

describe("names", () => {
  table([
    ["a trigger that nothing updates", on("mood", when("", says("hi"))), ["unset-trigger"]],
    [
      "a trigger that the host sets",
      `<settings><inputs>mood, seen(*)</inputs></settings>${on("mood,seen(a)", when("", says("hi")))}`,
      [],
    ],
    [
      "a trigger pattern that a name with a slot fits",
      on("u_u", when(is("u_u", "{X}"), sets("seen({X})", 1))) + on("seen(*)", when("", says("hi"))),
      [],
    ],
    ["inputs that every domain has", on("silence^t,floor,u_m", when(is("interruption^t", "x"), sets("x", 1))), []],
    [
      "a missing variable, once",
      on("u_u", when(is("mood", "a"), says("a")), when(is("mood", "b"), says("b"))),
      ["unset-variable"],
    ],
    ["a slot that nothing binds", on("u_u", when(hears("hi"), says("Hi {Name}"))), ["unbound-slot"]],
    [
      "a slot that only an earlier case binds",
      on("u_u", when(is("u_u", "I am {N}"), says("{N}")), when("", says("Who, {N}?"))),
      ["unbound-slot"],
    ],
    [
      "a slot that an earlier negation offers",
      on("u_u", when(is("u_u", "I am {N}", "!="), says("Who?")), when("", says("Hi {N}"))),
      [],
    ],
    [
      "a slot that stays inside a collect",
      on("u_u", when(`<collect var="All" value="{W}">${is("u_u", "{W} *")}</collect>`, says("{W}"))),
      ["unbound-slot"],
    ],
    ["a slot that is only compared with", on("u_u", when(is("u_u", "{limit}", "&gt;"), says("big"))), ["unbound-slot"]],
    [
      "let, random and computed names",
      `<array name="q"/>${declared("q[1]") + declared("top")}${on("u_u", when('<let var="V" value="{q[top]}"/>', says("{V} {random}")))}`,
      [],
    ],
    ["an undeclared parameter", on("u_u", when("", sets("x", 1, 'prob="theta"'))), ["undeclared-parameter"]],
    [
      "an element past a parameter's end",
      `<parameters><variable id="t"><distrib type="dirichlet"><alpha>[1,1]</alpha></distrib></variable></parameters>${on("u_u", when("", sets("x", 1, 'prob="t[1]"') + sets("x", 2, 'prob="t[2]"')))}`,
      ["undeclared-parameter"],
    ],
    [
      "any name, where a slot names what is set",
      on("u_u", when(is("u_u", "{S} is {V}"), sets("{S}", "{V}"))) + on("mood", when("", says("hi"))),
      [],
    ],
    [
      "a near miss, even there",
      on("u_u", when(is("u_u", "{S} is {V}"), sets("{S}", "{V}"))) + on("u_i", when("", says("hi"))),
      ["unset-trigger"],
    ],
    ["a weight over a bound slot", on("u_u", when(is("u_u", "{N}"), sets("x", 1, 'prob="N/10"'))), []],
    [
      "a misspelt name in a set",
      on("u_u", when(hears("a"), says("a")), when("", sets("u_n", "b"))),
      ["misspelt-variable"],
    ],
    [
      "a misspelt name in a pattern",
      declared("destination") + on("u_u", when(is("u_u", "{destinaton}"), says("a"))),
      ["misspelt-variable"],
    ],
    ["names of a series", declared("slot1") + on("u_u", when(is("slot1", "1"), sets("slot2", 1))), []],
  ]);

  test("suggests the slot or the variable that was meant", async () => {
    const xml = declared("destination") + on("destinaton", when(is("u_u", "to {City}"), says("{Cty}")));
    expect((await problems(xml)).map(({ hint }) => hint)).toEqual([
      'If "destinaton" means the same, spell both alike.',
      'Did you mean "destination"?',
      'If "Cty" means the same, spell both alike. Write * to match anything.',
      'Did you mean "City"?',
    ]);
  });

  test("a module may set anything, unless it says what", async () => {
    const xml = on("price", when("", says("{price}")));
    const module = { name: "till", update() {} };
    expect(await codes(xml, { modules: [module] })).toEqual([]);
    expect(await codes(xml, { modules: [{ ...module, updates: ["price"] }] })).toEqual([]);
    expect(await codes(xml, { modules: [{ ...module, updates: ["cost"] }] })).toEqual([
      "unset-trigger",
      "unbound-slot",
    ]);
    expect(
      await codes(`<import href="probdial:nsu"/>${on("a_u", when(is("nsu_u", "CE"), sets("x", "{slot(a)}")))}`),
    ).toEqual([]);
  });
});

describe("a slot at the end of a search", () => {
  table([
    ["is free", on("u_u", when(hears("to {City}"), says("{City}"))), ["greedy-slot"]],
    ["is bound first", on("u_u", when(is("City", "[Oslo]", "in") + hears("to {City}"), says("{City}"))), []],
    ["is a variable", declared("city") + on("u_u", when(hears("to {city}"), says("yes"))), []],
    ["has a word after it", on("u_u", when(hears("to {City} please"), says("{City}"))), []],
    [
      "is allowed by a comment",
      on("u_u", `\n<!-- allow greedy-slot: names can be long -->\n${when(hears("I am {N}"), says("{N}"))}`),
      [],
    ],
  ]);
});

describe("a later case", () => {
  const pair = (first, second) => declared("x") + on("u_u", when(first, says("first")), when(second, says("second")));
  const hidden = [
    ["after one with no condition", "", hears("go"), "go"],
    ["with the same tests and more", hears("go") + is("x", "1"), is("x", "1") + hears("left") + hears("GO"), "go left"],
    ["with a longer phrase", hears("book"), hears("book a flight"), "book a flight"],
    ["that a wildcard covers", is("u_u", "go *"), is("u_u", "go left"), "go left"],
    ["that a slot covers", is("u_u", "go {Where}"), is("u_u", "go left"), "go left"],
    [
      "whose alternatives are all covered",
      hears("(yes|sure)"),
      `<or>${hears("yes please")}${is("u_u", "sure")}</or>`,
      "sure",
    ],
  ];
  test.each(hidden)("is hidden %s", async (_, first, second, utterance) => {
    expect(await codes(pair(first, second))).toEqual(["hidden-case"]);
    expect((await explained(pair(first, second), [utterance])).dialogue.last.said).toEqual(["first"]);
  });
  table([
    ["is not hidden by a longer phrase", pair(hears("book a flight"), hears("book")), []],
    ["is not hidden by a part of a word", pair(hears("book"), hears("booking")), []],
    ["is not hidden if one alternative is new", pair(hears("yes"), `<or>${hears("yes")}${hears("sure")}</or>`), []],
    ["is not hidden in what may be a set", pair(is("x", "a", "contains"), is("x", "a b", "contains")), []],
  ]);
});

describe("an action", () => {
  const policy = on(
    "u_u",
    when(is("u_u", "{X}"), sets("a_m", "Go({X})", 'util="1"') + sets("a_m", "Stop", 'util="1"')),
  );
  const go = when(is("a_m", "Go({Y})"), says("Going"));
  table([
    ["that no case names", policy + on("a_m", go), ["unspoken-action"]],
    [
      "that only a prediction names",
      policy + on("a_m", go) + on("a_m", when(is("a_m", "Stop"), sets("u_u^p", "ok"))),
      ["unspoken-action"],
    ],
    ["that no rule reads", policy, ["unspoken-action"]],
    ["that a last case covers", policy + on("a_m", go, when("", says("Fine"))), []],
    ["that is silent on purpose", policy + on("a_m", go, when(is("a_m", "stop"), "")), []],
    [
      "that is worded in two steps",
      policy + on("a_m", go, when(is("a_m", "Stop"), sets("cue", "halt"))) + on("cue", when("", says("{cue}"))),
      [],
    ],
  ]);
});

describe("updates that trigger each other", () => {
  const start = on("u_u", when("", sets("x", "a")));
  const step = (from, to) => when(is("x", from), sets("x", to));
  const rows = [
    ["a counter", on("x", when("", sets("x", "{x}+1"))), true],
    [
      "two variables",
      on("x", when("", sets("y", "{x}"))) + on("y", when(is("y", "None", "!="), sets("x", "{y}"))),
      true,
    ],
    ["two values", on("x", step("a", "b"), step("b", "a")), true],
    ["a value that its own pattern matches", on("x", when(is("x", "a*"), sets("x", "again"))), true],
    ["a chain of values", on("x", step("a", "b"), step("b", "c")), false],
    [
      "a condition on another variable",
      on("x", when(is("done", "None"), '<effect><set var="x" value="a"/><set var="done" value="1"/></effect>')),
      false,
    ],
  ];
  test.each(rows)("%s: the check agrees with a run", async (_, xml, loops) => {
    expect((await codes(start + xml)).includes("trigger-loop")).toBe(loops);
    const { dialogue } = await explained(start + xml, ["go"]);
    expect(dialogue.last.warnings.some(({ code }) => code === "update-loop")).toBe(loops);
  });
});

describe("a remembered variable", () => {
  const hear = when(is("u_u", "to {City}"), sets("goal", "{City}"));
  const recall = on("u_u", when(is("u_u", "where"), says("{goal}")));
  const rows = [
    ["with no fallback", model("u_u", rule("r", hear)), true],
    ["with keep", model("u_u", rule("r", hear, 'keep="true"')), false],
    [
      "with a rule that copies it",
      model("u_u", rule("r", hear), rule("k", when("", sets("goal", "{goal}")), 'priority="2"')),
      false,
    ],
  ];
  test.each(rows)("%s: the check agrees with a run", async (_, xml, resets) => {
    expect(await codes(xml + recall)).toEqual(resets ? ["partial-reset"] : []);
    const { dialogue } = await explained(xml + recall, ["to Oslo", { user: { "to Moss": 0.2, hello: 0.8 } }]);
    expect(dialogue.best("goal")).toBe(resets ? undefined : "Oslo");
  });
  table([["is none if it is used at once", on("u_u", hear) + on("goal", when(is("goal", "Oslo"), says("ok"))), []]]);
});

test.each([
  ["U: a tea", "recorded dialogue"],
  ['{"user": "a tea"}', "recorded dialogue"],
  ["\n", "is empty"],
  ['<import href="a & b"/>', "&amp;"],
  ["<import href=“a”/>", "straight quotes"],
])("%j gets a message of its own", async (text, words) => {
  const [{ message, hint }] = (await checkDomain(text)).diagnostics;
  expect(`${message} ${hint}`).toContain(words);
});

test("reports errors and warnings of all files in one pass, and nothing that only follows from an error", async () => {
  const broken = on(
    "u_u",
    when(is("u_u", "I am {N}", "contians"), sets("name", "{N}")),
    when(hears("x"), '<effect prob="a b"><set var="mood" value="1"/></effect>'),
  );
  const other = `<domain>${on("name,mood", when("", says("{nmae}")))}</domain>`;
  const resolve = (file) => ({ file, text: other });
  const found = await problems(`<import href="other.xml"/><import href="other.xml"/>${broken}`, { resolve });
  expect(found.map(({ span, code }) => `${span.file} ${code}`)).toEqual([
    "domain.xml unknown-relation",
    "domain.xml bad-weight",
    "other.xml unbound-slot",
  ]);
});
