import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { fail } from "../../base/diagnostic.ts";
import { isLoopback } from "../../service/guards.ts";
import { createService, type Service } from "../../service/service.ts";
import { type DomainOptions, openDomain, startOptions } from "../domain-options.ts";
import { note } from "../terminal.ts";
import { openStore } from "./open-store.ts";
import { defaultStore } from "./store-option.ts";

export interface ServeOptions extends DomainOptions {
  readonly host: string;
  readonly port: number;
  readonly store?: string;
  readonly allowOrigin?: readonly string[];
  /** In milliseconds. */
  readonly expire: number;
  readonly record?: boolean;
  readonly logWords?: boolean;
}

/** In milliseconds. An idle connection outlasts a load balancer's, which is commonly kept for a minute. */
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 20_000, keepAliveTimeout: 65_000 };
/** The milliseconds that the last replies get to be sent, at shutdown. */
const GRACE = 2000;

async function listen(server: Server, { host, port }: ServeOptions): Promise<string> {
  await once(server.listen(port, host), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    const [why, hint] = code === "EADDRINUSE" ? ["it is taken", "Choose another with --port."] : [message];
    fail("bad-option", `Cannot listen on port ${port} of ${host}: ${why}.`, undefined, hint);
  });
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** A second signal ends the process at once, which loses nothing that was acknowledged. */
function signalled(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}

async function run(service: Service, options: ServeOptions): Promise<void> {
  const server = createServer({ ...TIMEOUTS, connectionsCheckingInterval: 5000 }, getRequestListener(service.fetch));
  const stopped = signalled();
  process.stdout.write(`${await listen(server, options)}\n`);
  await stopped;
  server.close();
  await service.close();
  const deadline = Date.now() + GRACE;
  const connections = () => new Promise<number>((resolve) => server.getConnections((_, count) => resolve(count)));
  while ((await connections()) > 0 && Date.now() < deadline) {
    server.closeIdleConnections();
    await setTimeout(10);
  }
  server.closeAllConnections();
}

/** Serves until SIGTERM or SIGINT, and then finishes the turns in hand. */
export async function serve(file: string, options: ServeOptions): Promise<void> {
  const token = process.env.PROBDIAL_TOKEN?.trim();
  if (token === "") fail("bad-option", "PROBDIAL_TOKEN is empty.", undefined, "Give it a value, or unset it.");
  if (token === undefined && !isLoopback(options.host)) {
    const hint = "Set PROBDIAL_TOKEN to a long random text.";
    fail("bad-option", `Serving on "${options.host}" needs a token, since it is not loopback.`, undefined, hint);
  }
  const domain = await openDomain({ ...options, domain: file });
  // A domain that cannot start up should fail the deploy, and not its first user.
  await domain.start({ ...startOptions(options), effects: "defer" });
  const store = await openStore(options.store ?? defaultStore(file));
  let service: Service | undefined;
  try {
    const { allowOrigin: origins, expire: expiry, record, logWords } = options;
    const log = (line: string) => note(`${new Date().toISOString()} ${line}`);
    service = createService(domain, { ...startOptions(options), store, token, origins, expiry, record, logWords, log });
    await run(service, options);
  } finally {
    await service?.close();
    await store.close();
  }
}
