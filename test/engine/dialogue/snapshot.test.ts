import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { InputError } from "../../../src/base/diagnostic.ts";
import { resolveFile } from "../../../src/node/load.ts";
import {
  always,
  domain,
  initially,
  joint,
  marginal,
  on,
  parameter,
  rounded,
  run,
  sets,
} from "../../language/support.ts";
import { root } from "../../support.ts";
import { outputOf } from "./outputs.mjs";
import { refusal } from "./support.ts";

// The fixtures were written by release 0.1.0. Never write them again: a new format gets new files beside them.
const fixture = (name) => readFileSync(join(root, "test/fixtures", name), "utf8");
const [SAVED, LIFT] = [fixture("snapshot-v1.json"), fixture("snapshot-v1.xml")];

const bell = { name: "bell", triggers: ["bell"], update() {}, perform() {} };
const lift = (text = LIFT) =>
  loadDomain({ file: join(root, "test/fixtures/lift.xml"), text }, { modules: [bell], resolve: resolveFile });
const means = (parameters) => Object.fromEntries([...parameters].map(([name, { mean }]) => [name, mean.map(rounded)]));

test("a snapshot of version 1 opens, with its beliefs", async () => {
  const dialogue = await (await lift()).restore(SAVED);
  expect(dialogue.identity).toMatchObject({ id: "ann", seed: 7, today: "2027-03-01" });
  expect(["floors", "heights", "shaft"].map((name) => dialogue.best(name))).toEqual([
    "[first, second, third]",
    "[0,3.5,7]",
    "[first above>second]",
  ]);
  expect(joint(dialogue, "open", "hurried")).toEqual({ "true,": 0.49, "false,": 0.3, "true,2": 0.14, "true,3": 0.07 });
});

test("its utterance in progress can be committed, or revised from the state before it", async () => {
  const loaded = await lift();
  const { effects } = await (await loaded.restore(SAVED)).send({ commit: true });
  expect(effects).toEqual([{ id: expect.stringMatching(/^ann\/\w+\/1$/), module: "bell", payload: { rings: 1 } }]);
  const dialogue = await loaded.restore(SAVED);
  await dialogue.send({ user: "please", partial: "append" });
  expect(dialogue.best("u_u")).toBe("third please");
  expect((await dialogue.send({ user: "second" })).said).toEqual(["Going to the second floor."]);
  expect(dialogue.turn).toBe(2);
});

test("its waiting lesson and its last choice still teach the parameters", async () => {
  const dialogue = await (await lift()).restore(SAVED);
  const before = means(dialogue.parameters());
  await dialogue.send({ reward: 3, user: "second" });
  const after = means(dialogue.parameters());
  expect(after.theta_ask[0]).toBeGreaterThan(before.theta_ask[0]);
  expect(after.theta_same[0]).toBeGreaterThan(before.theta_same[0]);
});

test("learnt parameters of format 1 open", async () => {
  const { parameters } = await lift(LIFT.replace("</domain>", '<import href="parameters-v1.xml"/></domain>'));
  expect(means(parameters)).toEqual({ theta_ask: [0.5085], theta_same: [0.8715, 0.1285], theta_hurry: [0.5] });
  expect(parameters.get("theta_ask").variance[0]).toBeCloseTo(0.1157);
});

test("a snapshot shares nothing with its dialogues", async () => {
  const loaded = await lift();
  const given = JSON.parse(SAVED);
  const dialogue = await loaded.restore(given);
  for (const { moment } of [given, dialogue.snapshot()]) for (const node of moment.nodes) node.probabilities.fill(0);
  expect(dialogue.snapshot()).toEqual((await loaded.restore(SAVED)).snapshot());
});

test("after an edit, a dialogue keeps its state, gains what is newly declared, and follows the new rules", async () => {
  const old = await run(
    [initially({ size: "small", gone: "x" }), on("u_u", always(sets("drink", "{u_u}")))],
    [{ user: { tea: 0.6, beer: 0.4 }, set: { size: "large", gone: null } }],
  );
  const edited = await loadDomain(
    domain([
      initially({ size: "medium", gone: "x", milk: { yes: 0.5 } }),
      parameter("theta", "gaussian", { mean: 2, variance: 1 }),
      on("pay", always(sets("u_m", "One {size} {drink}."))),
    ]),
  );
  const dialogue = await edited.restore(old.snapshot());
  expect(joint(dialogue, "u_u", "drink")).toEqual({ "tea,tea": 0.6, "beer,beer": 0.4 });
  expect([marginal(dialogue, "milk"), marginal(dialogue, "gone")]).toEqual([{ yes: 0.5 }, {}]);
  expect(means(dialogue.parameters())).toEqual({ theta: [2] });
  expect((await dialogue.send({ user: "card", set: { pay: true } })).said).toEqual(["One large tea."]);
});

test("a parameter keeps what it has learnt, unless an edit has changed its length", async () => {
  const edited = await lift(LIFT.replace("<mean>0.5", "<mean>9").replace("<alpha>3<", "<alpha>2</alpha><alpha>1<"));
  const dialogue = await edited.restore(SAVED);
  await dialogue.send({ user: "second" });
  expect(means(dialogue.parameters())).toMatchObject({ theta_ask: [0.5], theta_same: [0.5, 0.25, 0.25] });
});

test("a lesson is dropped once an edit has removed the function that it calls", async () => {
  const parts = (prob) => [parameter("theta", "uniform", { min: 0, max: 1 }), on("go", always(sets("x^p", "a", prob)))];
  const old = await run(parts("same(theta)"), [{ set: { go: 1 } }], { functions: { same: (x) => x } });
  expect(old.snapshot().moment.lessons).toHaveLength(1);
  const dialogue = await (await loadDomain(domain(parts("theta")))).restore(old.snapshot());
  await dialogue.send({ set: { x: { a: 0.5, b: 0.5 } } });
  expect([dialogue.best("x"), means(dialogue.parameters())]).toEqual(["a", { theta: [0.5] }]);
});

test("a snapshot may have been through an editor", async () => {
  const loaded = await lift();
  const edited = `\uFEFF${JSON.stringify(JSON.parse(SAVED), null, "\t").replaceAll("\n", "\r\n")}`;
  expect((await loaded.restore(edited)).snapshot()).toEqual((await loaded.restore(SAVED)).snapshot());
});

function changed(change) {
  const snapshot = JSON.parse(SAVED);
  change(snapshot.moment, snapshot);
  return snapshot;
}

const nested = (open, close) => `${open.repeat(50_000)}1${close.repeat(50_000)}`;

test.each([
  ["that is empty", "", /not JSON/],
  ["that is cut short", SAVED.slice(0, 900), /not JSON/],
  ["that is missing", undefined, /not JSON/],
  ["that is null", null, /must be object/],
  ["that is another file", fixture("nsu-model-v1.json"), /not a valid snapshot/],
  ["from a later release", { version: 3 }, /version 3, from a later release/],
  ["with no day", changed((_, all) => Object.assign(all, { today: "soon" })), /damaged: its day/],
  ["with a node missing", changed(({ nodes }) => nodes.shift()), /damaged: node \d+ is missing/],
  ["with a changed table", changed(({ nodes }) => nodes[0].probabilities.fill(0.9)), /damaged: node \d+ has a wrong/],
  ["with a value missing", changed(({ variables }) => variables[3].values.pop()), /damaged: open does not fit/],
  ["with an empty parameter", changed(({ parameters }) => parameters[1].alphas.fill(0)), /damaged: theta_same/],
  ["with a draw missing", changed(({ lessons }) => lessons[0].draws.pop()), /damaged: a draw is missing/],
  ["with an id still to come", changed((moment) => Object.assign(moment, { nextId: 2 })), /damaged: a node is newer/],
  ["with sets in sets", SAVED.replace('"first"', nested('{"set":[', "]}")), /not a valid snapshot/],
])("a snapshot %s is refused", async (_, given, message) => {
  expect((await refusal((await lift()).restore(given))).message).toMatch(message);
});

test("a snapshot that is damaged anywhere is refused, or goes on without a crash", async () => {
  const loaded = await lift();
  const pathsIn = (data) =>
    Object.entries(typeof data === "object" && data ? data : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ]);
  // One path of each kind, or nearly all damage would fall on the tables.
  const kinds = new Map(pathsIn(JSON.parse(SAVED)).map((path) => [path.join().replace(/\d+/g, ""), path]));
  const damage = [undefined, null, 0, 1, 0.5, 9999, -1, "", "(", "a*{", [], {}];
  let opened = 0;
  for (const [path, value] of [...kinds.values()].flatMap((path) => damage.map((value) => [path, value]))) {
    const snapshot = JSON.parse(SAVED);
    const [parent, key] = [path.slice(0, -1).reduce((data, step) => data[step], snapshot), path.at(-1)];
    if (value === undefined && Array.isArray(parent)) parent.splice(key, 1);
    else parent[key] = value;
    try {
      for (const first of [{ commit: true }, { user: "second", reward: 1 }]) {
        const dialogue = await loaded.restore(snapshot);
        await dialogue.send(first);
        await dialogue.send({ reward: 1, user: ["second", "third"], set: { button: "Press(2)" } });
        expect(JSON.stringify(outputOf(dialogue)), `${path} = ${value}`).not.toMatch(/"probability":null|\[null/);
      }
      opened++;
    } catch (cause) {
      if (!(cause instanceof InputError)) throw new Error(`${path} = ${JSON.stringify(value)}: ${cause}`, { cause });
    }
  }
  expect(opened).toBeGreaterThan(30);
});

test("a snapshot that was saved again with decomposed accents has the same values", async () => {
  const cities = await loadDomain(domain(on("u_u", always(sets("city", "To({u_u})")))));
  const dialogue = await cities.start();
  await dialogue.send({ user: { Zürich: 0.6, "Besançon, s'il vous plaît": 0.4 } });
  const restored = await cities.restore(dialogue.snapshotText().normalize("NFD"));
  expect(restored.snapshot().moment).toEqual(dialogue.snapshot().moment);
});
