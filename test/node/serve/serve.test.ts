// Runs the built command, and kills it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { clientOf, cluster, eventually, fixture, POSTGRES, postgresTest, STORES, upTo } from "../../service/support.ts";
import { cli, probdial, scratch } from "../../support.ts";

const HIRE = [fixture("hire.xml"), "--module", fixture("backend.mjs")];
const SHOP = [fixture("shop.xml")];
const { PROBDIAL_TOKEN: _token, PROBDIAL_STORE: _store, ...ENV } = process.env;

async function serve(cwd, args) {
  const child = spawn(process.execPath, [cli, "serve", "--port", "0", ...args], { cwd, env: ENV });
  const closed = once(child, "close");
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return closed;
  };
  onTestFinished(() => kill());
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const [url] = await Promise.race([once(child.stdout, "data"), closed.then(() => expect.fail(log))]);
  return { ...clientOf(fetch, String(url).trim()), url: String(url).trim(), kill, log: () => log };
}

const run = (cwd, args, env = {}) => probdial(args, { cwd, env: { ...ENV, ...env }, timeout: 120_000 });
const calls = (cwd) =>
  existsSync(join(cwd, "calls")) ? readFileSync(join(cwd, "calls"), "utf8").trim().split("\n") : [];

/** Takes turns in each of eight dialogues until one is refused. Gives the acknowledged replies of each. */
function talk({ attempt }, acknowledged) {
  return Promise.all(
    acknowledged.map(async (replies, id) => {
      while (replies.length < 2000) {
        const reply = await attempt(`${id}/${replies.length}`, "more").then(
          (response) => response.json(),
          () => ({}),
        );
        if (!reply.turn) return;
        replies.push(reply);
      }
    }),
  );
}

async function expectKept({ put }, acknowledged) {
  for (const [id, replies] of acknowledged.entries()) {
    expect(replies.map(({ said }) => said.at(-1))).toEqual(upTo(replies.length).map((n) => `That makes ${n}.`));
    expect(await put(`${id}/${replies.length - 1}`, "more")).toEqual(replies.at(-1));
    expect((await put(`${id}/${replies.length}`, "more")).turn).toBe(replies.length + 1);
  }
}

const fewest = (acknowledged) => Math.min(...acknowledged.map(({ length }) => length));

describe.each(STORES)("on the $name store", ({ test, place }) => {
  test("kills among the requests lose no turn and double none", async () => {
    const [cwd, args, acknowledged] = [scratch(), [...SHOP, "--store", await place()], upTo(8).map(() => [])];
    for (const _ of upTo(4)) {
      const server = await serve(cwd, args);
      const [talking, goal] = [talk(server, acknowledged), fewest(acknowledged) + 10];
      await eventually(() => fewest(acknowledged)).toBeGreaterThan(goal);
      await Promise.all([server.kill(), talking]);
    }
    await expectKept(await serve(cwd, args), acknowledged);
  });

  test("after a kill in the middle of a booking, the next process finishes it under the same id", async () => {
    const [cwd, args] = [scratch({ stall: "" }), [...HIRE, "--store", await place()]];
    const doomed = await serve(cwd, args);
    await doomed.put("d/1", "a tandem");
    const lost = doomed.attempt("d/2", "yes").catch(() => "lost");
    await eventually(() => calls(cwd)).toHaveLength(1);
    await doomed.kill();
    expect(await lost).toBe("lost");
    rmSync(join(cwd, "stall"));
    const next = await serve(cwd, args);
    await eventually(() => next.get("d")).toMatchObject({ pending: false, completed: ["hire"] });
    expect((await next.put("d/2", "yes")).said[0]).toContain("X7");
    expect(calls(cwd)).toEqual([calls(cwd)[0], calls(cwd)[0]]);
  });

  test("SIGTERM finishes the turn in hand", async () => {
    const cwd = scratch({ stall: "" });
    const server = await serve(cwd, [...HIRE, "--store", await place()]);
    await server.put("d/1", "a tandem");
    const reply = server.put("d/2", "yes");
    await eventually(() => calls(cwd)).toHaveLength(1);
    const ended = server.kill("SIGTERM");
    await setTimeout(500);
    rmSync(join(cwd, "stall"));
    expect((await reply).completed).toEqual(["hire"]);
    expect([(await ended)[0], server.log()]).toEqual([0, ""]);
  });

  test("recorded dialogues export for replay, learn and test, while they are served and after", async () => {
    const [cwd, store] = [scratch(), ["--store", await place()]];
    const server = await serve(cwd, [...HIRE, ...store, "--record"]);
    const turns = [{ user: "a\n== tandem\nM: x", partial: "start" }, { commit: true }, { user: { racer: 0.9 } }, "yes"];
    for (const [key, input] of turns.entries()) await server.put(`ann/${key}`, input);
    await server.put(`${encodeURIComponent("../bob")}/1`, { silence: 4 });
    const exported = (...more) => run(cwd, ["export", HIRE[0], ...store, ...more]).stderr;
    expect(exported("--out", "logs")).toContain("2 recorded dialogues");
    await server.kill();
    expect(exported("--out", "tests", "--tests")).toContain("2 recorded dialogues");
    const before = calls(cwd);
    expect(readdirSync(join(cwd, "logs"))).toHaveLength(2);
    expect(run(cwd, ["replay", "logs", "-d", ...HIRE]).stdout).toContain("Your reference is X7.");
    for (const command of [
      ["replay", "logs", "--summary"],
      ["learn", "logs", "-o", "learnt.xml"],
      ["test", "tests"],
    ]) {
      const { status, stdout, stderr } = run(cwd, [...command, "-d", ...HIRE]);
      expect(status, stdout + stderr).toBe(0);
    }
    expect(calls(cwd)).toEqual(before);
  });
});

postgresTest("two processes that start together and race for a booking make one call", async () => {
  const [cwd, args] = [scratch(), [...HIRE, "--store", await POSTGRES.place()]];
  const both = await Promise.all([serve(cwd, args), serve(cwd, args)]);
  for (const id of upTo(10)) {
    await both[id % 2].put(`${id}/1`, "a tandem");
    const replies = await Promise.all(
      both.flatMap(({ put }, i) => [put(`${id}/2`, "yes"), put(`${id}/own${i}`, "yes")]),
    );
    expect(replies[0]).toEqual(replies[2]);
    expect(replies.slice(1).flatMap(({ completed }) => completed)).toEqual(["hire"]);
  }
  expect(calls(cwd)).toHaveLength(10);
});

postgresTest("a database that crashes and comes back loses no turn, and no booking is made twice", async () => {
  const [cwd, acknowledged, database] = [scratch({ stall: "" }), upTo(8).map(() => []), await cluster()];
  const where = await POSTGRES.place();
  const [shop, hire] = await Promise.all([
    serve(cwd, [...SHOP, "--store", where]),
    serve(cwd, [...HIRE, "--store", await POSTGRES.place()]),
  ]);
  await hire.put("d/1", "a tandem");
  const talking = talk(shop, acknowledged);
  await eventually(() => fewest(acknowledged)).toBeGreaterThan(10);
  const booking = hire.attempt("d/2", "yes");
  await eventually(() => calls(cwd)).toHaveLength(1);
  await database.crash();
  try {
    rmSync(join(cwd, "stall"));
    await talking;
    expect([(await booking).status, (await shop.send("GET", "/health")).status]).toEqual([503, 503]);
    const { status, stderr } = run(cwd, ["serve", ...SHOP, "-p", "0", "--store", where.replace("@", ":hunter2@")]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: Cannot use the store postgres:..127.*REFUSED/),
    ]);
  } finally {
    await database.start();
  }
  await eventually(async () => (await shop.send("GET", "/health")).status).toBe(200);
  await expectKept(shop, acknowledged);
  expect((await hire.put("d/2", "yes")).said[0]).toContain("X7");
  expect(calls(cwd)).toHaveLength(1);
});

test("by default it listens on loopback, keeps a private store of its own, and records nothing", async () => {
  const cwd = scratch();
  const { url, put } = await serve(cwd, SHOP);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  await put("d/1", "one");
  if (process.platform !== "win32") expect(statSync(join(cwd, "shop.dialogues")).mode & 0o077).toBe(0);
  expect(run(cwd, ["export", ...SHOP, "-o", "logs"]).stderr).toContain("Serve with --record.");
  expect(run(cwd, ["serve", ...SHOP, "-p", "0"]).stderr).toContain(
    "Another process is using the store shop.dialogues.",
  );
  expect(run(cwd, ["serve", ...SHOP, "-p", new URL(url).port, "--store", "other"]).stderr).toContain("it is taken");
  expect((await put("d/2", "two")).turn).toBe(2);
});

test("a body of no stated length is limited too", async () => {
  const { url } = await serve(scratch(), SHOP);
  const put = (text) =>
    fetch(`${url}/dialogues/d/turns/1`, { method: "PUT", body: new Blob([text]).stream(), duplex: "half" });
  expect((await put('{"user": "one"}')).status).toBe(200);
  expect((await put(" ".repeat(120_000))).status).toBe(413);
});

test.each([
  [["--host", "0.0.0.0"], {}, "needs a token"],
  [["--host", ""], {}, "needs a token"],
  [[], { PROBDIAL_TOKEN: " " }, "PROBDIAL_TOKEN is empty"],
  [["--expire", "7"], {}, "Give a time such as"],
  [["--store", "notes.txt"], {}, "is a file"],
  [
    [],
    { PROBDIAL_STORE: "postgre://ann:hunter2@localhost" },
    "error: A store is a folder, or a postgres:// address.\n",
  ],
])("it does not start with %j and %j", (args, env, words) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "notes.txt"), "mine");
  const { status, stderr } = run(cwd, ["serve", ...SHOP, "-p", "0", ...args], env);
  expect([status > 0, stderr]).toEqual([true, expect.stringContaining(words)]);
  expect(readdirSync(cwd)).toEqual(["notes.txt"]);
});
