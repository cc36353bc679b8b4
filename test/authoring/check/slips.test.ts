import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { measureCheck } from "../../../bench/check/mutants.mjs";
import { checkDomain } from "../../../src/authoring/check/index.ts";
import { root } from "../../support.ts";

const path = (name) => join(root, "domains", name);
const CAFE = readFileSync(path("starter/cafe.xml"), "utf8");

test.each([
  ['var="a_u" value="Other"', 'var="au" value="Other"', "a_u"],
  ['var="a_u" value="Other"', 'var="a_uu" value="Other"', "a_u"],
  ['var="u_m"', 'var="um"', "u_m"],
  ['id="a_m"', 'id="am"', "a_m"],
  [">Greet<", ">Gret<", "Greet"],
  ['var="Drink"', 'var="Drnk"', "Drink"],
  ['value="Serve(*)"', 'value="Sevre(*)"', "Serve"],
])("%s, written as %s, is the first thing that is marked", async (right, wrong, meant) => {
  const [first] = (await checkDomain(CAFE.replace(right, wrong))).diagnostics;
  const line = CAFE.split("\n").findIndex((each) => each.includes(right)) + 1;
  expect(first).toMatchObject({ span: { line }, hint: expect.stringContaining(`"${meant}"`) });
});

test("19 in 20 misspelt names that fail a test of the small domains are marked at their place", async () => {
  let [marked, all] = [0, 0];
  for (const name of ["starter/cafe", "examples/confirmation", "examples/planning", "examples/reference"]) {
    const result = await measureCheck(path(`${name}.xml`), { slips: 2 });
    marked += result.marked;
    all += result.marked + result.missed.length;
  }
  expect(all).toBeGreaterThan(250);
  expect(marked / all).toBeGreaterThanOrEqual(0.95);
});

const TASK = `<domain><task id="visit">
  <question id="floor" kind="number"><ask>Which floor?</ask>
    <check>Floor @floor?</check></question>
  <done>Going up.</done></task>
  <model trigger="user^t"><rule><case><condition>
    <if var="slot(floor)" value="None"/>
    <if var="words" relation="contains" value="level number({N}) please"/></condition>
    <effect><set var="parse" value="answer(floor,{N})" exclusive="false"/></effect></case></rule></model></domain>`;

test.each([
  ["@floor", "@flor", "floor"],
  ["slot(floor)", "slot(flor)", "floor"],
  ["number({N})", "nubmer({N})", "number"],
  ["answer(floor", "answer(floorr", "floor"],
  ["answer(", "anser(", "answer"],
])("in a task, %s written as %s is marked on its line", async (right, wrong, meant) => {
  expect((await checkDomain(TASK)).diagnostics).toEqual([]);
  const { diagnostics } = await checkDomain(TASK.replace(right, wrong));
  const line = TASK.split("\n").findIndex((each) => each.includes(right)) + 1;
  expect(diagnostics).toMatchObject([{ span: { line }, hint: expect.stringContaining(`"${meant}"`) }]);
});

test("a slip in a question's id is marked there, if its gaps agree with each other", async () => {
  const { diagnostics } = await checkDomain(TASK.replace('id="floor"', 'id="flor"').replace("up.", "to @floor."));
  expect(diagnostics[0]).toMatchObject({ span: { line: 2 }, hint: 'Did you mean "floor"?' });
});

test("a slip in the slot of a <let> is marked there, and not only where the slot is missed", async () => {
  const xml = `<domain><model trigger="u_u"><rule><case><condition><let var="Wrods" value="{u_u}"/></condition>
    <effect><set var="u_m" value="{Words}, {Words}"/></effect></case></rule></model></domain>`;
  expect((await checkDomain(xml)).diagnostics[0]).toMatchObject({ span: { line: 1 }, hint: 'Did you mean "Words"?' });
});

test("a slip in a local of a <define> is marked there, also where it leaves another unbound", async () => {
  const xml = `<domain match="terms"><define head="twice({Value},{Pair})">
    <let var="Piar" value="pair({Value},{Value})"/></define>
    <model trigger="u_u"><rule><condition><holds value="twice({u_u},{Both})"/></condition>
    <effect><set var="u_m" value="{Both}"/></effect></rule></model></domain>`;
  const { diagnostics } = await checkDomain(xml);
  expect(diagnostics.map(({ code, span }) => `${code} ${span.line}`)).toContain("misspelt-variable 2");
});
