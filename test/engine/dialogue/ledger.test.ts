import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { Ledger } from "../../../src/engine/dialogue/ledger.ts";
import { Conversation } from "../../../src/node/chat/conversation.ts";
import { domain } from "../../language/support.ts";
import { desk, ECHO, refusal } from "./support.ts";

/** A service that takes each id once. While it is `silent`, it books but never answers. */
async function airline() {
  const service = { silent: false, booked: new Map() };
  const { options } = desk({
    perform(payload, id) {
      if (!service.booked.has(id)) service.booked.set(id, payload);
      return service.silent ? new Promise(() => {}) : undefined;
    },
  });
  const loaded = await loadDomain(domain(ECHO), { ...options, timeout: 1 });
  const timeOut = async (dialogue, user) => {
    service.silent = true;
    await refusal(dialogue.send({ user }));
    service.silent = false;
  };
  return { loaded, timeOut, booked: () => [...service.booked.values()] };
}

const BETWEEN = {
  nothing: [],
  "a turn with no effect": [{ user: "hello?" }],
  "another booking": [{ user: "book b" }],
  "a restart": [{ restart: true }],
};

test.each(Object.entries(BETWEEN))("a retry after %s books nothing new, and a repeat does", async (_, turns) => {
  for (const crashes of [false, true]) {
    const { loaded, timeOut, booked } = await airline();
    let dialogue = await loaded.start();
    await dialogue.send({ user: "book a" });
    const saved = JSON.stringify(dialogue.snapshot());
    await timeOut(dialogue, "book a");
    if (crashes) dialogue = await loaded.restore(saved);
    for (const turn of [...turns, { user: "book a" }]) await dialogue.send(turn);
    const expected = ["book a", "book a", ...turns.flatMap(({ user }) => (user === "book b" ? user : []))];
    expect(booked()).toEqual(expected);
    await (await loaded.restore(dialogue.snapshot())).send({ user: "book a" });
    expect(booked()).toEqual([...expected, "book a"]);
  }
});

test("a different booking after one that timed out is not taken for its retry", async () => {
  const { loaded, timeOut, booked } = await airline();
  const dialogue = await loaded.start();
  await timeOut(dialogue, "book a");
  await dialogue.send({ user: "book b" });
  expect(booked()).toEqual(["book a", "book b"]);
});

test("a chat that is replayed on edited rules counts on from what was really booked", async () => {
  const { loaded, booked } = await airline();
  const first = await Conversation.start(loaded, {});
  await first.send({ user: "book a" });
  const idle = await first.replayedOn(await loadDomain(domain(ECHO)));
  expect(idle.dialogue.snapshot().ledger).toEqual(first.dialogue.snapshot().ledger);
  await (await idle.replayedOn(loaded)).send({ user: "book a" });
  expect(booked()).toEqual(["book a", "book a"]);
});

function idsOf(ledger, ...payloads) {
  const draft = new Map();
  const effects = payloads.map((payload) => ledger.name({ module: "desk", payload }, draft));
  ledger.commit(effects, draft);
  return effects.map(({ id }) => id);
}

test("ids are the same in every release and for any order of keys, and tell twins apart", () => {
  expect(idsOf(new Ledger("ann"), { to: "Oslo", seats: 2 }, { seats: 2, to: "Oslo" })).toEqual([
    "ann/45843824d3f05d5e/1",
    "ann/45843824d3f05d5e/2",
  ]);
});

test("the counts stay bounded, and still no id comes twice", () => {
  let ledger = new Ledger("ann");
  const ids = Array.from({ length: 4000 }, (_, i) => {
    if (i % 1001 === 0) ledger = new Ledger("ann", ledger.stored);
    return idsOf(ledger, i % 1500, "beep");
  }).flat();
  expect(new Set(ids).size).toBe(ids.length);
  expect(ledger.stored.counts.length).toBeLessThanOrEqual(1000);
});
