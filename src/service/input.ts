// What a client may send. It is all checked here, so that whatever fails later is known to be no fault of the client's.
import { faultsOf } from "../base/diagnostic.ts";
import { inKeyOrder } from "../base/json.ts";
import { sum } from "../base/sum.ts";
import type { Turn } from "../base/turn.ts";
import { checkTurn, completed, type Hypotheses, hypothesesOf, utteranceOutcomes } from "../engine/dialogue/input.ts";
import { refuse } from "./refusal.ts";

/** No other key of a turn is taken: a client that could set variables or outcomes could book at any price. */
const KEYS = ["user", "silence", "interruption", "partial", "commit", "restart"] as const;

export type Input = Pick<Turn, (typeof KEYS)[number]>;

/** Far below the engine's limits, since all other dialogues wait while one turn has the processor. */
export const MOST = { bytes: 100_000, hypotheses: 50, characters: 5000, appended: 20_000, name: 100 } as const;

const NAME = new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${MOST.name}}$`, "u");

export const charactersOf = (hypotheses: Hypotheses): number => sum(hypotheses.map(([text]) => text.length));

export function checkedName(name: unknown, what: string): string {
  if (typeof name === "string" && NAME.test(name)) return name;
  return refuse("bad-request", `${what} must be text of 1 to ${MOST.name} characters, with no control character.`);
}

export function objectOf(body: ArrayBuffer): Readonly<Record<string, unknown>> {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(body));
  } catch (cause) {
    refuse("bad-request", `The body is not JSON in UTF-8: ${(cause as Error).message}.`);
  }
  if (typeof data === "object" && data !== null && !Array.isArray(data)) return data as Record<string, unknown>;
  return refuse("bad-request", "The body must be a JSON object.");
}

function checkWords({ user = "", interruption = "" }: Input): void {
  const hypotheses = hypothesesOf(user);
  if (hypotheses.length > MOST.hypotheses || charactersOf(hypotheses) + interruption.length > MOST.characters) {
    refuse("too-large", `A turn may have ${MOST.hypotheses} hypotheses, and ${MOST.characters} characters in all.`);
  }
  completed(utteranceOutcomes(hypotheses));
}

export function inputOf(data: Readonly<Record<string, unknown>>): Input {
  const keys = Object.keys(data);
  const other = keys.find((key) => !KEYS.some((allowed) => allowed === key));
  if (other !== undefined) refuse("bad-request", `A turn cannot have "${other}". It takes ${KEYS.join(", ")}.`);
  if (keys.length === 0) refuse("bad-request", 'Send {"user": "words"}, or {"restart": true} to hear the greeting.');
  if ("restart" in data && keys.length > 1) refuse("bad-request", "A restart is a turn of its own.");
  try {
    checkTurn(data);
    checkWords(data);
  } catch (cause) {
    const [{ code, message }] = faultsOf(cause);
    refuse(code === "limit" ? "too-large" : "bad-request", message);
  }
  return data;
}

/** Stands for the input in the store, which has no need of the words. */
export async function digestOf(input: Input): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(input, inKeyOrder)));
  return btoa(String.fromCharCode(...new Uint8Array(hash, 0, 18)));
}
