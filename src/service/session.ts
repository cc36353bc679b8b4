// What the service stores beside a dialogue's snapshot. These types are part of the store's format.
import type { EffectOutcome, Turn } from "../base/turn.ts";
import type { Outcome, WorldEffect } from "../engine/dialogue/module.ts";
import type { StoredDialogue } from "./store.ts";

export interface Reply {
  /** Start-up is 0. The steps of one utterance share a number. */
  readonly turn: number;
  readonly said: readonly string[];
  /** While an utterance is in progress: what the system would say if it ended here. */
  readonly draft?: readonly string[];
  readonly task: string | null;
  /** The likeliest answer to each question of the task that has one. */
  readonly answers: Readonly<Record<string, Outcome>>;
  /** The tasks that this turn brought to their end with success. */
  readonly completed: readonly string[];
  /** `handover` or `goodbye`. */
  readonly over: string | null;
}

/** One turn of the engine with all that followed from it, as a transcript has it. Start-up has no `turn`. */
export interface Exchange {
  readonly turn?: Turn;
  readonly today: string;
  readonly said: readonly string[];
  readonly effects: readonly WorldEffect[];
  readonly outcomes: readonly EffectOutcome[];
  readonly isMissed: boolean;
  /** How often each task has been done by then. */
  readonly tally: Readonly<Record<string, number>>;
  readonly over: Reply["over"];
}

export interface TurnRequest {
  readonly key: string;
  readonly digest: string;
  /** The client knows no key, so it cannot ask for the reply again. */
  readonly isKeyless: boolean;
}

/** How far a request has come. */
export interface Progress {
  readonly request: TurnRequest;
  readonly turn: number;
  readonly exchanges: readonly Exchange[];
  /** To be performed next. */
  readonly effects: readonly WorldEffect[];
  /** To be sent after that. */
  readonly inputs: readonly Turn[];
}

/** A request that is stored but not answered, since its effects are not done. Any process can finish it. */
export interface Unfinished extends Progress {
  readonly failures: number;
  /** The snapshot to go back to if it is given up. */
  readonly before: StoredDialogue["snapshot"];
}

/** All but `unfinished` is as of the latest reply. */
export interface Session {
  /** The prefix of its effects' ids. A dialogue's id would not do, since it may be used again after a deletion. */
  readonly name: string;
  readonly seed: number;
  /** Every request so far was recorded. */
  readonly isRecorded: boolean;
  readonly requests: number;
  readonly reply: Reply;
  readonly tally: Exchange["tally"];
  /** The draft is that of a turn not understood. */
  readonly isDraftMissed?: boolean;
  /** A keyless request ended before its reply was ready, so the next reply begins with those words. */
  readonly isOwed?: boolean;
  readonly unfinished?: Unfinished;
}

export function newSession(id: string, seed: number): Session {
  const name = `${id.replace(/[^\w-]/g, "_")}.${crypto.randomUUID()}`;
  const reply = { turn: 0, said: [], task: null, answers: {}, completed: [], over: null };
  return { name, seed, isRecorded: true, requests: 0, reply, tally: {} };
}
