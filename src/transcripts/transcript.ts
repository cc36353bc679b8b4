import type { Diagnostic, Span } from "../base/diagnostic.ts";
import type { Turn } from "../base/turn.ts";
import type { Cast } from "./cast.ts";

export interface Entry {
  readonly turn: Turn;
  readonly span: Span;
}

/** What a saved dialogue needs besides its inputs, to run the same way again. */
export interface Setup {
  readonly seed?: number;
  readonly today?: string;
}

export interface Transcript extends Setup {
  /** It has system turns, so the planner stays silent. */
  readonly recording: boolean;
  /** Read as they are asked for. A bad line throws when it is reached. */
  readonly entries: Iterable<Entry>;
}

/** The lines of a file. Readers go through them more than once, and do not keep them. */
export type Lines = Iterable<string>;

export interface ReadOptions {
  readonly file: string;
  readonly warn: (diagnostic: Diagnostic) => void;
  readonly cast: Cast;
}

/** An iterable that starts afresh each time. */
export function repeatable<T>(iterate: () => Iterator<T>): Iterable<T> {
  return { [Symbol.iterator]: iterate };
}
