import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { root, scratch, testIf } from "../support.ts";

const sqliteTest = testIf(
  () => existsSync(join(root, "examples", "http-service", "store", "node_modules", "better-sqlite3")),
  "until you run npm ci in examples/http-service/store",
);

/** One process of the service, on the database in `cwd`. */
async function serve(cwd, env = {}) {
  const server = join(root, "examples", "http-service", "server.mjs");
  const child = spawn(process.execPath, [server, "0"], { cwd, env: { ...process.env, LEASE_MS: "500", ...env } });
  const closed = once(child, "close");
  const kill = () => {
    child.kill("SIGKILL");
    return closed;
  };
  onTestFinished(kill);
  const url = String((await once(child.stdout, "data"))[0]).trim();
  const send = (path, body) => fetch(`${url}/dialogues/${path}`, { method: "PUT", body });
  return { child, kill, send, put: async (path, user) => (await send(path, JSON.stringify({ user }))).json() };
}

/** As "dialogue/count": all of a dialogue's are for the same trip. */
function bookings(folder) {
  const path = join(folder, "bookings");
  return existsSync(path)
    ? readdirSync(path)
        .filter((name) => name.endsWith(".json"))
        .map((name) => decodeURIComponent(name).replace(/\/\w+\/(\d+)\.json$/, "/$1"))
        .sort()
    : [];
}

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

sqliteTest("racing requests each get a turn, and a repeated one gets the same turn", async () => {
  const folder = scratch();
  const both = await Promise.all([serve(folder), serve(folder)]);
  expect(await both[0].put("d/turns/first", "to Oslo")).toEqual({
    turn: 1,
    said: ["Where to?", expect.stringContaining("120")],
  });
  const pairs = await Promise.all(
    upTo(20).map((key) => Promise.all(both.map(({ put }) => put(`d/turns/${key}`, "yes")))),
  );
  for (const [one, other] of pairs) expect(one).toEqual(other);
  expect(pairs.map(([{ turn }]) => turn - 1).sort((a, b) => a - b)).toEqual(upTo(20));
  expect(pairs.filter(([{ said }]) => said[0] === "It is booked.")).toHaveLength(1);
  await eventually(() => bookings(folder)).toEqual(["d/1"]);
});

sqliteTest("a process that is killed among its requests loses no turn, and doubles no booking", async () => {
  const folder = scratch();
  const [doomed, spare] = await Promise.all([serve(folder), serve(folder)]);
  let answered = 0;
  let retried = 0;
  const put = async (path, user) => {
    const reply = await doomed.put(path, user).catch(() => ++retried && spare.put(path, user));
    if (++answered === 25) doomed.kill();
    return reply.turn;
  };
  const ids = ["a", "b", "c", "d", "e", "f"];
  const converse = async (id) => {
    for (const turn of upTo(10)) expect(await put(`${id}/turns/${turn}`, turn % 2 ? "to Oslo" : "yes")).toBe(turn);
  };
  await Promise.all(ids.map(converse));
  expect(retried).toBeGreaterThan(0);
  await eventually(() => bookings(folder)).toEqual(ids.flatMap((id) => upTo(5).map((i) => `${id}/${i}`)).sort());
});

sqliteTest("another process performs the effect that a dead one left", async () => {
  const folder = scratch({ "not a folder": "" });
  const broken = await serve(folder, { BOOKINGS: "not a folder" });
  const failed = once(broken.child.stderr, "data");
  await broken.put("d/turns/1", "to Oslo");
  await broken.put("d/turns/2", "yes");
  await failed;
  await broken.kill();
  expect(bookings(folder)).toEqual([]);
  await serve(folder);
  await eventually(() => bookings(folder)).toEqual(["d/1"]);
});

sqliteTest("a bad request is refused, and takes no turn", async () => {
  const { send, put } = await serve(scratch());
  const bodies = ["{", '{"set":{"a_m":"Book"}}', '{"user":3}', "x".repeat(100_001)];
  const responses = await Promise.all(bodies.map((body) => send("d/turns/1", body)));
  expect(responses.map(({ status }) => status)).toEqual([400, 400, 400, 413]);
  expect((await put("d/turns/1", "hello")).turn).toBe(1);
});
