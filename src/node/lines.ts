import { statSync } from "node:fs";
import { splitLines } from "../authoring/transcripts/tidy.ts";
import { type Lines, repeatable } from "../authoring/transcripts/transcript.ts";
import { decode } from "../base/decode.ts";
import { enforce } from "../base/limits.ts";
import { byteBlocks, onFile } from "./files.ts";

/** The blocks of a transcript, as often as they are asked for. A pipe can be read only once, so its bytes are kept. */
export function transcriptBlocks(path: string): Iterable<Uint8Array> {
  const stats = path === "-" ? undefined : onFile("read", path, () => statSync(path));
  if (!stats?.isFile()) return [...byteBlocks(path, "transcript size")];
  enforce("transcript size", stats.size, path);
  return repeatable(() => byteBlocks(path, "transcript size"));
}

function* linesOf(pieces: Iterable<string>, file: string): Generator<string> {
  let rest = "";
  let count = 0;
  for (const piece of pieces) {
    rest += piece;
    if (/[\n\r]/.test(piece)) {
      // The LF of a final CR may be in the next piece.
      const held = rest.endsWith("\r") ? "\r" : "";
      const lines = splitLines(held ? rest.slice(0, -1) : rest);
      rest = lines.pop() + held;
      count += lines.length;
      yield* lines;
    }
    enforce("line length", rest.length, "This line", { file, line: count + 1, column: 1 });
  }
  if (rest !== "") yield* splitLines(rest);
}

export function decodedLines(blocks: Iterable<Uint8Array>, file: string, encoding = "utf-8"): Lines {
  return repeatable(() => linesOf(decode(blocks, encoding, file), file));
}

/** A file's lines, read as they are asked for, so that a long file takes no more memory. `-` is the standard input. */
export function fileLines(path: string, encoding?: string): Lines {
  return decodedLines(transcriptBlocks(path), path, encoding);
}
