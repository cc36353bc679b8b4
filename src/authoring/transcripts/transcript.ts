import { type Diagnostic, InputError, type Span } from "../../base/diagnostic.ts";
import type { EffectOutcome, Turn } from "../../base/turn.ts";
import type { Cast } from "./cast.ts";

export interface Entry {
  readonly turn: Turn;
  readonly span: Span;
}

/** Gives a failed turn its place in the transcript. */
export function placed(cause: unknown, { span }: Entry): unknown {
  if (!(cause instanceof InputError)) return cause;
  const diagnostics = cause.diagnostics.map((diagnostic) => {
    if (!diagnostic.span) return { ...diagnostic, span };
    return { ...diagnostic, hint: [diagnostic.hint, `The turn is at ${span.file}:${span.line}.`].join(" ").trim() };
  });
  return new InputError(diagnostics, { cause: cause.cause });
}

/** What a saved dialogue needs besides its inputs, to run the same way again. */
export interface Setup {
  readonly seed?: number;
  readonly today?: string;
  /** Of the effects that start-up asked for. */
  readonly outcomes?: readonly EffectOutcome[];
}

export interface Transcript extends Setup {
  /** It has system turns, so the planner stays silent. */
  readonly recording: boolean;
  /** Set if it records outcomes, so that nothing is performed again. `defer` if they have lines of their own. */
  readonly effects?: "skip" | "defer";
  /** Read as they are asked for. A bad line throws when it is reached. */
  readonly entries: Iterable<Entry>;
}

/** The lines of a file. Readers go through them more than once, and do not keep them. */
export type Lines = Iterable<string>;

/** One turn of a plain transcript, with its wrapped lines joined. */
export interface SpeakerLine {
  readonly speaker: string;
  readonly text: string;
  readonly line: number;
}

export interface ReadOptions {
  readonly file: string;
  readonly warn: (diagnostic: Diagnostic) => void;
  readonly cast: Cast;
}

/** An iterable that starts afresh each time. */
export function repeatable<T>(iterate: () => Iterator<T>): Iterable<T> {
  return { [Symbol.iterator]: iterate };
}

/** The line that begins a cue of WebVTT or SRT captions, with any settings. */
export const CUE_TIMES = /^\d+(:\d\d?){1,2}([.,]\d+)?\s*-->\s*\d+(:\d\d?){1,2}([.,]\d+)?(\s+\w+:\S+)*$/;
