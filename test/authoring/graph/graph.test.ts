import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseXml } from "@rgrove/parse-xml";
import { instance } from "@viz-js/viz";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { independentGroups } from "../../../src/authoring/graph/dependence.ts";
import { toDot } from "../../../src/authoring/graph/dot.ts";
import { Graph } from "../../../src/authoring/graph/graph.ts";
import { MOST_DRAWN, toSvg } from "../../../src/authoring/graph/svg.ts";
import { graphOf } from "../../../src/authoring/graph/views.ts";
import { Node } from "../../../src/engine/network/node.ts";
import { loadDomainFile } from "../../../src/node/load.ts";
import { probdial, root, scratch } from "../../support.ts";
import { ECHO, example, HOSTILE } from "../../workbench/support.ts";

async function drawn(view, xml, turns, selection, options) {
  const domain = await loadDomain(xml, options);
  const dialogue = await domain.start({ explain: true });
  for (const turn of turns) await dialogue.send(turn);
  return graphOf(view, domain, { state: dialogue.state, trace: dialogue.last.trace }, selection);
}

const edges = ({ parents }) =>
  [...parents].flatMap(([to, all]) => [...all].map((from) => `${from.name || "?"} → ${to.name}`)).sort();

/** `to` is yes with this probability when each of `from` is. */
const noisy = (from, to, probability = 0.8) => `<model trigger="${from[0]}"><rule><case>
  <condition>${from.map((name) => `<if var="${name}" value="yes"/>`).join("")}</condition>
  <effect prob="${probability}"><set var="${to}" value="yes"/></effect></case></rule></model>`;
const domainOf = (hidden, ...models) =>
  `<domain><settings><hide>${hidden}</hide></settings>${models.join("")}</domain>`;
const MAYBE = { yes: 0.5 };

test("the network links a variable to its causes, and no others", async () => {
  const xml = domainOf("", noisy(["rain", "wind"], "storm"), noisy(["storm"], "delay"));
  const graph = await drawn("network", xml, [{ set: { rain: MAYBE, wind: MAYBE, other: MAYBE } }]);
  expect(edges(graph)).toEqual(["rain → storm", "storm → delay", "wind → storm"]);
});

test("a cause that is hidden or overwritten is drawn as a common cause", async () => {
  const models = [noisy(["rain"], "wet"), noisy(["rain"], "cold")];
  const turn = { set: { rain: MAYBE } };
  const hidden = domainOf("rain", ...models);
  expect(edges(await drawn("network", hidden, [turn]))).toEqual(["? → cold", "? → wet"]);
  expect(edges(await drawn("network", hidden, [turn], { all: true }))).toEqual(["rain → cold", "rain → wet"]);
  const overwritten = domainOf("", noisy(["go", "rain"], "wet"), noisy(["go", "rain"], "cold"));
  const turns = [{ set: { rain: MAYBE, go: "yes" } }, { set: { rain: "no" } }];
  expect(edges(await drawn("network", overwritten, turns))).toEqual(["? → cold", "? → wet"]);
});

test("a hidden variable on a path leaves an arrow", async () => {
  const xml = domainOf("storm", noisy(["rain"], "storm"), noisy(["storm"], "delay"));
  expect(edges(await drawn("network", xml, [{ set: { rain: MAYBE } }]))).toEqual(["rain → delay"]);
});

test("variables that share a node by accident have no common cause, but a parity is one", () => {
  const node = new Node({ id: 1, kind: "root", probabilities: [0.25, 0.25, 0.25, 0.25] });
  const [a, b, parity] = [
    [0, 0, 1, 1],
    [0, 1, 0, 1],
    [0, 1, 1, 0],
  ].map((index) => ({ index }));
  expect(independentGroups(node, [a, b, { ...a }])).toEqual([[b], [a, a]]);
  expect(independentGroups(node, [a, b, parity])).toEqual([[a, b, parity]]);
});

test("in a task, variables that no path joins are independent", async () => {
  const domain = await loadDomainFile(join(root, "domains", "table-booking", "table-booking.xml"));
  const dialogue = await domain.start({ today: "2027-03-01" });
  let compared = 0;
  for (const user of [
    { "March 9th": 0.9, "March 19th": 0.1 },
    { "at 7 pm": 0.6, "at 11 am": 0.4 },
    { yes: 0.7, no: 0.3 },
    { "for four": 0.9, "for five": 0.1 },
  ]) {
    await dialogue.send({ user });
    const graph = graphOf("network", domain, { state: dialogue.state, trace: [] });
    const names = graph.vertices.filter(({ kind, faint }) => kind === "variable" && !faint).map(({ name }) => name);
    const chance = (name, value) => dialogue.joint([name]).find(({ values }) => values[0] === value).probability;
    for (const [a, b] of names.flatMap((a) => names.map((b) => [a, b]))) {
      if (graph.leadingTo(a).vertices.some((vertex) => graph.leadingTo(b).parents.has(vertex))) continue;
      compared++;
      for (const { values, probability } of dialogue.joint([a, b])) {
        expect(probability).toBeCloseTo(chance(a, values[0]) * chance(b, values[1]), 6);
      }
    }
  }
  expect(compared).toBeGreaterThan(0);
});

test("a parameter points to what it gave the chances of", async () => {
  const graph = await drawn("network", example("learning.xml"), [{ user: "second", wizard: { a_m: "AskAgain" } }]);
  expect(edges(graph)).toEqual(["theta_same → a_u^p"]);
});

test("a turn's graph leads from the utterance through rules and the decision to the reply", async () => {
  const turns = [{ user: { tea: 0.6, coffee: 0.4 } }];
  const graph = await drawn("rules", example("confirmation.xml"), turns, { focus: "u_m" });
  expect(edges(graph)).toEqual([
    "a_m → words",
    "costs → a_m",
    "drink → gains",
    "gains → a_m",
    "order → drink",
    "u_u → order",
    "words → u_m",
  ]);
  expect(graph.vertices.find(({ kind }) => kind === "decision").rows[0]).toEqual(["Confirm(tea)", "U 0.15"]);
  const answered = await drawn("rules", example("confirmation.xml"), [...turns, { user: "no" }]);
  expect(edges(answered)).toEqual(expect.arrayContaining(["answer^p → answer", "answer → drink", "drink → gains"]));
  expect(answered.vertices.filter(({ name }) => name === "drink").map(({ rows }) => rows[0])).toEqual([
    ["coffee", "0.40 → 0.93"],
    ["None", ""],
  ]);
});

test("a turn's graph shows what a rule's weight moved, and which round each variable belongs to", async () => {
  const doubt = `<model trigger="hint"><rule id="doubt"><case><condition><if var="rain" value="yes"/></condition>
    <effect><weigh likelihood="0.25"/></effect></case></rule></model>`;
  const graph = await drawn("rules", domainOf("", doubt), [
    { set: { rain: MAYBE, other: MAYBE } },
    { set: { hint: 1 } },
  ]);
  expect(edges(graph)).toEqual(["doubt → rain", "rain → doubt", "rain → rain"]);
  expect(graph.vertices.filter(({ name }) => name === "rain").map(({ round, rows }) => [round, rows[0]])).toEqual([
    [1, ["yes", "0.50"]],
    [2, ["None", "0.50 → 0.80"]],
  ]);
});

test("a module stands between its trigger and what it sets", async () => {
  const modules = [
    { name: "lookup", triggers: ["u_u"], updates: ["price"], update: (context) => context.set("price", 3) },
  ];
  const graph = await drawn("rules", "<domain/>", [{ user: "tea", set: { other: 1 } }], {}, { modules });
  expect(edges(graph)).toEqual(["lookup → price", "u_u → lookup"]);
  expect(edges(await drawn("domain", "<domain/>", [], {}, { modules }))).toEqual(edges(graph));
});

test("a domain's graph has its models between triggers and outputs", async () => {
  expect(edges(await drawn("domain", example("confirmation.xml"), [], { focus: "decide" }))).toEqual([
    "answer → decide",
    "u_u → understand",
    "understand → answer",
  ]);
});

const textsIn = (node) => (node.name === "text" ? [node.text] : (node.children ?? []).flatMap(textsIn));

test.each([...HOSTILE, "a\\", "\\\\G \\l", "]]> &#60; <b>"])("%s stays text in DOT and SVG", async (text) => {
  const graph = new Graph();
  graph.add({ kind: "variable", name: text, rows: [[text, ""]] });
  const { objects, edges } = (await instance()).renderJSON(toDot(graph));
  expect([objects.length, edges]).toEqual([1, undefined]);
  const shown = text.length > 36 ? `${text.slice(0, 35)}…` : text;
  expect(textsIn(parseXml(await toSvg(graph)))).toEqual([shown, shown]);
});

test("blank and control characters still give a drawing", async () => {
  const graph = new Graph();
  graph.add({
    kind: "variable",
    name: " ",
    rows: [
      ["", ""],
      ["\0\u001b\ud800", "1"],
    ],
  });
  expect(textsIn(parseXml(await toSvg(graph)))).toContain("���");
});

test("a graph too large to lay out is refused", async () => {
  const graph = new Graph();
  for (let i = 0; i <= MOST_DRAWN; i++) graph.add({ kind: "rule", name: `${i}` });
  await expect(toSvg(graph)).rejects.toThrow("write it as DOT");
});

test("the command picks the view, the turn and the format, and names what it cannot find", () => {
  const cwd = scratch({ "d.xml": ECHO, "log.txt": "U: one\nU: two\n" });
  const run = (...args) => probdial(["graph", ...args], { cwd });
  expect(textsIn(parseXml(run("d.xml").stdout))).toEqual(expect.arrayContaining(["echo", "u_u", "u_m"]));
  expect(run("log.txt", "-d", "d.xml", "--format", "dot").stdout).toContain("You said two");
  expect(run("d.xml", "log.txt", "--view", "rules", "--turn", "1", "-o", "g.dot").status).toBe(0);
  expect(readFileSync(join(cwd, "g.dot"), "utf8")).toMatch(/^digraph.*You said one/s);
  expect(run("d.xml", "log.txt", "--turn", "3")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("has 2 turns"),
  });
  expect(run("d.xml", "--focus", "u_mm").stderr).toContain('Did you mean "u_m"');
  expect(run("d.xml", "-o", "g.png").status).toBe(2);
});
