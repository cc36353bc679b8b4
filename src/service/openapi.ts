// The protocol, as OpenAPI 3.1.
import { MOST } from "./input.ts";
import { MOST_WAITING } from "./queues.ts";
import { type RefusalCode, STATUSES } from "./refusal.ts";

const text = (description?: string) => ({ type: "string", description });
const list = (items: object, description?: string) => ({ type: "array", items, description });
const object = (properties: object, optional: readonly string[] = []) => ({
  type: "object",
  properties,
  required: Object.keys(properties).filter((key) => !optional.includes(key)),
});
const named = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const json = (description: string, schema: object) => ({ description, content: { "application/json": { schema } } });
const body = (schema: object) => ({ required: true, content: { "application/json": { schema } } });

const NAME = { type: "string", minLength: 1, maxLength: MOST.name };
const PROBABILITY = { type: "number", minimum: 0 };
const HYPOTHESIS = object({ text: text(), probability: PROBABILITY, logScore: { type: "number" } }, [
  "probability",
  "logScore",
]);

const REPLY = {
  turn: { type: "integer", description: "Start-up is 0. The steps of one utterance share a number." },
  said: list(text(), "What the system says, in order. A dialogue's first reply begins with its greeting."),
  draft: list(text(), "While an utterance is in progress: what the system would say if it ended here."),
  task: { type: ["string", "null"], description: "The task in focus." },
  answers: {
    type: "object",
    description: "The likeliest answer to each question of the task that has one.",
    additionalProperties: object({ value: text(), probability: PROBABILITY }),
  },
  completed: list(text(), "The tasks that this turn brought to their end with success."),
  over: { type: ["string", "null"], description: "handover or goodbye, once the dialogue has ended." },
};

const SCHEMAS = {
  Input: {
    type: "object",
    minProperties: 1,
    additionalProperties: false,
    properties: {
      user: {
        description: "An utterance, utterances with their probabilities, or an n-best list with the best first.",
        oneOf: [
          { type: "string", maxLength: MOST.characters },
          { type: "object", maxProperties: MOST.hypotheses, additionalProperties: PROBABILITY },
          { ...list({ oneOf: [text(), HYPOTHESIS] }), maxItems: MOST.hypotheses },
        ],
      },
      silence: { type: "number", minimum: 0, description: "Seconds for which the user said nothing." },
      interruption: text("What the system had said when the user broke in."),
      partial: { enum: ["start", "replace", "append"], description: "The user has not finished speaking." },
      commit: { const: true, description: "The utterance in progress is final." },
      restart: { const: true, description: "Begins the dialogue, or begins it again, with the system's greeting." },
    },
  },
  Reply: object(REPLY, ["draft"]),
  Dialogue: object({ ...REPLY, pending: { type: "boolean", description: "A later turn is unfinished." } }, ["draft"]),
  Error: object({ error: text("What is wrong."), code: { enum: Object.keys(STATUSES) } }),
};

const inPath = (name: string, description: string) => ({ name, in: "path", required: true, description, schema: NAME });
const ID = inPath("id", "Any name for the dialogue. A new one begins a new dialogue.");
const KEY = "Any name for this request. The same key gives the same reply.";

const CAUSES: Readonly<Record<RefusalCode, string>> = {
  "bad-request": "The body is not a turn, or an id or a key is too long or has a control character.",
  unauthorized: "The bearer token is missing or wrong.",
  forbidden: "The host name or the page's origin is not allowed.",
  "not-found": "There is no such dialogue or path.",
  "wrong-method": "The path takes another method.",
  "key-reused": "The key was used for another input.",
  "too-large": `A turn has over ${MOST.bytes} bytes, ${MOST.hypotheses} hypotheses, or ${MOST.characters} characters in all of them (${MOST.appended} when appended).`,
  busy: `This process already has ${MOST_WAITING} requests for the dialogue. Send the same request again.`,
  fault: "The rules, a function or probdial failed. The log says where.",
  unavailable: "The store or a module failed, or the process is stopping. Send the same request again.",
};

const refusals = Object.entries(STATUSES).map(
  ([code, status]) => `- ${status} ${code}: ${CAUSES[code as RefusalCode]}`,
);
const ERROR = json(refusals.join("\n"), named("Error"));

function operation(operationId: string, summary: string, responses: object, rest: object = {}): object {
  return { operationId, summary, ...rest, responses: { ...responses, default: ERROR } };
}

export const OPENAPI = {
  openapi: "3.1.0",
  info: { title: "probdial", version: "1" },
  security: [{ token: [] }],
  components: { schemas: SCHEMAS, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  paths: {
    "/dialogues/{id}/turns/{key}": {
      parameters: [ID, inPath("key", KEY)],
      put: operation(
        "takeTurn",
        "Takes a turn, once.",
        { 200: json("The turn is stored, and its effects are done.", named("Reply")) },
        { requestBody: body(named("Input")) },
      ),
    },
    "/dialogues/{id}": {
      parameters: [ID],
      get: operation("readDialogue", "Gives the latest reply.", { 200: json("The dialogue.", named("Dialogue")) }),
      delete: operation(
        "deleteDialogue",
        "Deletes a dialogue with its keys and its recording, once no turn is pending.",
        {
          204: { description: "It is gone, or was not there." },
        },
      ),
    },
    "/webhooks/rest/webhook": {
      post: operation(
        "sendRasaMessage",
        "Takes a turn, as Rasa's REST channel does.",
        { 200: json("One message for each utterance.", list(object({ recipient_id: text(), text: text() }))) },
        {
          description:
            "The sender is the dialogue's id, and a message without one gets a new dialogue. /restart and /session_start restart it. A message that is sent twice is two turns, unless it has an Idempotency-Key. If a booking ends after its request has failed, its words begin the next reply.",
          parameters: [{ name: "Idempotency-Key", in: "header", description: KEY, schema: NAME }],
          requestBody: body(object({ sender: NAME, message: text() }, ["sender"])),
        },
      ),
    },
    "/health": {
      get: operation(
        "checkHealth",
        "Says whether this process can take turns.",
        { 200: json("It can, and its store answers.", object({ status: { const: "ok" } })) },
        { security: [] },
      ),
    },
    "/metrics": {
      get: operation("readMetrics", "Gives this process's figures.", {
        200: { description: "In Prometheus's text format.", content: { "text/plain": { schema: text() } } },
      }),
    },
    "/openapi.json": {
      get: operation("readDescription", "Gives this description.", { 200: json("OpenAPI 3.1.", { type: "object" }) }),
    },
  },
};
