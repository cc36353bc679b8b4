// What a served turn costs beside the same turn through the API. It needs Linux and a build, and stays on 127.0.0.1.
// Usage: npm run bench:serve -- [--workload task|plain] [--dialogues 300] [--sizes 1000,100000] [--stores embedded,postgres]
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { loadavg } from "node:os";
import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { bundled, loadDomainFile } from "probdial/node";
import { embedded, postgres, processorTime } from "./stores.mjs";
import { backends, TODAY, WORKLOADS } from "./workload.mjs";

const CLIENTS = 8;
const DEFAULTS = { workload: "task", dialogues: "300", sizes: "1000,100000", stores: "embedded,postgres" };
const { values } = parseArgs({
  options: Object.fromEntries(
    Object.entries(DEFAULTS).map(([name, text]) => [name, { type: "string", default: text }]),
  ),
});
const workload = WORKLOADS[values.workload];
const dialogues = Number(values.dialogues);
const turns = dialogues * workload.turns(0).length;
const agent = new Agent({ keepAlive: true });

/** Milliseconds of processor for a turn. As with the servers, a first pass warms the process up. */
async function throughApi() {
  const domain = await loadDomainFile(workload.domain, { backends });
  const pass = async () => {
    const before = process.cpuUsage();
    for (let n = 0; n < dialogues; n++) {
      const dialogue = await domain.start({ today: TODAY });
      for (const user of workload.turns(n)) await dialogue.send({ user });
      assert.match(dialogue.last.said.join(), new RegExp(workload.ending));
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / turns;
  };
  await pass();
  return pass();
}

async function withServers(count, { where }, work) {
  const args = [workload.domain, "--module", workload.module, "--today", TODAY, "--port", "0", "--store", where];
  const options = { stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, PROBDIAL_TOKEN: "bench" } };
  const children = Array.from({ length: count }, () =>
    spawn(process.execPath, [bundled("dist", "cli.cjs"), "serve", ...args], options),
  );
  const ended = Promise.all(children.map((child) => once(child, "close")));
  try {
    const started = Promise.all(children.map(async ({ stdout }) => String(await once(stdout, "data")).trim()));
    const urls = await Promise.race([started, ended.then(() => assert.fail("The server did not start."))]);
    return await work(urls, () => children.reduce((sum, { pid }) => sum + processorTime(pid), 0));
  } finally {
    for (const child of children) child.kill();
    await ended;
  }
}

/** Each turn goes to another process than the last, which is the worst that a load balancer can do. */
async function converse(urls, id, n, latencies = []) {
  let said = [];
  for (const [key, user] of workload.turns(n).entries()) {
    const start = performance.now();
    const url = `${urls[(n + key) % urls.length]}/dialogues/${id}/turns/${key}`;
    const options = { method: "PUT", agent, headers: { authorization: "Bearer bench" } };
    const [response] = await once(request(url, options).end(JSON.stringify({ user })), "response");
    ({ said } = await json(response));
    assert.equal(response.statusCode, 200);
    latencies.push(performance.now() - start);
  }
  assert.match(said.join(), new RegExp(workload.ending));
}

async function load(urls, count) {
  const latencies = [];
  let next = 0;
  const client = async () => {
    while (next < count) await converse(urls, String(Math.random() * 2 ** 32), next++, latencies);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return latencies.sort((a, b) => a - b);
}

async function measure(store, urls, time) {
  await load(urls, dialogues * urls.length);
  const before = [performance.now(), time(), store.time()];
  const latencies = await load(urls, dialogues);
  const [wall, server, database] = [performance.now(), time(), store.time()].map((now, i) => (now - before[i]) / turns);
  return { rate: 1000 / wall, slow: latencies[Math.floor(turns * 0.99)], server, database };
}

const api = await throughApi();
console.log(`Through the API, a turn takes ${api.toFixed(3)} ms of processor.\n`);
console.log("| Store | Dialogues | Processes | Turns a second | 99th percentile | Server | Database | Ratio |");
for (const name of values.stores.split(",")) {
  const store = await { embedded, postgres }[name]();
  try {
    await withServers(1, store, (urls) => converse(urls, "model", 0));
    for (const size of values.sizes.split(",").map(Number)) {
      await store.fill(size);
      for (const count of name === "embedded" ? [1] : [1, 2]) {
        const { rate, slow, server, database } = await withServers(count, store, (...given) =>
          measure(store, ...given),
        );
        const times = [`${slow.toFixed(0)} ms`, `${server.toFixed(2)} ms`, `${database.toFixed(2)} ms`];
        const cells = [name, size, count, rate.toFixed(0), ...times, ((server + database) / api).toFixed(1)];
        console.log(`| ${cells.join(" | ")} |`);
      }
    }
  } finally {
    await store.remove();
  }
}
console.log(`\nThe machine's load was ${loadavg()[1].toFixed(1)}.`);
