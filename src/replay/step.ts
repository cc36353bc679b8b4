import { InputError } from "../base/diagnostic.ts";
import type { Turn } from "../base/turn.ts";
import type { Dialogue } from "../dialogue/dialogue.ts";
import type { TurnResult } from "../dialogue/result.ts";
import type { Entry } from "../transcripts/transcript.ts";

/** A turn that has just been taken. Start-up is number 0, and has no input. */
export interface Step {
  readonly number: number;
  readonly turn?: Turn;
  readonly result: TurnResult;
}

/** Turns a step, and the state that it left, into output. */
export type View = (step: Step) => string;

/** Gives a failed turn its place in the transcript. */
export function placed(cause: unknown, { span }: Entry): unknown {
  if (!(cause instanceof InputError)) return cause;
  const diagnostics = cause.diagnostics.map((diagnostic) => {
    if (!diagnostic.span) return { ...diagnostic, span };
    return { ...diagnostic, hint: [diagnostic.hint, `The turn is at ${span.file}:${span.line}.`].join(" ").trim() };
  });
  return new InputError(diagnostics, { cause: cause.cause });
}

/** Sends each entry, and calls `visit` after start-up and after each turn. It waits only if `visit` asks it to. */
export async function replay(
  dialogue: Dialogue,
  entries: Iterable<Entry>,
  visit: (step: Step, entry?: Entry) => unknown,
): Promise<void> {
  let number = 0;
  await visit({ number, result: dialogue.last });
  for (const entry of entries) {
    let result: TurnResult;
    try {
      result = await dialogue.send(entry.turn);
    } catch (cause) {
      throw placed(cause, entry);
    }
    const pending = visit({ number: ++number, turn: entry.turn, result }, entry);
    if (pending) await pending;
  }
}
