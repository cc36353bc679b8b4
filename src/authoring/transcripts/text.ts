import { parseNBest } from "./n-best.ts";
import { speakerLines } from "./speaker-lines.ts";
import { type Entry, type Lines, type ReadOptions, repeatable, type Transcript } from "./transcript.ts";

function* entries(lines: Lines, options: ReadOptions): Generator<Entry> {
  const { file, cast } = options;
  for (const { speaker, text, line } of speakerLines(lines, options)) {
    const turn = cast.roleOf(speaker) === "user" ? { user: parseNBest(text) } : { system: text };
    yield { turn, span: { file, line, column: 1 } };
  }
}

function hasSystemTurn(lines: Lines, options: ReadOptions): boolean {
  for (const { speaker } of speakerLines(lines, { ...options, warn: () => {} })) {
    if (options.cast.roleOf(speaker) === "system") return true;
  }
  return false;
}

/** `M: …` and `U: …` lines. */
export function readTextTranscript(lines: Lines, options: ReadOptions): Transcript {
  return { recording: hasSystemTurn(lines, options), entries: repeatable(() => entries(lines, options)) };
}
