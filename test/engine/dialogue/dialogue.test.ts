import { spawnSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { loadDomainFile } from "../../../src/node/load.ts";
import { always, domain, earns, initially, on, run, sets, settings } from "../../language/support.ts";
import { root } from "../../support.ts";
import { outputOf, outputsOf } from "./outputs.mjs";
import { desk, ECHO, refusal } from "./support.ts";

test("events come once the turn has happened, and stop when asked", async () => {
  const dialogue = await run([ECHO, on("n", always(sets("n", "{n}+1")))], [], desk().options);
  const heard = [];
  const stops = ["turn", "effect", "say", "warning"].map((event) =>
    dialogue.on(event, (what) => heard.push([event, dialogue.turn, what.code ?? what.id ?? what.said ?? what])),
  );
  await refusal(dialogue.send({ user: "boom" }));
  await dialogue.send({ user: "book", set: { n: 0 } });
  for (const stop of stops) stop();
  await dialogue.send({ user: "bye" });
  expect(heard).toEqual([
    ["warning", 1, "update-loop"],
    ["say", 1, "heard book"],
    ["effect", 1, expect.stringMatching(/^ann\/\w+\/1$/)],
    ["turn", 1, ["heard book"]],
  ]);
});

test("turns that are sent at once run in order, and one that fails holds up no other", async () => {
  const slow = { name: "slow", triggers: ["u_u"], update: (context) => pause(context.best("u_u") === "a" ? 20 : 0) };
  const dialogue = await run(ECHO, [], { modules: [slow], history: 1 });
  const sent = [{ user: "a" }, { bad: 1 }, { user: "b" }].map((turn) => dialogue.send(turn));
  expect((await refusal(() => dialogue.undo())).message).toMatch(/still running/);
  const results = await Promise.allSettled(sent);
  expect(results.map(({ value }) => value?.said[0])).toEqual(["heard a", undefined, "heard b"]);
  expect([dialogue.best("u_u"), dialogue.best("count")]).toEqual(["b", "2"]);
});

test("undo goes back as far as the history reaches, with the generator", async () => {
  const dialogue = await run(on("u_u", always(sets("u_m", "{random}"))), ["a"], { history: 2 });
  const [before, output] = [dialogue.snapshot(), outputOf(dialogue)];
  const turns = [{ user: "b" }, { user: "c", partial: "start" }, { user: "d", partial: "append" }, { commit: true }];
  const outputs = await outputsOf(dialogue, turns);
  expect([dialogue.undo(), dialogue.undo(), dialogue.undo()]).toEqual([true, true, false]);
  expect([dialogue.snapshot(), outputOf(dialogue)]).toEqual([before, output]);
  expect(await outputsOf(dialogue, turns)).toEqual(outputs);
});

test("undoing the turn that ended an utterance reopens it", async () => {
  const dialogue = await run(ECHO, [{ user: "to", partial: "start" }, { silence: 1 }], { history: 2 });
  dialogue.undo();
  expect((await dialogue.send({ user: "Oslo", partial: "append" })).said).toEqual(["heard to Oslo"]);
});

test("without a history there is nothing to undo", async () => {
  expect((await run(ECHO, ["a"])).undo()).toBe(false);
});

test("dialogues on one domain do not affect each other, and queries affect none", async () => {
  const load = () => loadDomainFile(`${root}domains/examples/learning.xml`);
  const turns = ["first", "second", "first", "third"].flatMap((floor) => [
    { user: { [floor]: 0.5, second: 0.3 } },
    { reward: 1 },
  ]);
  const options = { id: "ann", seed: 3, explore: true };
  const alone = await outputsOf(await (await load()).start(options), turns);
  const loaded = await load();
  const [dialogue, other] = [await loaded.start(options), await loaded.start({ explore: true })];
  for (const [i, turn] of turns.entries()) {
    await Promise.all([other.send({ user: ["third", "first"], wizard: { a_m: "AskAgain" } }), dialogue.send(turn)]);
    dialogue.joint(dialogue.names());
    expect(outputOf(dialogue)).toEqual(alone[i]);
  }
  expect(other.parameters()).not.toEqual(loaded.parameters);
  expect((await loaded.start()).parameters()).toEqual((await load()).parameters);
});

test("a domain's memory changes no result when it is full, nor when it begins afresh", async () => {
  const load = () => loadDomainFile(`${root}domains/examples/learning.xml`);
  const turns = ["first", "second", "erm", "first"].map((words) => ({ user: [words, "third", "second"] }));
  const expected = await outputsOf(await (await load()).start(), turns);
  const loaded = await load();
  const { program } = loaded.compiled;
  const dialogue = await loaded.start();
  while (program.admit());
  expect(await outputsOf(dialogue, turns)).toEqual(expected);
  while (!program.admit());
  expect(await outputsOf(await loaded.start(), turns)).toEqual(expected);
});

test("queries give marginals, joints and utilities, likeliest first", async () => {
  const parts = [
    settings({ hide: "secret" }),
    initially({ x: { a: 0.2, b: 0.5 }, secret: 1 }),
    on("x", always(sets("y", "Is({x})")), always(earns(2, "a_m", "Do({x})"))),
  ];
  const dialogue = await run(parts);
  expect([dialogue.names().sort(), dialogue.names(true).length]).toEqual([["a_m", "x", "y"], 4]);
  expect(dialogue.marginal("x")).toEqual([
    { value: "b", probability: 0.5 },
    { value: "a", probability: 0.2 },
  ]);
  expect([dialogue.marginal("absent"), dialogue.best("absent")]).toEqual([[], undefined]);
  expect(dialogue.joint(["x", "y"]).map(({ values }) => values[0])).toEqual(["b", null, "a"]);
  expect(dialogue.last.decisions[0].candidates[0]).toEqual({ actions: { a_m: "Do(b)" }, utility: 1 });
});

test("a wizard picks in place of the planner", async () => {
  const wizard = async ({ candidates }) => candidates[1].actions;
  const dialogue = await run(on("u_u", always(earns(2, "u_m", "best"), earns(1, "u_m", "next"))), ["hi"], { wizard });
  expect(dialogue.last.decisions).toMatchObject([{ by: "wizard", planned: { u_m: "best" } }]);
  expect(dialogue.last.said).toEqual(["next"]);
});

test.each([
  [{ today: "2027-02-30" }, /not a day/],
  [{ seed: Number.NaN }, /seed/],
  [{ inference: "exacct" }, /inference/],
  [{ id: 7 }, /id/],
  [{ effects: "later" }, /effects/],
])("the start option %o is refused", async (options, message) => {
  expect((await refusal((await loadDomain(domain([]))).start(options))).message).toMatch(message);
});

test("the library loads the classifier only for a domain that asks for it", () => {
  // The hook tells of each file that is loaded and holds the classifier or its model.
  const hook = `
    import { writeSync } from "node:fs";
    export async function load(url, context, next) {
      const loaded = await next(url, context);
      if (String(loaded.source).includes("givenShift")) writeSync(1, "classifier\\n");
      return loaded;
    }`;
  const script = `
    import { writeSync } from "node:fs";
    import { register } from "node:module";
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    const { loadDomain } = await import("./dist/index.js");
    await (await (await loadDomain("<domain/>")).start()).send({ user: "hi" });
    writeSync(1, "core\\n");
    const { bundled, loadDomainFile } = await import("./dist/node.js");
    await (await (await loadDomainFile(bundled("domains/flights/flights.xml"))).start()).send({ user: "yes" });`;
  const child = spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: root, encoding: "utf8" });
  expect([child.stderr, child.stdout]).toEqual(["", expect.stringMatching(/^core\n(classifier\n)+$/)]);
});
