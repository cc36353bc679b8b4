import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { postgresPath, startPostgres } from "../../scripts/postgres.mjs";
import { loadDomainFile } from "../../src/node/load.ts";
import { openStore } from "../../src/node/serve/open-store.ts";
import { createService } from "../../src/service/service.ts";
import { root, scratch, testIf } from "../support.ts";

export const fixture = (name) => join(root, "test", "fixtures", "serve", name);
export const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

let started = null;
/** One for each test file that asks. */
export const cluster = () => (started ??= startPostgres());
afterAll(async () => (await started)?.remove());

export const postgresTest = testIf(() => postgresPath !== undefined, "since PostgreSQL is not installed");

export const EMBEDDED = { name: "embedded", test, place: async () => join(scratch(), "store") };
export const POSTGRES = { name: "PostgreSQL", test: postgresTest, place: async () => (await cluster()).newDatabase() };
export const STORES = [EMBEDDED, POSTGRES];

export async function storeAt(where) {
  const store = await openStore(where);
  onTestFinished(() => store.close());
  return store;
}

export function clientOf(fetch, url) {
  const send = (method, path, body, headers) =>
    fetch(new Request(url + path, { method, headers, body: typeof body === "object" ? JSON.stringify(body) : body }));
  /** `path` is "dialogue/key". */
  const attempt = (path, input) =>
    send("PUT", `/dialogues/${path.replace("/", "/turns/")}`, typeof input === "string" ? { user: input } : input);
  async function put(path, input) {
    const response = await attempt(path, input);
    const reply = await response.json();
    expect(response.status, reply.error).toBe(200);
    return reply;
  }
  return { fetch, send, attempt, put, get: async (id) => (await send("GET", `/dialogues/${id}`)).json() };
}

/** A service in this process, with what it logs. */
export function serviceOn(domain, store, options = {}) {
  const log = [];
  const service = createService(domain, { store, log: (line) => log.push(line), ...options });
  onTestFinished(() => service.close());
  return { ...clientOf(service.fetch, "http://localhost"), log, close: service.close };
}

export const shop = (perform = () => {}, update = () => {}) =>
  loadDomainFile(fixture("shop.xml"), {
    modules: [
      { name: "orders", triggers: ["order"], update: (context) => context.effect(context.best("order")), perform },
      { name: "look-up", triggers: ["u_u"], update },
    ],
  });

export const hire = (perform = () => ({ result: { reference: "X7" } })) =>
  loadDomainFile(fixture("hire.xml"), { backends: { hire: { perform } } });

/** A promise with its `open`. */
export function gate() {
  let open = null;
  const promise = new Promise((resolve) => {
    open = resolve;
  });
  return Object.assign(promise, { open });
}
