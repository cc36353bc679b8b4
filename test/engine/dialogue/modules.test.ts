import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { textValue } from "../../../src/base/value.ts";
import { always, domain, earns, given, is, joint, on, run, sets, settings } from "../../language/support.ts";
import { desk, ECHO, refusal } from "./support.ts";

const onInput = (update, name = "lookup") => ({ name, triggers: ["u_u"], update });
const QUOTE = on("price", always(sets("u_m", "That is {price}.")));

test("the turn waits for an async module, which reads its own setting", async () => {
  const fares = onInput(async (context) => {
    await pause(5);
    context.set("price", Number(context.settings.get("fare")) * Number(context.best("u_u")));
  });
  const dialogue = await run([settings({ fare: 80 }), QUOTE], ["3"], { modules: [fares] });
  expect(dialogue.last.said).toEqual(["That is 240."]);
});

test("modules run in the order of the setting, and only in the rounds that trigger them", async () => {
  const calls = [];
  const noting = (name, triggers) => ({
    name,
    triggers,
    update: async ({ updated }) => void calls.push(`${name} ${updated}`),
  });
  const modules = [noting("all"), noting("slots", ["slot({X})"]), noting("First", ["u_u"])];
  await run([settings({ modules: "com.example.First" }), on("u_u", always(sets("slot(a)", "1")))], ["hi"], { modules });
  expect(calls).toEqual(["First u_u", "all u_u", "all slot(a)", "slots slot(a)"]);
});

test("what a module sets given its inputs stays dependent on them", async () => {
  const upper = onInput((context) =>
    context.setGiven("loud", ["u_u"], ([words]) => [[textValue(`${words.text}!`), 1]]),
  );
  const dialogue = await run([], [{ user: { yes: 0.7, no: 0.3 } }], { modules: [upper] });
  expect(joint(dialogue, "u_u", "loud")).toEqual({ "yes,yes!": 0.7, "no,no!": 0.3 });
});

test.each([
  ["throws", () => JSON.parse("{"), /"lookup" failed: .*JSON/],
  ["rejects", () => Promise.reject(new Error("no database")), /"lookup" failed: no database\.$/],
  ["stalls", () => new Promise(() => {}), /"lookup" gave no answer in 0.02 s/],
  ["sets a negative probability", (context) => context.set("x", { a: -1 }), /"lookup" failed: A probability/],
  ["asks for an effect that is not JSON", (context) => context.effect(1n), /"lookup" failed: .*BigInt/],
  ["asks for an effect that it cannot perform", (context) => context.effect(1), /No module "lookup" can perform/],
])("a module that %s is reported, and the turn is undone", async (_, misbehave, message) => {
  const module = onInput((context) => (context.best("u_u") === "bad" ? misbehave(context) : undefined));
  const dialogue = await run(ECHO, ["one"], { modules: [module], timeout: 20 });
  const before = dialogue.snapshot();
  expect((await refusal(dialogue.send({ user: "bad" }))).message).toMatch(message);
  expect(dialogue.snapshot()).toEqual(before);
  expect((await dialogue.send({ user: "two" })).said).toEqual(["heard two"]);
});

test("an answer that comes after the timeout reaches nothing", async () => {
  let late = null;
  const module = onInput((context) => {
    late = context;
    return new Promise(() => {});
  });
  const dialogue = await run(QUOTE, [], { modules: [module], timeout: 5 });
  await refusal(dialogue.send({ user: "hi" }));
  late.set("price", 1);
  late.effect("book");
  expect(await dialogue.send({ silence: 1 })).toMatchObject({ said: [], effects: [] });
  expect(dialogue.names()).toEqual([]);
});

test("a timeout of Infinity waits", async () => {
  const slow = onInput((context) => pause(20).then(() => context.set("price", 1)));
  expect((await run(QUOTE, ["hi"], { modules: [slow], timeout: Infinity })).last.said).toEqual(["That is 1."]);
});

test("an effect is performed once, and listed with its id", async () => {
  const { done, ids, options } = desk();
  const dialogue = await run(ECHO, ["hi", "book a", { restart: true }, "book b"], options);
  expect(done).toEqual(["book a", "book b"]);
  expect(dialogue.last.effects).toEqual([{ id: ids[1], module: "desk", payload: "book b" }]);
});

test("the payload is what it was when the module asked", async () => {
  const { done, options } = desk({
    update(context) {
      const trip = { seats: 1 };
      context.effect(trip);
      trip.seats = 2;
    },
  });
  await run([], ["hi"], options);
  expect(done).toEqual([{ seats: 1 }]);
});

test("looking ahead neither asks a module nor performs", async () => {
  const seen = [];
  const update = (context) => {
    seen.push(context.best("a_m"));
    context.effect(context.best("a_m"));
  };
  const { done, options } = desk({ triggers: ["a_m"], update });
  const parts = [
    settings({ horizon: 3 }),
    on("a_u", always(earns(1, "a_m", "Book"), earns(0.5, "a_m", "Ask"))),
    on("a_m", given(is("a_m", "=", "Ask"), sets("a_u^p", "Yes"))),
  ];
  const dialogue = await run(parts, [{ set: { a_u: "Hello" } }], options);
  expect(dialogue.last.decisions[0].candidates[0].utility).toBeGreaterThan(1);
  expect([seen, done]).toEqual([["Ask"], ["Ask"]]);
});

test("a turn that fails after asking performs nothing", async () => {
  const { done, options } = desk();
  await refusal(run(ECHO, ["book boom"], options));
  expect(done).toEqual([]);
});

test("a turn that is sent again repeats only the effect that failed, under the same id", async () => {
  const tried = [];
  const { options } = desk({
    update: (context) => ["seat", "meal"].forEach(context.effect),
    async perform(payload, id) {
      if (tried.push([payload, id]) === 2) throw new Error("busy");
    },
  });
  const dialogue = await run(ECHO, [], options);
  await refusal(dialogue.send({ user: "go" }));
  expect(dialogue.turn).toBe(0);
  const [seat, meal] = (await dialogue.send({ user: "go" })).effects.map(({ payload, id }) => [payload, id]);
  expect(tried).toEqual([seat, meal, meal]);
});

test("undo stops at a turn that acted", async () => {
  const { done, options } = desk();
  const dialogue = await run(ECHO, ["hi", "book a", "thanks"], options);
  expect(dialogue.undo()).toBe(true);
  expect((await refusal(() => dialogue.undo())).code).toBe("cannot-undo");
  expect([dialogue.turn, done.length]).toEqual([2, 1]);
});

const starts = (user) => ({ user, partial: "start" });

test("partial input performs only the effects of its last step, at the commit", async () => {
  const { done, options } = desk();
  const dialogue = await run(ECHO, [starts("book"), { user: "two", partial: "append" }], options);
  expect([done, dialogue.last.effects]).toEqual([[], []]);
  await dialogue.send({ commit: true });
  await dialogue.send({ commit: true });
  expect(done).toEqual(["book two"]);
});

test("an utterance that is revised, undone or given up performs nothing", async () => {
  const { done, options } = desk();
  const dialogue = await run(
    ECHO,
    [starts("book"), "look", starts("book"), { restart: true }, starts("book")],
    options,
  );
  dialogue.undo();
  await dialogue.send({ commit: true });
  expect(done).toEqual([]);
});

test("a turn that fails does not commit the utterance in progress", async () => {
  const { done, options } = desk();
  const dialogue = await run(ECHO, [starts("book")], options);
  const before = dialogue.snapshot();
  await refusal(dialogue.send(starts("boom")));
  await refusal(dialogue.send({ set: { x: "y".repeat(1_000_001) } }));
  expect([dialogue.snapshot(), done]).toEqual([before, []]);
  await dialogue.send({ user: "two", partial: "append", commit: true });
  expect(done).toEqual(["book two"]);
});

test("undo cannot reopen an utterance whose effect the next one set off", async () => {
  const { done, options } = desk();
  const dialogue = await run(ECHO, [starts("book"), starts("and"), { user: "so", partial: "append" }], options);
  expect((await refusal(() => dialogue.undo())).code).toBe("cannot-undo");
  expect(done).toEqual(["book"]);
});

test("restoring repeats no effect, and keeps those that wait for a commit", async () => {
  const { done, options } = desk();
  const loaded = await loadDomain(domain(ECHO), options);
  let dialogue = await loaded.start(options);
  for (const turn of [{ user: "book a" }, starts("book b"), { commit: true }, { user: "bye" }]) {
    await dialogue.send(turn);
    dialogue = await loaded.restore(JSON.stringify(dialogue.snapshot()));
  }
  expect(done).toEqual(["book a", "book b"]);
});

test("deferred effects are all listed, also those of an utterance that the turn ended", async () => {
  const { done, options } = desk();
  const loaded = await loadDomain(domain(ECHO), options);
  const dialogue = await loaded.start({ id: "ann", effects: "defer" });
  await dialogue.send(starts("book a"));
  const { effects } = await dialogue.send({ ...starts("book b"), commit: true });
  expect(done).toEqual([]);
  for (const effect of effects) await loaded.perform(effect);
  expect(done).toEqual(["book a", "book b"]);
});

test("a turn that a module sends waits for the turn in progress", async () => {
  let sent = null;
  const module = onInput(() => {
    sent = dialogue.send({ set: { x: 1 } });
  });
  const dialogue = await run(ECHO, [], { modules: [module] });
  await dialogue.send({ user: "one" });
  await sent;
  expect([dialogue.turn, dialogue.best("count"), dialogue.best("x")]).toEqual([2, "1", "1"]);
});

test("a host's function takes and gives plain values, and one that throws fails the turn", async () => {
  const functions = { half: (n) => (n % 2 === 0 ? n / 2 : JSON.parse("odd")) };
  const dialogue = await run(on("u_u", always(sets("u_m", "half({u_u})"))), ["8"], { functions });
  expect((await refusal(dialogue.send({ user: "7" }))).message).toMatch(/The function "half" failed/);
  expect([dialogue.turn, dialogue.last.said]).toEqual([1, ["4"]]);
});

test("the planner does not override what a module sets in the same round", async () => {
  const modules = [onInput((context) => context.best("u_u") === "fare" && context.set("u_m", "It is 80."))];
  const [apologise, nod] = [always(earns(1, "u_m", "Sorry?")), always(earns(1, "gesture", "nod"))];
  const dialogue = await run(on("u_u", apologise), ["fare"], { modules });
  expect(dialogue.last).toMatchObject({ said: ["It is 80."], decisions: [] });
  expect((await dialogue.send({ user: "erm" })).said).toEqual(["Sorry?"]);
  const both = await run(on("u_u", apologise, nod), ["fare"], { modules });
  expect([both.last.said, both.best("gesture")]).toEqual([["It is 80."], "nod"]);
});

test.each([true, false])("a module reads values with None, and leaves notes if explain is %s", async (explain) => {
  const seen = [];
  const update = (context) => {
    seen.push(context.explain, ...["u_u", "absent"].map((name) => context.values(name).map(([v, p]) => [v.kind, p])));
    context.note({ words: 1 });
  };
  const dialogue = await run(ECHO, [], { modules: [{ name: "reader", triggers: ["u_u"], update }], explain });
  const { trace } = await dialogue.send({ user: { hello: 0.25 } });
  const heard = [
    ["none", 0.75],
    ["text", 0.25],
  ];
  expect(seen).toEqual([explain, heard, [["none", 1]]]);
  expect(trace?.[0].notes).toEqual(explain ? [{ module: "reader", data: { words: 1 } }] : undefined);
});
