import { expect, test } from "vitest";
import { formatWhyNot } from "../../../src/authoring/explain/index.ts";
import { explained, is, model, rule, sets, when } from "./support.ts";

const whyNot = async (xml, turns, name, options?) =>
  formatWhyNot((await explained(xml, turns, options)).explainer.whyNot(name));

const TRAVEL = model(
  "u_u",
  rule(
    "go",
    `\n${when(`${is("City", "[Oslo,Moss]", "in")}\n${is("u_u", "to {City}", "contains")}`, sets("goal", "{City}"))}\n${when("", sets("goal", "{home}"))}`,
  ),
);

test("names the trigger that was not updated", async () => {
  expect(
    await whyNot(TRAVEL, ["to Oslo", { set: { mood: "calm" } }], "go"),
  ).toBe(`rule go did not fire in turn 2  domain.xml:2
  Its model waits for u_u, which was not updated. It last ran in turn 1.  domain.xml:1
  The turn updated mood.
`);
});

test("gives each case's fate with its probability, the test that failed and the values", async () => {
  expect(
    await whyNot(TRAVEL, [{ user: { "to Oslo": 0.3, "to Rome": 0.7 } }], "go"),
  ).toBe(`rule go did fire in turn 1  domain.xml:2
  In round 1, u_u triggered its model:
    case 1 fails (0.70) at u_u contains "to {City}"  domain.xml:4
      u_u is "to Rome"
      City was tried as Oslo, Moss
    case 1 holds (0.30): goal = Oslo  domain.xml:3
    case 2 holds (0.70), and sets nothing  domain.xml:5
    but goal = "{home}" is left out  domain.xml:5
      home is None
    case 2 never gets its turn (0.30): case 1 comes first and holds  domain.xml:3
`);
});

test("finds a rule by its place, and a case by a line inside it", async () => {
  const { explainer } = await explained(TRAVEL, ["to Rome"]);
  const cases = (name) => explainer.whyNot(name)[0].attempts[0].cases.map((report) => report.case.number);
  expect(cases("domain.xml:2")).toEqual([1, 2]);
  expect(cases("domain.xml:4")).toEqual([1]);
  expect(cases("5")).toEqual([2]);
  expect(cases({ file: "domain.xml", line: 2, column: 1 })).toEqual([1, 2]);
  expect(() => explainer.whyNot("goo")).toThrow('Did you mean "go"?');
  expect(() => explainer.whyNot("domian.xml:2")).toThrow('Did you mean "domain.xml"?');
  expect(() => explainer.whyNot("domain.xml:1")).toThrow("no rule at line 1");
});

test("explains a rule that the word index skipped", async () => {
  const rules = Array.from({ length: 20 }, (_, i) =>
    rule(`r${i}`, when(is("u_u", `word${i}`, "contains"), sets("x", i))),
  );
  expect(await whyNot(model("u_u", ...rules), ["word3"], "r7")).toMatch(
    /fails at u_u contains "word7".*\n +u_u is word3/,
  );
});

test("writes out disjunctions and negations, and takes the instance that got furthest", async () => {
  const tests = `${is("shape({O})", "box")}<or>${is("size({O})", "big")}<not>${is("u_u", "go")}</not></or>`;
  const turns = [{ set: { "shape(a)": "ball", "shape(b)": "box", "size(b)": "small" } }, "go"];
  const text = await whyNot(model("u_u", rule("pick", when(tests, sets("x", "{O}")))), turns, "pick");
  expect(text).toContain('fails at size({O}) = "big" or not (u_u = "go")');
  expect(text).toContain("size(b) is small");
});

test("names the blocking model", async () => {
  const first = `<model id="first" trigger="u_u" blocking="true">${rule("a", when("", sets("x", 1)))}</model>`;
  expect(await whyNot(first + TRAVEL, ["to Oslo"], "go")).toContain("but the blocking model first came first.");
});

test("says what was chosen instead, or that nothing was decided", async () => {
  const xml = model(
    "u_u",
    rule("low", when("", sets("a_m", "A", 'util="1"'))),
    rule("high", when("", sets("a_m", "B", 'util="2"'))),
  );
  expect(await whyNot(xml, ["go"], "low")).toContain("The choice was a_m = B.");
  expect(await whyNot(xml, ["go"], "low", { planner: false })).toMatch(/did not fire.*no decision was taken/s);
});
