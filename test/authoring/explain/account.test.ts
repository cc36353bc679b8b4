import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { formatWhy } from "../../../src/authoring/explain/index.ts";
import { graphOf } from "../../../src/authoring/graph/views.ts";
import { validate } from "../../../src/generated/explanation.js";
import { explained } from "./support.ts";

const TRIP = `<domain>
  <settings><kind.city>Boston; Austin; Denver</kind.city></settings>
  <task id="trip">
    <question id="city" kind="city"><ask>Which city?</ask><check>To @city?</check></question>
    <question id="day" kind="date"><ask>Which day?</ask></question>
    <question id="hour" kind="time"><ask>What time?</ask></question>
    <done>Booked.</done>
  </task>
  <model trigger="user^t"><rule id="home"><case>
    <condition><if var="words" relation="contains" value="home"/></condition>
    <effect><set var="parse" value="answer(city,Denver)" exclusive="false"/></effect>
  </case></rule></model>
</domain>`;
const domain = await loadDomain(TRIP);
const UNSURE = { user: { Boston: 0.5, Austin: 0.4 } };

test("a turn is told as what was heard, how it was read, what is believed and why this move", async () => {
  const { explainer } = await explained(domain, [UNSURE]);
  const why = explainer.whyTurn();
  const { heard, believed, decisions } = why.account;
  expect(validate(JSON.parse(JSON.stringify(why)))).toBe(true);
  expect(heard.map(({ text, readings }) => [text, readings[0].meaning])).toEqual([
    ["Boston", "city is Boston"],
    ["Austin", "city is Austin"],
  ]);
  expect(believed).toMatchObject([{ variable: "slot(city)", after: [{ value: "Boston" }, { value: "Austin" }, {}] }]);
  expect(decisions[0].map(({ words, chosen, reasons }) => [words, chosen, reasons[0].reason])).toEqual([
    ["To Boston?", true, expect.stringMatching(/^the value is wrong with probability 0\.5\d, which would cost 4$/)],
    ["Which day?", false, "it is the task's next step, which is worth 1"],
  ]);
  expect(formatWhy(why)).toMatch(/heard.*read as.*believed.*chose.*Folded/s);
  expect(formatWhy(why)).not.toMatch(/probdial:|…/);
  expect(formatWhy(why, undefined, { all: true })).toContain("probdial:");
});

test("rival readings come with the features that decided between them", async () => {
  const { explainer } = await explained(domain, ["Denver", "tomorrow", "at seven"]);
  const [first, second] = explainer.whyTurn().account.heard[0].readings;
  expect([first.meaning, second.meaning].sort()).toEqual(["hour is 07:00", "hour is 19:00"]);
  expect(second.reasons[0]).toEqual({ ...first.reasons[0], weight: -first.reasons[0].weight });
  const text = formatWhy(explainer.whyTurn());
  for (const told of [second.meaning, first.reasons[0].reason]) expect(text).toContain(told);
});

test("each value of a slot leads to its own words, in the turn that gave it", async () => {
  const { explainer } = await explained(domain, [UNSURE, "no", "tomorrow"]);
  for (const value of ["Boston", "Austin"]) {
    const { account, links } = explainer.why("slot(city)", { value, turn: 1 });
    expect(account.heard.map(({ text }) => text)).toEqual([value]);
    expect(links.find(({ variable }) => variable === "u_u").value).toBe(value);
  }
  const { account } = explainer.why("slot(city)");
  expect(account).toMatchObject({ turn: 1, heard: [{ text: "Austin" }] });
  expect(account.since.map(({ turn }) => turn)).toEqual([2]);
  expect([explainer.why("slot(day)").account.turn, explainer.why("task").account.turn]).toEqual([3, 0]);
});

test("the domain's own rules are not folded, in the account or in the graph", async () => {
  const { explainer, dialogue } = await explained(domain, ["take me home"]);
  expect(formatWhy(explainer.why("slot(city)"))).toContain("rule home sets parse");
  const turn = { state: dialogue.state, trace: dialogue.last.trace };
  const [folded, whole] = [false, true].map((all) => graphOf("rules", domain, turn, { all, focus: "slot(city)" }));
  const rules = ({ vertices }) => vertices.filter(({ kind }) => kind === "rule").map(({ name }) => name);
  expect(rules(folded)).toEqual(["home"]);
  expect(rules(whole)).toEqual(expect.arrayContaining(["home", "take", "slot"]));
  expect(folded.leadingTo("slot(city)").vertices.map(({ name }) => name)).toContain("u_u");
});

test("words that were hardly heard are believed no more than the answer that they give", async () => {
  const { dialogue } = await explained(domain, [{ user: { Boston: 0.05 } }]);
  const [words, answer] = ["u_u", "slot(city)"].map((name) => dialogue.marginal(name)[0].probability);
  expect([words, answer]).toEqual([expect.closeTo(0.05, 2), expect.closeTo(0.05, 1)]);
});
