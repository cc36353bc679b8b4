import { castOf } from "../authoring/transcripts/cast.ts";
import type { Variables } from "../authoring/transcripts/interaction.ts";
import { readTranscript } from "../authoring/transcripts/read.ts";
import { splitLines } from "../authoring/transcripts/tidy.ts";
import type { Lines, Transcript } from "../authoring/transcripts/transcript.ts";
import { watched } from "../authoring/transcripts/watch.ts";
import { decodeXml } from "../base/decode.ts";
import type { Diagnostic } from "../base/diagnostic.ts";
import { enforce } from "../base/limits.ts";
import type { Assistant } from "../language/tasks/task.ts";
import { decodedLines, transcriptBlocks } from "./lines.ts";
import { report } from "./terminal.ts";

export interface TranscriptOptions {
  /** The domain's settings. */
  readonly settings: Variables;
  /** The domain's tasks. */
  readonly assistant?: Assistant;
  readonly encoding?: string;
  /** Other names for the user and the system. */
  readonly speakers?: readonly string[];
  /** By default, warnings go to stderr. */
  readonly warn?: (diagnostic: Diagnostic) => void;
}

/** XML names its own encoding, and is read whole. */
function xmlLines(blocks: Iterable<Uint8Array>, file: string, encoding?: string): Lines {
  const kept: Uint8Array[] = [];
  let size = 0;
  for (const block of blocks) {
    size += block.length;
    enforce("file size", size, file);
    kept.push(block);
  }
  return splitLines(decodeXml(Buffer.concat(kept), file, encoding));
}

/** Opens a transcript in any format. `-` is the standard input. */
export async function openTranscript(path: string, options: TranscriptOptions): Promise<Transcript> {
  const { settings, encoding, speakers = [], warn = (diagnostic) => report([diagnostic]) } = options;
  const file = path === "-" ? "stdin" : path;
  const blocks = transcriptBlocks(path);
  const [first = []] = blocks;
  const isXml = /\.xml$/i.test(path) || /^\s*<\?xml/.test(String.fromCharCode(...first.slice(0, 200)));
  const lines = (isXml ? xmlLines : decodedLines)(blocks, file, encoding);
  const transcript = await readTranscript(lines, { file, warn, cast: castOf(...speakers) }, settings);
  return watched(transcript, options.assistant, { file, warn });
}
