// A chat service that keeps no dialogue in memory, so that any process can take any turn. See ../README.md.
// Usage: node server.mjs [PORT] [DATABASE]
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { InputError } from "probdial";
import { loadDomainFile } from "probdial/node";
import booking from "../flight-module/booking.mjs";
import { openStore } from "./store/store.mjs";

const MOST_BYTES = 100_000;
const [port = "8080", database = "dialogues.db"] = process.argv.slice(2);
const store = openStore(database);
const flights = fileURLToPath(new URL("../flight-module/flights.xml", import.meta.url));
const domain = await loadDomainFile(flights, { modules: [booking] });

/** Runs the turn on a copy. If another request has stored a turn meanwhile, it runs again after that one. */
async function takeTurn(id, key, user) {
  for (;;) {
    const { saved, reply: known } = store.read(id, key);
    if (known) return known;
    // Effects wait until the turn is stored, since this copy may lose the race.
    const options = { effects: "defer" };
    const dialogue = saved ? await domain.restore(saved.snapshot, options) : await domain.start({ ...options, id });
    const results = saved ? [] : [dialogue.last];
    results.push(await dialogue.send({ user }));
    const { turn } = dialogue;
    const reply = JSON.stringify({ turn, said: results.flatMap(({ said }) => said) });
    const effects = results.flatMap(({ effects }) => effects);
    const snapshot = JSON.stringify(dialogue.snapshot());
    if (store.commit({ id, key, basis: saved?.turn, turn, snapshot, reply, effects })) return reply;
  }
}

async function performEffects() {
  try {
    for (let effect = store.leaseEffect(); effect; effect = store.leaseEffect()) {
      await domain.perform(effect);
      store.finishEffect(effect);
    }
  } catch (cause) {
    console.error(`An effect failed, and will be tried again: ${cause.cause ?? cause}`);
  }
}

const refusal = (status, error) => [status, JSON.stringify({ error })];

async function answer(request) {
  const [, id, key] = /^\/dialogues\/([\w-]{1,100})\/turns\/([\w-]{1,100})$/.exec(request.url) ?? [];
  if (!id || request.method !== "PUT") return refusal(404, "Send PUT /dialogues/ID/turns/KEY.");
  if (!(Number(request.headers["content-length"]) <= MOST_BYTES)) {
    return refusal(413, `Send a Content-Length of at most ${MOST_BYTES}.`);
  }
  try {
    // Only the words are taken: a client that could `set` variables could book at any price.
    const user = JSON.parse(await text(request))?.user;
    if (user === undefined) return refusal(400, 'Send {"user": "words"}, or an n-best list in place of the words.');
    return [200, await takeTurn(id, key, user)];
  } catch (cause) {
    const failedHere = cause instanceof InputError && cause.diagnostics[0].code === "module-failed";
    if (!failedHere && (cause instanceof InputError || cause instanceof SyntaxError))
      return refusal(400, cause.message);
    console.error(cause);
    return refusal(503, "The turn was not taken. Send it again.");
  }
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request);
  response.writeHead(status, { "content-type": "application/json" }).end(body);
  await performEffects();
});
server.listen(Number(port), "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));

// Picks up what a process left undone when it died.
setInterval(performEffects, 1000);
