import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { openStore } from "../../../src/node/serve/open-store.ts";
import { openPostgres } from "../../../src/node/serve/postgres.ts";
import { openSqlite } from "../../../src/node/serve/sqlite.ts";
import { fixture, STORES, serviceOn, shop, storeAt, upTo } from "../../service/support.ts";
import { scratch } from "../../support.ts";

const change = (revision, basis, more) => ({ revision, basis, session: "{}", snapshot: null, life: 60_000, ...more });
const turn = (key, position, record = null) => ({ key, position, digest: "digest", reply: "reply", record });

/** Makes a store from SQL alone. */
async function load(where, script) {
  const isFolder = !where.startsWith("postgres://");
  const folder = isFolder && scratch();
  const database = await (isFolder ? openSqlite(join(folder, "dialogues.sqlite"), "") : openPostgres(where));
  await database.ensure("probdial_format", script);
  await database.close();
  return folder || where;
}

describe.each(STORES)("the $name store", ({ test, place }) => {
  test("takes one of two writes from the same revision, and nothing of the other", async () => {
    const store = await storeAt(await place());
    for (const [basis, keys] of [
      [undefined, ["a", "b"]],
      ["first", ["c", "d"]],
    ]) {
      const revision = basis ? "second" : "first";
      const won = await Promise.all(
        keys.map((key) => store.write("d", change(revision, basis, { turn: turn(key, 0) }))),
      );
      expect(won.toSorted()).toEqual([false, true]);
      expect(await Promise.all(keys.map(async (key) => (await store.read("d", key)).turn !== undefined))).toEqual(won);
    }
    expect([await store.remove("d", "first"), await store.remove("d", "second")]).toEqual([false, true]);
  });

  test("keeps nothing of a write that fails, and goes on", async () => {
    const store = await storeAt(await place());
    await store.write("d", change("1", undefined, { turn: turn("a", 0) }));
    await expect(store.write("d", change("2", "1", { turn: turn("a", 1) }))).rejects.toThrow(/unique/i);
    expect(await store.write("d", change("2", "1", { turn: turn("b", 1) }))).toBe(true);
  });

  test("gives every recording once, page by page", async () => {
    const store = await storeAt(await place());
    const record = (n) => (n % 2 ? `record ${n}` : null);
    await Promise.all(
      upTo(250).map((n) => store.write(`D${n}`, change("1", undefined, { turn: turn("a", 0, record(n)) }))),
    );
    const found = [];
    for (let page = await store.recordings(""); page.length > 0; page = await store.recordings(page.at(-1).id)) {
      found.push(...page.flatMap(({ records }) => records));
    }
    expect(found.toSorted()).toEqual(upTo(250).map(record).filter(Boolean).toSorted());
  });

  test("opens version 1, and finishes its unfinished turn", async () => {
    const perform = vi.fn();
    const where = await load(await place(), readFileSync(fixture("store-v1.sql"), "utf8"));
    const { put } = serviceOn(await shop(perform), await storeAt(where));
    expect((await put("ann/1", "one")).said).toEqual(["Hello.", "That makes 1."]);
    expect(await put("ann/3", "two")).toMatchObject({ turn: 3, said: ["That makes 2."] });
    expect((await put("ann/2", "order tea")).said).toEqual(["Ordered tea."]);
    expect(perform.mock.calls).toEqual([["tea", expect.stringMatching(/^ann\./)]]);
  });

  test("refuses a later version", async () => {
    const script = "CREATE TABLE probdial_format (version INTEGER); INSERT INTO probdial_format VALUES (2)";
    await expect(openStore(await load(await place(), script))).rejects.toThrow("version 2, from a later release");
  });
});

test("an embedded store has at most one owner, however long its path", async () => {
  const folder = join(scratch(), "é".repeat(100));
  const results = await Promise.allSettled(upTo(5).map(() => openStore(folder)));
  const owners = results.filter(({ status }) => status === "fulfilled");
  expect(owners.length).toBeLessThanOrEqual(1);
  await owners[0]?.value.close();
  const store = await openStore(folder);
  await expect(openStore(folder)).rejects.toThrow("Another process is using");
  await store.close();
  expect(readdirSync(folder).toSorted()).toEqual([".gitignore", "dialogues.sqlite"]);
});

test("a file that is no database is refused, and left as it is", async () => {
  const folder = scratch();
  const [file, text] = [join(folder, "dialogues.sqlite"), "Not a database. ".repeat(100)];
  writeFileSync(file, text);
  await expect(openStore(folder)).rejects.toThrow(/Cannot use the store .*not a database/);
  expect(readFileSync(file, "utf8")).toBe(text);
});
