import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, vi } from "vitest";
import { loadDomain } from "../../src/api/load.ts";
import { StoreError } from "../../src/service/store.ts";
import { MOST_TRIES } from "../../src/service/turn-taker.ts";
import { eventually, fixture, gate, hire, STORES, serviceOn, shop, storeAt, upTo } from "./support.ts";

const done = { result: { reference: "X7" } };
const timeout = () => Object.assign(new Error("no answer"), { name: "TimeoutError" });

describe.each(STORES)("on the $name store", ({ test, place }) => {
  const newStore = async () => storeAt(await place());

  test("the same key gives the same reply, and with other words a conflict", async () => {
    const { put, attempt } = serviceOn(await shop(), await newStore());
    const first = await put("d/1", { user: { one: 0.6, won: 0.4 } });
    expect(first).toEqual({
      turn: 1,
      said: ["Hello.", "That makes 1."],
      task: null,
      answers: {},
      completed: [],
      over: null,
    });
    expect(await put("d/2", "two")).toMatchObject({ turn: 2, said: ["That makes 2."] });
    expect(await put("d/1", { user: { won: 0.4, one: 0.6 } })).toEqual(first);
    expect((await attempt("d/1", "three")).status).toBe(409);
    expect((await put("other/1", "three")).turn).toBe(1);
  });

  test("racing requests each get a turn, and a repeated one is taken once", async () => {
    const perform = vi.fn(() => setTimeout(5));
    const [domain, store] = [await shop(perform), await newStore()];
    const both = [serviceOn(domain, store), serviceOn(domain, store)];
    const words = (key) => (key % 4 === 0 ? `order item${key}` : "more");
    const pairs = await Promise.all(
      upTo(20).map((key) => Promise.all(both.map(({ put }) => put(`d/${key}`, words(key))))),
    );
    for (const [one, other] of pairs) expect(one).toEqual(other);
    expect(pairs.map(([{ turn }]) => turn).sort((a, b) => a - b)).toEqual(upTo(20));
    expect(perform).toHaveBeenCalledTimes(5);
    expect((await both[0].put("d/last", "more")).said).toEqual(["That makes 16."]);
  });

  test("done is said only with the backend's result, and a slow backend keeps its lease", async () => {
    const answer = gate();
    const perform = vi.fn(() => answer);
    const [domain, store] = [await hire(perform), await newStore()];
    const [one, other] = upTo(2).map(() => serviceOn(domain, store, { lease: 2000 }));
    const readBack = await one.put("d/1", "a tandem");
    expect(readBack).toMatchObject({ task: "hire", answers: { model: { value: "tandem" } }, completed: [] });
    const replies = Promise.all([one.put("d/2", "yes"), other.put("d/2", "yes")]);
    await eventually(() => perform.mock.calls.length).toBe(1);
    expect(await other.get("d")).toEqual({ ...readBack, pending: true });
    await setTimeout(3000);
    answer.open(done);
    const [reply, again] = await replies;
    expect(reply).toMatchObject({ turn: 2, said: [expect.stringContaining("is X7.")], completed: ["hire"] });
    expect(again).toEqual(reply);
    expect(perform).toHaveBeenCalledTimes(1);
    expect(await other.get("d")).toEqual({ ...reply, pending: false });
  });

  test("a backend's error is told to the user, and a yes tries again under the same id", async () => {
    const perform = vi.fn().mockRejectedValueOnce(new Error("no tandem for Ada")).mockReturnValue(done);
    const { put, log } = serviceOn(await hire(perform), await newStore());
    await put("d/1", "a tandem");
    expect(await put("d/2", "yes")).toMatchObject({ said: [expect.stringContaining("did not work")], completed: [] });
    expect((await put("d/3", "yes")).completed).toEqual(["hire"]);
    expect(perform.mock.calls[1][1]).toBe(perform.mock.calls[0][1]);
    expect(log).toEqual([`The effect ${perform.mock.calls[0][1]} ended in an error.`]);
  });

  test("an effect whose end is not known is tried again, with no request for it", async () => {
    const perform = vi.fn().mockRejectedValueOnce(timeout()).mockReturnValue(done);
    const { put, attempt, get } = serviceOn(await hire(perform), await newStore(), { lease: 1000 });
    await put("d/1", "a tandem");
    expect((await attempt("d/2", "yes")).status).toBe(503);
    await eventually(() => get("d")).toMatchObject({ pending: false, completed: ["hire"] });
    expect((await put("d/2", "yes")).said[0]).toContain("X7");
    expect(perform.mock.calls).toEqual([perform.mock.calls[0], perform.mock.calls[0]]);
  });

  test("a turn whose effect always fails is undone, and its dialogue goes on", async () => {
    const perform = vi.fn().mockRejectedValue(new Error("closed"));
    const { put, attempt, get, log } = serviceOn(await shop(perform), await newStore(), { lease: 200 });
    expect((await attempt("d/1", "order tea")).status).toBe(503);
    await eventually(async () => (await get("d")).pending).toBe(false);
    expect(perform.mock.calls.length).toBeGreaterThanOrEqual(MOST_TRIES);
    const [[, id]] = perform.mock.calls;
    await eventually(() => log.join()).toContain(`though ${id} may have taken place`);
    perform.mockResolvedValue(undefined);
    expect(await put("d/1", "order tea")).toMatchObject({ turn: 1, said: ["Hello.", "Ordered tea."] });
    expect(perform).toHaveBeenLastCalledWith("tea", id);
  });

  test("a store that fails after the booking brings no second call", async () => {
    const store = await newStore();
    let failures = 0;
    const write = (...given) => (failures-- > 0 ? Promise.reject(new StoreError("away")) : store.write(...given));
    const perform = vi.fn(() => {
      failures = 1;
    });
    const { put, attempt } = serviceOn(await shop(perform), { ...store, write }, { lease: 500 });
    expect((await attempt("d/1", "order tea")).status).toBe(503);
    expect((await put("d/1", "order tea")).said).toEqual(["Hello.", "Ordered tea."]);
    expect(perform).toHaveBeenCalledTimes(1);
  });

  test("a deleted dialogue is gone, and its id does not bring back its effects' ids", async () => {
    const perform = vi.fn();
    const { put, send } = serviceOn(await shop(perform), await newStore());
    await put("d/1", "order tea");
    for (const _ of upTo(2)) expect((await send("DELETE", "/dialogues/d")).status).toBe(204);
    expect((await send("GET", "/dialogues/d")).status).toBe(404);
    expect((await put("d/1", "order tea")).turn).toBe(1);
    expect(new Set(perform.mock.calls.map(([, id]) => id)).size).toBe(2);
  });

  test("a dialogue expires with its turns, unless one is unfinished", async () => {
    const answer = gate();
    const store = await newStore();
    const { put, send } = serviceOn(await shop(() => answer), store, { expiry: 100 });
    await put("idle/1", "one");
    const ordering = put("busy/1", "order tea");
    await eventually(() => store.read("idle")).toBeUndefined();
    expect((await send("GET", "/dialogues/busy")).status).toBe(200);
    answer.open();
    await ordering;
    expect(await put("idle/1", "other words")).toMatchObject({ turn: 1, said: ["Hello.", "That makes 1."] });
  });

  test("two versions of a domain take turns in one dialogue", async () => {
    const [store, text] = [await newStore(), readFileSync(fixture("hire.xml"), "utf8")];
    const question = '<question id="helmet" kind="yes-no"><ask>With a helmet?</ask></question>';
    const perform = vi.fn(() => done);
    const versions = [text, text.replace("<confirm>", `${question}<confirm>`)];
    const domains = await Promise.all(versions.map((xml) => loadDomain(xml, { backends: { hire: { perform } } })));
    const [old, fresh] = domains.map((domain) => serviceOn(domain, store));
    expect((await old.put("d/1", { restart: true })).said).toEqual(["Which bike?"]);
    expect((await fresh.put("d/2", "a racer")).said).toEqual(["With a helmet?"]);
    // This yes is to a question that the old version lacks, and must not pass for one to its read-back.
    expect((await old.put("d/3", "yes")).said.join()).toContain("A racer. Is that right?");
    expect(perform).not.toHaveBeenCalled();
    expect((await old.put("d/4", "yes")).completed).toEqual(["hire"]);
    expect(await fresh.put("d/4", "yes")).toMatchObject({ turn: 3, completed: ["hire"] });
    expect(perform).toHaveBeenCalledTimes(1);
  });

  test("ids and words may be any text", async () => {
    const { put, get } = serviceOn(await shop(), await newStore());
    const id = encodeURIComponent("+44 7/Zoë'; --😀%");
    await put(`${id}/${id}`, "order \u0000 \ud800 $1 茶");
    expect(await get(id)).toMatchObject({ turn: 1, said: ["Hello.", expect.stringContaining("$1 茶")] });
  });
});
