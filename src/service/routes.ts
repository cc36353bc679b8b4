import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Dialogues } from "./dialogues.ts";
import { type Faults, refusalFor } from "./faults.ts";
import { callerGuard, siteGuard } from "./guards.ts";
import { checkedName, type Input, inputOf, MOST, objectOf } from "./input.ts";
import type { Metrics } from "./metrics.ts";
import { OPENAPI } from "./openapi.ts";
import type { ServiceOptions } from "./options.ts";
import { rasaMessages, readRasaMessage } from "./rasa.ts";
import { Refusal, type RefusalCode, refuse, STATUSES } from "./refusal.ts";

const RETRY = { "retry-after": "1" };
const HEADERS: Partial<Record<RefusalCode, Record<string, string>>> = {
  unauthorized: { "www-authenticate": "Bearer" },
  busy: RETRY,
  unavailable: RETRY,
};

const tooLarge = () => refuse("too-large", `A body may have ${MOST.bytes} bytes.`);
const limitStream = bodyLimit({ maxSize: MOST.bytes, onError: tooLarge });

async function bodyOf(context: Context): Promise<Readonly<Record<string, unknown>>> {
  const length = context.req.header("content-length");
  if (Number(length) > MOST.bytes) tooLarge();
  // Reading a body as a stream costs more than a small turn, so it is done only where the length is not known.
  const read = async () => {
    if (length === undefined) await limitStream(context, async () => {});
    return context.req.arrayBuffer();
  };
  const body = await read().catch((cause) => {
    throw cause instanceof Refusal ? cause : refuse("bad-request", "The body did not arrive whole.");
  });
  return body.byteLength > MOST.bytes ? tooLarge() : objectOf(body);
}

const idOf = (context: Context): string => checkedName(context.req.param("id"), "A dialogue's id");

export function routes(dialogues: Dialogues, options: ServiceOptions, metrics: Metrics, faults: Faults): Hono {
  async function take(id: string, key: string | undefined, input: Input): Promise<string> {
    const start = performance.now();
    const reply = await dialogues.take(id, key === undefined ? key : checkedName(key, "A key"), input);
    metrics.time((performance.now() - start) / 1000);
    return reply;
  }

  async function health(context: Context): Promise<Response> {
    if (dialogues.isClosed) refuse("unavailable", "This process is stopping.");
    await options.store.due(1);
    return context.json({ status: "ok" });
  }

  const app = new Hono({ strict: false });
  app.use(siteGuard(options));
  app.get("/health", health);
  app.use(callerGuard(options));
  app.put("/dialogues/:id/turns/:key", async (context) => {
    const reply = await take(idOf(context), context.req.param("key"), inputOf(await bodyOf(context)));
    return context.body(reply, 200, { "content-type": "application/json" });
  });
  app.get("/dialogues/:id", async (context) => {
    const latest = (await dialogues.latest(idOf(context))) ?? refuse("not-found", "There is no such dialogue.");
    return context.json(latest, 200, { "cache-control": "no-store" });
  });
  app.delete("/dialogues/:id", async (context) => {
    await dialogues.remove(idOf(context));
    return context.body(null, 204);
  });
  app.post("/webhooks/rest/webhook", async (context) => {
    const [id, input] = readRasaMessage(await bodyOf(context));
    return context.json(rasaMessages(id, JSON.parse(await take(id, context.req.header("idempotency-key"), input))));
  });
  app.get("/webhooks/rest", health);
  app.get("/metrics", (context) => context.body(metrics.text(), 200, { "content-type": "text/plain; version=0.0.4" }));
  app.get("/openapi.json", (context) => context.json(OPENAPI));

  for (const [path, item] of Object.entries(OPENAPI.paths)) {
    const allowed = Object.keys(item)
      .filter((key) => key !== "parameters")
      .join(", ")
      .toUpperCase();
    app.all(path.replace(/\{(\w+)\}/g, ":$1"), (context) => {
      context.header("allow", allowed);
      return refuse("wrong-method", `This path takes ${allowed}.`);
    });
  }
  app.all("*", () => refuse("not-found", "Send PUT /dialogues/ID/turns/KEY, or see /openapi.json."));
  app.onError((cause, context) => {
    faults.log(`${context.req.method} ${context.req.routePath} failed`, cause);
    const { code, message } = refusalFor(cause);
    metrics.add("refusals", 1, code);
    return context.json({ error: message, code }, STATUSES[code], HEADERS[code]);
  });
  return app;
}
