import { roleIn } from "./cast.ts";
import { readNBest } from "./n-best.ts";
import type { SpeakerLineOptions } from "./speaker-lines.ts";
import {
  type Entry,
  type Lines,
  type ReadOptions,
  repeatable,
  type SpeakerLine,
  type Transcript,
} from "./transcript.ts";

type Reader = (lines: Lines, options: SpeakerLineOptions) => Iterable<SpeakerLine>;

function* entries(turns: Iterable<SpeakerLine>, { file, cast }: ReadOptions): Generator<Entry> {
  for (const { speaker, text, line } of turns) {
    const span = { file, line, column: 1 };
    yield { turn: roleIn(cast, speaker, span) === "user" ? { user: readNBest(text, span) } : { system: text }, span };
  }
}

function hasSystemTurn(turns: Iterable<SpeakerLine>, { cast }: ReadOptions): boolean {
  for (const { speaker } of turns) if (cast.roleOf(speaker) === "system") return true;
  return false;
}

/** Words with their speakers' names, as `read` finds them in plain lines or in captions. */
export function readSpoken(lines: Lines, options: ReadOptions, read: Reader): Transcript {
  return {
    recording: hasSystemTurn(read(lines, { ...options, warn: () => {} }), options),
    entries: repeatable(() => entries(read(lines, options), options)),
  };
}
