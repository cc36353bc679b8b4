// Logs what went wrong. A message that the host's code wrote may quote a user, so by default only its place is logged.
import { formatSpan, InputError } from "../base/diagnostic.ts";
import { Refusal } from "./refusal.ts";
import { StoreError } from "./store.ts";

/** An unreachable store fails every request, so its errors are logged at most once in this many milliseconds. */
const STORE_LOG_INTERVAL = 10_000;

/** The stack without the message that it begins with. */
function framesOf({ stack = "", message }: Error): string {
  const at = stack.indexOf(message);
  const frames = at < 0 ? [] : stack.slice(at + message.length).match(/\n +at .*/g);
  return frames?.join("") ?? "";
}

function describe(cause: unknown, logWords: boolean): string {
  if (cause instanceof StoreError) return cause.message;
  if (!(cause instanceof Error)) return logWords ? String(cause) : `a thrown ${typeof cause}`;
  const inner = cause.cause === undefined ? "" : `\ncaused by ${describe(cause.cause, logWords)}`;
  const message = logWords ? `: ${cause.message}` : "";
  if (!(cause instanceof InputError)) return `${cause.name}${message}${framesOf(cause)}${inner}`;
  const [{ code, span, message: told }] = cause.diagnostics;
  // What follows the module's name is what it threw.
  const shown = code === "module-failed" && !logWords ? `: ${told.replace(/ failed: .*/s, " failed.")}` : message;
  return `${code}${span ? ` at ${formatSpan(span)}` : ""}${shown}${inner}`;
}

export class Faults {
  private quietUntil = 0;

  constructor(
    private readonly write: (line: string) => void,
    private readonly logWords: boolean,
  ) {}

  log(what: string, cause: unknown): void {
    if (cause instanceof Refusal) return;
    if (cause instanceof StoreError) {
      if (Date.now() < this.quietUntil) return;
      this.quietUntil = Date.now() + STORE_LOG_INTERVAL;
    }
    this.write(`${what}: ${describe(cause, this.logWords)}`);
  }

  /** Such as the error of an outcome. */
  note(what: string, message: string): void {
    this.write(this.logWords ? `${what}: ${message}` : `${what}.`);
  }
}

/** What the client is told of a failure. It learns nothing of the cause. */
export function refusalFor(cause: unknown): Refusal {
  if (cause instanceof Refusal) return cause;
  // A snapshot of a later version is met during a deploy, and another process can open it.
  const mayPass = cause instanceof InputError && ["module-failed", "version"].includes(cause.diagnostics[0].code);
  return mayPass || cause instanceof StoreError
    ? new Refusal("unavailable", "The request could not be finished. Send it again, with the same key.")
    : new Refusal("fault", "The service failed. Its log says where.");
}
