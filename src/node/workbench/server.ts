import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readBody } from "node:stream/consumers";
import { error, fail, formatDiagnostic, InputError } from "../../base/diagnostic.ts";
import { parseJson } from "../../base/json.ts";
import { enforce } from "../../base/limits.ts";
import { validate } from "../../generated/workbench-save.js";
import type { SaveRequest } from "../../workbench/project.ts";
import type { DomainFiles } from "./domain-files.ts";
import { type Contents, pageOf } from "./page.ts";

const ADDRESS = "127.0.0.1";
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

export interface Site {
  readonly files: DomainFiles;
  readonly origin: "own" | "bundled";
  /** Called each time that the page is loaded. */
  contents(): Promise<Contents>;
}

interface Reply {
  readonly status: number;
  readonly body?: string;
  readonly type?: string;
  readonly etag?: string;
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

async function answer(request: IncomingMessage, site: Site): Promise<Reply> {
  if (!isOwn(request))
    return { status: 403, body: "The workbench answers only its own page. Type its address into the browser.\n" };
  const { files, origin } = site;
  if ((request.headers["x-domain"] ?? files.id) !== files.id) {
    return refusal(409, "The workbench at this address now serves another domain, so nothing was saved.");
  }
  switch (`${request.method} ${request.url?.split("?")[0]}`) {
    case "GET /":
      return {
        status: 200,
        type: "text/html",
        body: pageOf({ ...(await site.contents()), files: await files.list(), origin, id: files.id }),
      };
    case "GET /files": {
      const etag = `"${files.stamp()}"`;
      return request.headers["if-none-match"] === etag ? { status: 304 } : { ...json(200, await files.list()), etag };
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

/** Listens on loopback. Port 0 is any free one. */
export async function serve(site: Site, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer(async (request, response) => {
    const {
      status,
      body,
      type = "text/plain",
      etag,
    } = await answer(request, site).catch((cause) => failure(request, cause));
    response
      .writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8`, ...(etag && { etag }) })
      .end(body);
  });
  await once(server.listen(port, ADDRESS), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    const reason = code === "EADDRINUSE" ? "it is in use" : message;
    fail("bad-option", `Cannot listen on port ${port}: ${reason}.`, undefined, "Leave --port out to get a free one.");
  });
  return { server, url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}/` };
}
