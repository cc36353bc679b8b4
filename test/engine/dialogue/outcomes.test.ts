import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { Explainer, formatWhy } from "../../../src/authoring/explain/index.ts";
import { readJsonLines } from "../../../src/authoring/transcripts/json-lines.ts";
import { Conversation } from "../../../src/node/chat/conversation.ts";
import { startFor } from "../../../src/node/replay/options.ts";
import { always, domain, on, sets } from "../../language/support.ts";
import { desk, ECHO, refusal } from "./support.ts";

const TELL = on("news", always(sets("u_m", "{news}")));

/** `answer` is the backend: it gets the payload, and how often it was called before. */
async function office(answer = () => ({ reference: "X7" }), more = {}) {
  const calls = [];
  const { options } = desk({
    perform: (payload, id) => answer(payload, calls.push(id) - 1),
    performed({ payload, result, error }, context) {
      context.set("news", error ? `no ${payload}: ${error}` : `done ${result?.reference ?? "somehow"}`);
    },
    ...more,
  });
  return { calls, loaded: await loadDomain(domain([ECHO, TELL]), { ...options, timeout: 20 }) };
}

function soldOut() {
  throw new Error("sold out");
}

test("a result reaches the dialogue within the turn", async () => {
  const { loaded } = await office();
  const dialogue = await loaded.start({ explain: true, history: 5 });
  const explainer = new Explainer(loaded, dialogue);
  const { said, outcomes } = await dialogue.send({ user: "book a" });
  expect([said, dialogue.turn]).toEqual([["heard book a", "done X7"], 1]);
  expect(outcomes).toEqual([{ module: "desk", result: { reference: "X7" } }]);
  expect(formatWhy(explainer.why("news"))).toContain("desk");
  expect((await refusal(() => dialogue.undo())).code).toBe("cannot-undo");
});

test("a failure is told as one, and its next try has the same id", async () => {
  const { loaded, calls } = await office((_, before) => (before === 0 ? soldOut() : undefined));
  const dialogue = await loaded.start();
  const said = [];
  for (let i = 0; i < 3; i++) said.push((await dialogue.send({ user: "book a" })).said.at(-1));
  expect(said).toEqual(["no book a: sold out", "done somehow", "done somehow"]);
  expect(calls.map((id) => id.at(-1))).toEqual(["1", "1", "2"]);
});

test.each([
  ["no answer", () => new Promise(() => {})],
  ["the module's own timeout", () => Promise.reject(new DOMException("too slow", "TimeoutError"))],
])("%s is no known outcome, so the turn fails and a retry has the same id", async (_, stall) => {
  const { loaded, calls } = await office((_, before) => (before === 0 ? stall() : { reference: "X7" }));
  const dialogue = await loaded.start();
  expect((await refusal(dialogue.send({ user: "book a" }))).code).toBe("module-failed");
  expect([dialogue.turn, dialogue.best("news")]).toEqual([0, undefined]);
  expect((await dialogue.send({ user: "book a" })).said.at(-1)).toBe("done X7");
  expect(calls[1]).toBe(calls[0]);
});

test("a turn that fails after performing reuses the result when it is sent again", async () => {
  let tries = 0;
  const performed = ({ result }, context) => (tries++ === 0 ? soldOut() : context.set("news", result.reference));
  const { loaded, calls } = await office(undefined, { performed });
  const dialogue = await loaded.start();
  await refusal(dialogue.send({ user: "book a" }));
  expect([(await dialogue.send({ user: "book a" })).said.at(-1), calls.length]).toEqual(["X7", 1]);
});

test("an outcome may lead to another effect, but not for ever", async () => {
  const performed = ({ payload }, context) =>
    payload !== "cancel" && context.effect(payload === "book a" ? "cancel" : payload);
  const { loaded } = await office(undefined, { performed });
  const dialogue = await loaded.start();
  expect((await dialogue.send({ user: "book a" })).effects.map(({ payload }) => payload)).toEqual(["book a", "cancel"]);
  expect((await refusal(dialogue.send({ user: "book b" }))).message).toMatch(/10 outcomes in a row/);
});

test("a deferred effect's outcome arrives after a snapshot, once", async () => {
  const { loaded } = await office(soldOut);
  const first = await loaded.start({ effects: "defer" });
  const { said, effects } = await first.send({ user: "book a" });
  const dialogue = await loaded.restore(JSON.stringify(first.snapshot()), { effects: "defer" });
  expect([said, dialogue.awaited]).toEqual([["heard book a"], effects]);
  const outcomes = [await loaded.perform(effects[0])];
  expect(outcomes).toEqual([{ id: effects[0].id, error: "sold out" }]);
  expect((await dialogue.send({ outcomes })).said).toEqual(["no book a: sold out"]);
  expect([dialogue.turn, dialogue.awaited]).toEqual([2, []]);
  expect((await refusal(dialogue.send({ outcomes }))).message).toMatch(/awaits no outcome/);
  expect((await dialogue.send({ user: "book a" })).effects).toEqual(effects);
});

test("a deferred outcome never commits half an utterance", async () => {
  const { loaded } = await office();
  const dialogue = await loaded.start({ effects: "defer" });
  const [{ id }] = (await dialogue.send({ user: "book a" })).effects;
  await dialogue.send({ user: "book b", partial: "start" });
  expect((await refusal(dialogue.send({ outcomes: [{ id }] }))).code).toBe("bad-turn");
  expect((await refusal(dialogue.send({ user: "no", outcomes: [{ id }] }))).code).toBe("bad-turn");
});

test.each([
  [{ commit: true }, ["done X7"], 1],
  [{ user: "and", partial: "start" }, ["done X7", "heard and"], 2],
])("the outcome of partial input is told at %j", async (turn, said, number) => {
  const { loaded } = await office();
  const dialogue = await loaded.start();
  expect((await dialogue.send({ user: "book a", partial: "start" })).said).toEqual(["heard book a"]);
  expect([(await dialogue.send(turn)).said, dialogue.turn]).toEqual([said, number]);
});

test("an effect that is skipped succeeds with no result, unless one is recorded", async () => {
  const { loaded, calls } = await office();
  const dialogue = await loaded.start({ effects: "skip" });
  expect((await dialogue.send({ user: "book a" })).said.at(-1)).toBe("done somehow");
  expect((await dialogue.send({ user: "book a", outcomes: [{ error: "full" }] })).said.at(-1)).toBe("no book a: full");
  expect(calls).toEqual([]);
});

test("a chat that is replayed on edited rules keeps its outcomes", async () => {
  const { loaded, calls } = await office();
  const chat = await Conversation.start(loaded, {});
  await chat.send({ user: "book a" });
  expect([(await chat.replayedOn(loaded)).taken[0].said.at(-1), calls.length]).toEqual(["done X7", 1]);
});

test("a log with outcomes on lines of their own replays without performing", async () => {
  const { loaded, calls } = await office();
  const [{ id }] = (await (await loaded.start({ effects: "defer" })).send({ user: "book a" })).effects;
  const lines = [{ user: "book a" }, { outcomes: [{ id, result: { reference: "Y8" } }] }].map((turn) =>
    JSON.stringify(turn),
  );
  const transcript = readJsonLines(lines, "log.jsonl");
  const dialogue = await startFor(loaded, transcript, {});
  for (const { turn } of transcript.entries) await dialogue.send(turn);
  expect([dialogue.last.said, calls]).toEqual([["done Y8"], []]);
});
