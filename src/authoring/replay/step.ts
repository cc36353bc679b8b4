import type { Turn } from "../../base/turn.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";
import type { TurnResult } from "../../engine/dialogue/result.ts";
import { type Entry, placed } from "../transcripts/transcript.ts";

/** A turn that has just been taken. Start-up is number 0, and has no input. */
export interface Step {
  readonly number: number;
  readonly turn?: Turn;
  readonly result: TurnResult;
}

/** Turns a step, and the state that it left, into output. */
export type View = (step: Step) => string;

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
