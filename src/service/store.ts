// Where a service keeps its dialogues. Times are spans in milliseconds, so that only the store's clock counts.

export interface StoredDialogue {
  /** Changes with each write. */
  readonly revision: string;
  /** A `Session`, as JSON. */
  readonly session: string;
  /** Null if the dialogue's first turn was undone. */
  readonly snapshot: string | null;
}

/** A request that was answered. */
export interface StoredTurn {
  readonly key: string;
  /** Its place among the dialogue's requests. */
  readonly position: number;
  /** A hash of its input, which tells a retry from another request under the same key. */
  readonly digest: string;
  readonly reply: string;
  /** Its `Exchange`s as JSON, if the dialogue is recorded. */
  readonly record: string | null;
}

export interface Found extends StoredDialogue {
  readonly isExpired: boolean;
  /** It has an unfinished turn, on which no process has a lease. */
  readonly isDue: boolean;
  /** The stored turn with the key that was asked for. */
  readonly turn?: Pick<StoredTurn, "digest" | "reply">;
}

export interface Change extends StoredDialogue {
  /** The revision that it replaces. Undefined for a new dialogue. */
  readonly basis: string | undefined;
  /** The time until the dialogue expires. One with an unfinished turn never does. */
  readonly life: number;
  /** For an unfinished turn: the time until it is due. */
  readonly lease?: number;
  readonly turn?: StoredTurn;
}

export interface Recording {
  readonly id: string;
  readonly session: string;
  /** Of its turns, in order. */
  readonly records: readonly string[];
}

/** Each call is atomic, and what it wrote is durable once it resolves. */
export interface Store {
  read(id: string, key?: string): Promise<Found | undefined>;
  /** False, with nothing written, if the basis is no longer the latest revision. */
  write(id: string, change: Change): Promise<boolean>;
  /** Extends the lease, if that revision is still the latest. */
  renew(id: string, revision: string, lease: number): Promise<void>;
  /** Removes the dialogue with its turns. False if that revision is no longer the latest. */
  remove(id: string, revision: string): Promise<boolean>;
  /** The ids of the dialogues that are due. */
  due(most: number): Promise<string[]>;
  /** Removes expired dialogues, and gives their number. */
  expire(most: number): Promise<number>;
  /** Some of the recorded dialogues whose ids follow `after`, in order. None at the end. */
  recordings(after: string): Promise<Recording[]>;
  close(): Promise<void>;
}

/** The store did not answer, so a write may or may not have taken place. Its message holds nothing that a user said. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}
