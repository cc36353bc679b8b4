import { expect, test } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import { checkDomain } from "../../src/authoring/check/index.ts";
import { formatWhy, formatWhyNot } from "../../src/authoring/explain/index.ts";
import { graphOf } from "../../src/authoring/graph/views.ts";
import { explained } from "./explain/support.ts";

const XML = `<domain match="terms">
<declare>[kind(day,date), kind(size,number)]</declare>
<define head="open({Q})">
  <holds value="kind({Q},*)"/>
  <if var="answer({Q})" value="None"/>
</define>
<model trigger="u_u"><rule id="hear"><effect><set var="answer(day)" value="{u_u}"/></effect></rule></model>
<model trigger="answer(*)">
  <rule id="ask">
    <condition><first><holds value="open({Next})"/></first><likeliest var="Heard" of="answer(day)"/></condition>
    <effect util="1"><set var="a_m" value="Ask({Next},{Heard})"/></effect>
  </rule>
  <rule id="again" each="answer({Q})">
    <condition><holds value="open({Q})"/><if var="u_u" relation="!contains" value="no({Thing})"/></condition>
    <effect><add var="missing" value="{Q}"/></effect>
  </rule>
</model>
<model trigger="a_m">
  <rule id="say"><condition><if var="a_m" value="Ask({Topic},...)"/></condition><effect><set var="u_m" value="Which {Topic}?"/></effect></rule>
</model>
</domain>`;
const TURNS = [{ user: { Monday: 0.7, Sunday: 0.2 } }];

test.each([
  ["", "", []],
  ['value="{u_u}"', 'value="f({u_u},{moood})"', ["unset-variable"]],
  ['"kind({Q},*)"', '"kinds({Q},*)"', ["never-holds"]],
  ["Ask({Topic},...)", "Tell({Topic},...)", ["unspoken-action"]],
  ['...)"/>', '...)"/><if var="u_u" value="{Topik}"/>', ["misspelt-variable"]],
])("check, with %s as %s", async (before, after, codes) => {
  const { diagnostics } = await checkDomain(XML.replace(before, after));
  expect(diagnostics.map(({ code }) => code)).toEqual(codes);
});

test("why follows a value through term rules and <likeliest>", async () => {
  const { explainer } = await explained(await loadDomain(XML), TURNS);
  expect(formatWhy(explainer.why("u_m"))).toMatchInlineSnapshot(`
    "u_m = "Which size?"
      set by rule say  domain.xml:19
        since a_m = Ask(size,Monday)
        with Topic = size
    a_m = Ask(size,Monday)
      chosen by the planner. Expected utilities:
      →   0.90  Ask(size,Monday)  +0.90 ask (1 × 0.90)
          0.10  Ask(day,Monday)   +0.10 ask (1 × 0.10)
          0.00  None
        since answer(day) = Monday
    answer(day) = Monday (0.70) | Sunday (0.20) | None (0.10)
      set by rule hear (0.70)  domain.xml:7
        since u_u = Monday
    u_u = Monday (0.70) | Sunday (0.20) | None (0.10)
      from the user
    "
  `);
});

test("why not points into the <define> whose test failed", async () => {
  const { explainer } = await explained(await loadDomain(XML), TURNS);
  expect(formatWhyNot(explainer.whyNot("again"))).toMatchInlineSnapshot(`
    "rule again did fire in turn 1  domain.xml:13
      In round 2, answer(day) triggered its model:
        it fails (0.90) at answer({Q}) = "None"  domain.xml:5
          answer(day) is Monday
          Q is day
        it holds (0.10): missing = day  domain.xml:13
    "
  `);
});

test("the graph has what a <define> reads", async () => {
  const domain = await loadDomain(XML);
  const { dialogue } = await explained(domain, TURNS);
  const { parents } = graphOf("turn", domain, { state: dialogue.state, trace: dialogue.last.trace });
  const [, read] = [...parents].find(([{ name }]) => name === "again");
  expect([...read].map(({ name }) => name)).toEqual(["answer(day)", "u_u"]);
});
