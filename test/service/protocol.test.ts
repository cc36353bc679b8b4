import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test, vi } from "vitest";
import { MOST } from "../../src/service/input.ts";
import { MOST_WAITING } from "../../src/service/queues.ts";
import { EMBEDDED, eventually, gate, hire, serviceOn, shop, storeAt, upTo } from "./support.ts";

const serve = async (domain, options) => serviceOn(await domain, await storeAt(await EMBEDDED.place()), options);
const RASA = "/webhooks/rest/webhook";

test("a restart lets the system speak first, and silence and interruption reach the rules", async () => {
  const { put } = await serve(shop());
  expect(await put("d/1", { restart: true })).toMatchObject({ turn: 0, said: ["Hello."] });
  expect((await put("d/2", { silence: 5 })).said).toEqual(["Are you there?"]);
  expect((await put("d/3", { interruption: "Are" })).said).toEqual(["Go on."]);
  await put("d/4", "one");
  expect((await put("d/5", { restart: true })).said).toEqual(["Hello."]);
  expect((await put("d/6", "one")).said).toEqual(["That makes 1."]);
});

test("partial input says and does nothing until its commit", async () => {
  const perform = vi.fn();
  const { put } = await serve(shop(perform));
  await put("d/1", { user: "order", partial: "start" });
  const step = await put("d/2", { user: "tea", partial: "append" });
  expect(step).toMatchObject({ turn: 1, said: [], draft: ["Ordered tea."] });
  await put("d/3", { user: "order toast", partial: "replace" });
  expect(perform).not.toHaveBeenCalled();
  const reply = await put("d/4", { commit: true });
  expect([reply.turn, reply.said, reply.draft]).toEqual([1, ["Ordered toast."], undefined]);
  expect(perform.mock.calls).toEqual([["toast", expect.any(String)]]);
});

test("a new utterance commits the one in progress, whose outcome comes first", async () => {
  const { put } = await serve(hire());
  await put("d/1", "a tandem");
  expect((await put("d/2", { user: "yes", partial: "start" })).completed).toEqual([]);
  const reply = await put("d/3", { user: "thanks", partial: "start" });
  expect(reply).toMatchObject({ turn: 3, said: [expect.stringContaining("X7")], completed: ["hire"] });
  expect((await put("d/4", { commit: true })).completed).toEqual([]);
});

test.each([
  ['{"user": "a", "set": {"count": 9}}', 400, 'cannot have "set"'],
  ['{"outcomes": [{"result": 1}]}', 400, 'cannot have "outcomes"'],
  ['{"user": "a", "today": "2020-01-01"}', 400, 'cannot have "today"'],
  ['{"system": "Ordered."}', 400, 'cannot have "system"'],
  ['{"__proto__": {"set": {}}}', 400, "cannot have"],
  ['{"user": "a", "restart": true}', 400, "of its own"],
  ["{}", 400, "Send"],
  ["[]", 400, "JSON object"],
  ["user=a", 400, "not JSON"],
  ['{"user": 7}', 400, '"user" must be'],
  ['{"partial": "start"}', 400, 'needs a "user"'],
  ['{"user": {"a": 1e308, "b": 1e308}}', 400, "finite"],
  ['{"user": ["a", {"text": "b", "probability": 1}]}', 400, "every hypothesis"],
  [JSON.stringify({ user: "a".repeat(MOST.characters + 1) }), 413, "characters"],
  [JSON.stringify({ user: upTo(MOST.hypotheses + 1).map(String) }), 413, "hypotheses"],
  [" ".repeat(MOST.bytes + 1), 413, "bytes"],
])("bad input %# is refused, and begins no dialogue", async (body, status, words) => {
  const { send, log } = await serve(shop());
  const response = await send("PUT", "/dialogues/d/turns/1", body);
  expect([response.status, (await response.json()).error]).toEqual([status, expect.stringContaining(words)]);
  expect((await send("GET", "/dialogues/d")).status).toBe(404);
  expect(log).toEqual([]);
});

test("bytes that are not UTF-8 are refused, and a byte order mark is not", async () => {
  const { fetch } = await serve(shop());
  const put = async (body) =>
    (await fetch(new Request("http://localhost/dialogues/d/turns/1", { method: "PUT", body }))).status;
  expect(await put(Buffer.from('{"user": "café"}', "latin1"))).toBe(400);
  expect(await put(Buffer.from('\uFEFF{"user": "café"}'))).toBe(200);
});

test("appending cannot grow an utterance past the limit", async () => {
  const { put, attempt } = await serve(shop());
  const user = upTo(20).map((n) => `${n} ${"la ".repeat(30)}`);
  await put("d/1", { user, partial: "start" });
  expect((await attempt("d/2", { user, partial: "append" })).status).toBe(413);
  expect((await put("d/3", { commit: true })).turn).toBe(1);
});

test("wrong paths, methods and names are told apart", async () => {
  const { send, attempt } = await serve(shop());
  expect((await send("GET", "/")).status).toBe(404);
  const response = await send("POST", "/dialogues/d/turns/1", { user: "a" });
  expect([response.status, response.headers.get("allow")]).toEqual([405, "PUT"]);
  for (const path of ["a%00b/1", `d/${"k".repeat(101)}`]) expect((await attempt(path, "a")).status).toBe(400);
});

test("a fault of the service's is no 400, and the user's words are in no log or reply", async () => {
  const failing = shop(undefined, (context) => {
    throw new TypeError(`cannot look up\n    at ${context.best("u_u")}`);
  });
  const [quiet, telling] = [await serve(failing), await serve(failing, { logWords: true })];
  const response = await quiet.attempt("d/1", "my secret");
  expect([response.status, response.headers.get("retry-after")]).toEqual([503, "1"]);
  expect(quiet.log.join()).toMatch(/"look-up" failed.*TypeError.*protocol\.test\.ts/s);
  expect(quiet.log.join() + (await response.text())).not.toContain("secret");
  await telling.attempt("d/1", "my secret");
  expect(telling.log.join()).toContain("my secret");
});

test("a damaged snapshot is a 500, and its dialogue can still be deleted", async () => {
  const store = await storeAt(await EMBEDDED.place());
  const { put, attempt, send } = serviceOn(await shop(), store);
  await put("d/1", "one");
  const { revision, session } = await store.read("d");
  await store.write("d", { basis: revision, revision: "edited", session, snapshot: "{}", life: 60_000 });
  expect((await attempt("d/2", "two")).status).toBe(500);
  expect((await send("DELETE", "/dialogues/d")).status).toBe(204);
});

test("a dialogue with too many requests is refused, and others go on", async () => {
  const answer = gate();
  const { put, attempt } = await serve(shop(() => answer));
  const flood = upTo(MOST_WAITING + 1).map((key) => attempt(`flood/${key}`, "order tea"));
  expect((await Promise.race(flood)).status).toBe(429);
  expect((await put("other/1", "one")).turn).toBe(1);
  answer.open();
  expect((await Promise.all(flood)).filter(({ ok }) => ok)).toHaveLength(MOST_WAITING);
});

test("with a token, every request but health needs it", async () => {
  const { send } = await serve(shop(), { token: "s3cret" });
  for (const path of ["/metrics", "/openapi.json", "/dialogues/d", RASA, "/other"]) {
    for (const authorization of ["", "Bearer", "Bearer s3cre", "Bearer s3crets", "Basic s3cret"]) {
      expect((await send("GET", path, undefined, { authorization })).status).toBe(401);
    }
  }
  expect((await send("GET", "/health")).status).toBe(200);
  expect((await send("POST", RASA, { message: "a" }, { authorization: "bearer s3cret" })).status).toBe(200);
  await expect(serve(shop(), { token: "" })).rejects.toThrow("cannot be empty");
});

test("without a token, only loopback names are answered", async () => {
  const status = async (options) => {
    const { fetch } = await serve(shop(), options);
    return (await fetch(new Request("http://127.0.0.1.example/metrics"))).status;
  };
  expect([await status({}), await status({ token: false })]).toEqual([403, 200]);
});

test("only the pages of allowed sites may call", async () => {
  const origin = "https://shop.example";
  const { send } = await serve(shop(), { token: false, origins: [`${origin}/`] });
  const message = { sender: "d", message: "one" };
  for (const headers of [{ origin: "https://other.example" }, { origin: "null" }, { "sec-fetch-site": "same-site" }]) {
    expect((await send("POST", RASA, message, headers)).status).toBe(403);
  }
  expect((await send("GET", "/dialogues/d")).status).toBe(404);
  for (const [method, body, status] of [
    ["OPTIONS", undefined, 204],
    ["POST", message, 200],
    ["POST", "?", 400],
  ]) {
    const response = await send(method, RASA, body, { origin, "sec-fetch-site": "cross-site" });
    expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([status, origin]);
  }
  await expect(serve(shop(), { origins: ["shop.example"] })).rejects.toThrow("not an origin");
});

test("Rasa's channel gives a message for each utterance, and callers with no name share nothing", async () => {
  const { send } = await serve(shop());
  const post = async (body, headers) => (await send("POST", RASA, body, headers)).json();
  const to = (...texts) => texts.map((text) => ({ recipient_id: "ann", text }));
  expect(await post({ sender: "ann", message: "one", metadata: {} })).toEqual(to("Hello.", "That makes 1."));
  for (const _ of upTo(2)) {
    expect(await post({ sender: "ann", message: "two" }, { "idempotency-key": "k" })).toEqual(to("That makes 2."));
    expect((await post({ message: "one" }))[1].text).toBe("That makes 1.");
  }
  expect(await post({ sender: "ann", message: "/restart" })).toEqual(to("Hello."));
  expect((await send("GET", "/webhooks/rest/")).status).toBe(200);
});

test("a Rasa user whose reply came too late hears it with the next", async () => {
  const perform = vi.fn().mockRejectedValueOnce(new Error("away"));
  const { send, get } = await serve(shop(perform), { lease: 200 });
  const post = (message) => send("POST", RASA, { sender: "ann", message });
  await post("one");
  expect((await post("order tea")).status).toBe(503);
  await eventually(async () => (await get("ann")).pending).toBe(false);
  expect((await (await post("two")).json()).map(({ text }) => text)).toEqual(["Ordered tea.", "That makes 2."]);
  expect(await (await post("three")).json()).toHaveLength(1);
});

test("the metrics count turns, misunderstandings, completions and handovers, but no retry", async () => {
  const { put, send } = await serve(hire());
  for (const [key, words] of [
    [1, "a tandem"],
    [2, "yes"],
    [2, "yes"],
  ])
    await put(`ann/${key}`, words);
  await put("bob/1", { silence: 9 });
  expect((await put("bob/2", { silence: 9 })).over).toBe("handover");
  expect((await (await send("GET", "/metrics")).text()).split("\n")).toEqual(
    expect.arrayContaining([
      "probdial_dialogues_total 2",
      "probdial_turns_total 4",
      "probdial_misunderstandings_total 2",
      'probdial_completions_total{task="hire"} 1',
      "probdial_handovers_total 1",
      'probdial_effects_total{outcome="done"} 1',
      'probdial_turn_seconds_bucket{le="+Inf"} 5',
    ]),
  );
});

test("a task that is done twice is completed twice", async () => {
  const { put } = await serve(hire());
  const completed = [];
  for (const [key, words] of ["a tandem", "yes", "a racer", "yes"].entries()) {
    completed.push((await put(`d/${key}`, words)).completed);
  }
  expect(completed).toEqual([[], ["hire"], [], ["hire"]]);
});

test("the OpenAPI description fits what is sent and received", async () => {
  const { put, get, send } = await serve(hire());
  const { schemas } = (await (await send("GET", "/openapi.json")).json()).components;
  const ajv = new Ajv2020({ allowUnionTypes: true });
  const check = (name, data) =>
    expect(ajv.validate({ ...schemas[name], additionalProperties: false }, data), ajv.errorsText()).toBe(true);
  const inputs = [{ restart: true }, { user: [{ text: "racer", logScore: -1 }], partial: "start" }, { commit: true }];
  for (const [key, input] of inputs.entries()) {
    check("Input", input);
    check("Reply", await put(`d/${key}`, input));
  }
  check("Dialogue", await get("d"));
  check("Error", await get("nobody"));
});
