import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "../../src/authoring/replay/step.ts";
import { readJsonLines } from "../../src/authoring/transcripts/json-lines.ts";
import { startFor } from "../../src/node/replay/options.ts";
import { openTranscript } from "../../src/workbench/model/open.ts";
import { root } from "../support.ts";
import { benchOn, example, loaded } from "./support.ts";

const DRINKS = { "domain.xml": example("confirmation.xml") };
const said = (bench) => bench.session.script.turns.map(({ user, system }) => user ?? system);
const beliefs = ({ variables }) =>
  Object.fromEntries([...variables].map(([name, each]) => [name, each.outcomes().map(([{ text }, p]) => [text, p])]));

/** Replays the export as the command does. */
async function expectExportToReplay({ session }) {
  const transcript = readJsonLines(session.transcript().split("\n"), "dialogue.jsonl");
  const dialogue = await startFor(session.domain, transcript, {});
  const replayed = [];
  await replay(dialogue, transcript.entries, ({ result }) => replayed.push([result.said, beliefs(dialogue.state)]));
  const taken = session.steps.filter(({ result }) => result);
  expect(replayed).toEqual(taken.map(({ result, state }) => [result.said, beliefs(state)]));
}

test("an export replays to the page's states, after any actions", async () => {
  const words = fc.constantFrom("tea", "no", "yes", { tea: 0.6, coffee: 0.4 });
  const turn = fc.oneof(
    { weight: 4, arbitrary: fc.record({ user: words }) },
    fc.record({ user: words, partial: fc.constantFrom("start", "append") }),
    fc.constantFrom({ commit: true }, { restart: true }, { set: { drink: "cocoa" } }, { user: "x".repeat(30_000) }),
  );
  const recording = fc.array(fc.oneof(turn, fc.constant({ system: "Tea?" })), { maxLength: 4 });
  const action = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constant("send"), turn) },
    fc.tuple(fc.constant("open"), recording),
    fc.tuple(fc.constant("rewind"), fc.nat(3)),
    fc.constantFrom(["undo"], ["redo"], ["overrule", { a_m: "Ask" }]),
  );
  const property = fc.asyncProperty(fc.array(action, { maxLength: 8, size: "max" }), async (actions) => {
    const bench = await benchOn(DRINKS);
    for (const [name, argument] of actions) {
      if (name !== "open") await bench[name](argument);
      else await openTranscript(bench, new File([argument.map((each) => JSON.stringify(each)).join("\n")], "a.jsonl"));
    }
    await expectExportToReplay(bench);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("the system answers after a part of a recorded call, and the export keeps what it then believes", async () => {
  const bench = await loaded(join(root, "domains", "flights", "flights.xml"));
  await openTranscript(bench, new File([readFileSync(join(root, "transcripts", "denver.txt"))], "denver.txt"));
  await bench.rewind(3);
  await bench.send({ user: "Denver" });
  expect(bench.session.steps.map(({ replies }) => replies.length > 0)).toEqual([false, false, false, false, true]);
  await expectExportToReplay(bench);
});

test("clearing, opening and going on from an earlier turn can be undone and redone", async () => {
  const bench = await benchOn(DRINKS);
  for (const user of ["tea", "cocoa"]) await bench.send({ user });
  const drops = [
    [() => bench.rewind(0), []],
    [() => bench.rewind(1), ["tea"]],
    [() => openTranscript(bench, new File(["U: coffee"], "log.txt")), ["coffee"]],
  ];
  for (const [drop, left] of drops) {
    await drop();
    await bench.send({ user: "yes" });
    await bench.undo();
    await bench.undo();
    expect(said(bench)).toEqual(["tea", "cocoa"]);
    await bench.redo();
    expect(said(bench)).toEqual(left);
    await bench.undo();
  }
});

test("a transcript is opened with the encoding and the speakers of the command line", async () => {
  const bench = await benchOn(DRINKS, { encoding: "windows-1252", speakers: ["Ann", "Bob"] });
  await openTranscript(bench, new File([Buffer.from("Bob: Yes?\nAnn: café", "latin1")], "log.txt"));
  expect(said(bench)).toEqual(["Yes?", "café"]);
});

test("a wizard's slip is refused with its reason, and nothing is learnt from it", async () => {
  const bench = await benchOn({ "domain.xml": example("learning.xml") });
  await bench.send({ user: "second" });
  const { session } = bench;
  const slips = [
    ["am = AskAgain", "am is no action"],
    ["u_m = Hello", "u_m is no action"],
    ["  ", "needs a value"],
    ["a_m =", "needs a value"],
    ["Go(secnd", "brackets"],
    ["AskAgian", "No rule knows"],
  ];
  for (const [typed, reason] of slips) {
    await bench.overrule(typed);
    expect([bench.session === session, bench.focus.notice[0].message]).toEqual([true, expect.stringContaining(reason)]);
  }
  await bench.overrule("a_m = Go(third)");
  expect(bench.step.replies).toEqual(["Going to the third floor."]);
});

test("where no rule asks for a decision, a wizard's words are said", async () => {
  const bench = await benchOn({ "domain.xml": "<domain/>" });
  await bench.send({ user: "hello" });
  await bench.overrule("Hi :)");
  expect(bench.step.replies).toEqual(["Hi :)"]);
});
