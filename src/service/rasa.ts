// Rasa's REST channel, which many chat widgets and connectors speak.
import { checkedName, type Input, inputOf } from "./input.ts";
import { refuse } from "./refusal.ts";
import type { Reply } from "./session.ts";

/** Rasa's own commands for a new conversation, which widgets send when they open. */
const RESTARTS = ["/restart", "/session_start"];

export function readRasaMessage({ sender, message }: Readonly<Record<string, unknown>>): [id: string, input: Input] {
  if (typeof message !== "string") refuse("bad-request", 'Send {"sender": "id", "message": "words"}.');
  // Callers who give no name must not share a dialogue.
  const name = typeof sender === "number" ? String(sender) : (sender ?? "");
  const id = name === "" ? crypto.randomUUID() : checkedName(name, '"sender"');
  return [id, inputOf(RESTARTS.includes(message.trim()) ? { restart: true } : { user: message })];
}

export function rasaMessages(id: string, { said }: Reply): { recipient_id: string; text: string }[] {
  return said.map((text) => ({ recipient_id: id, text }));
}
