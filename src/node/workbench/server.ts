import { randomUUID, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readBody } from "node:stream/consumers";
import { error, fail, formatDiagnostic, InputError } from "../../base/diagnostic.ts";
import { parseJson } from "../../base/json.ts";
import { enforce } from "../../base/limits.ts";
import { validate } from "../../generated/workbench-save.js";
import { type Access, PROOF_HEADER, passOf, RUN_HEADER } from "../../workbench/access.ts";
import type { SaveRequest } from "../../workbench/project.ts";
import type { DomainFiles } from "./domain-files.ts";
import { type Contents, pageOf } from "./page.ts";

const ADDRESS = "127.0.0.1";
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

export interface Site {
  readonly files: DomainFiles;
  readonly origin: "own" | "bundled";
  /** See `Access`. */
  readonly key: string;
  /** Called each time that the page is loaded. */
  contents(): Promise<Contents>;
}

interface Reply {
  readonly status: number;
  readonly body?: string;
  readonly type?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

const json = (status: number, data: unknown): Reply => ({
  status,
  type: "application/json",
  body: JSON.stringify(data),
});
const refusal = (status: number, message: string): Reply => json(status, [error("file", message)]);

/** The Host header stops DNS rebinding, and the other two stop requests that another site's page makes. */
function isOwn({ headers, socket }: IncomingMessage): boolean {
  const { host, origin, "sec-fetch-site": site = "none" } = headers;
  // The default port is left out of both headers.
  const port = socket.localPort === 80 ? "" : `:${socket.localPort}`;
  const isLocal = host === ADDRESS + port || host === `localhost${port}`;
  return (
    isLocal && (origin === undefined || origin === `http://${host}`) && (site === "none" || site === "same-origin")
  );
}

function hasSecret({ url = "" }: IncomingMessage, secret: string): boolean {
  const given = Buffer.from(new URLSearchParams(url.split("?")[1]).get("secret") ?? "");
  return given.length === secret.length && timingSafeEqual(given, Buffer.from(secret));
}

async function save(request: IncomingMessage, { files, origin }: Site): Promise<Reply> {
  if (origin === "bundled") return refusal(403, "The bundled domain cannot be saved.");
  const length = request.headers["content-length"];
  if (length === undefined) return refusal(411, "The request must state its length.");
  enforce("file size", Number(length), "The file");
  const edit = parseJson<SaveRequest>(await readBody(request), validate, "request to save");
  if (!files.has(edit.name)) return refusal(403, `"${edit.name}" is not a file of this domain.`);
  const saved = files.save(edit);
  return saved ? json(200, saved) : refusal(409, `${edit.name} has changed on disk, so it was not saved.`);
}

async function answer(request: IncomingMessage, site: Site, access: Access): Promise<Reply> {
  const { files, origin } = site;
  switch (`${request.method} ${request.url?.split("?")[0]}`) {
    case "GET /":
      return {
        status: 200,
        type: "text/html",
        body: pageOf({ ...(await site.contents()), files: await files.list(), origin, access }),
      };
    case "GET /files": {
      const etag = `"${files.stamp()}"`;
      return request.headers["if-none-match"] === etag
        ? { status: 304 }
        : { ...json(200, await files.list()), headers: { etag } };
    }
    case "PUT /files":
      return save(request, site);
    default:
      return { status: 404, body: "Not found.\n" };
  }
}

function failure(request: IncomingMessage, cause: unknown): Reply {
  if (!(cause instanceof InputError)) return refusal(500, String(cause));
  if (request.method === "PUT") return json(422, cause.diagnostics);
  return { status: 422, body: cause.diagnostics.map(formatDiagnostic).join("\n") };
}

async function answerIfAllowed(request: IncomingMessage, site: Site, access: Access): Promise<Reply> {
  if (!isOwn(request))
    return { status: 403, body: "The workbench answers only its own page. Paste its address into the browser.\n" };
  const { secret, proof } = await passOf(access, request.socket.localPort ?? 0);
  if (!hasSecret(request, secret)) {
    const body = "Open the whole address that `probdial workbench` printed. Its secret is new at each start.\n";
    return { status: 403, body, headers: { [RUN_HEADER]: access.run } };
  }
  const reply = await answer(request, site, access).catch((cause) => failure(request, cause));
  return { ...reply, headers: { ...reply.headers, [PROOF_HEADER]: proof } };
}

/** Listens on loopback, and returns the page's address. Port 0 is any free one. */
export async function serve(site: Site, port: number): Promise<string> {
  const access = { key: site.key, run: randomUUID() };
  const server = createServer(async (request, response) => {
    const { status, body, type = "text/plain", headers } = await answerIfAllowed(request, site, access);
    response.writeHead(status, { ...HEADERS, ...headers, "content-type": `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(port, ADDRESS), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    const reason = code === "EADDRINUSE" ? "it is in use" : message;
    fail("bad-option", `Cannot listen on port ${port}: ${reason}.`, undefined, "Leave --port out to get a free one.");
  });
  const taken = (server.address() as AddressInfo).port;
  return `http://${ADDRESS}:${taken}/?secret=${(await passOf(access, taken)).secret}`;
}
