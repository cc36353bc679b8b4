import { SPEAKER, TEXT } from "./columns.ts";
import type { Variables } from "./interaction.ts";
import { isSkipped, readJsonLines } from "./json-lines.ts";
import { CUE_TIMES, type Lines, type ReadOptions, type Transcript } from "./transcript.ts";

export type Format = "text" | "captions" | "json-lines" | "interaction" | "table";

const BY_NAME: readonly (readonly [RegExp, Format])[] = [
  [/\.(jsonl|ndjson|json)$/i, "json-lines"],
  [/\.xml$/i, "interaction"],
  [/\.(csv|tsv|tab)$/i, "table"],
  [/\.(vtt|srt)$/i, "captions"],
];
const heading = (names: readonly string[]) => new RegExp(`(^|[,;\\t|]) *"?(${names.join("|")})"? *([,;\\t|]|$)`, "i");
const HEADINGS = [heading(SPEAKER), heading(TEXT)];

/** By the first lines where those are plain, so that pipes and misnamed files work, and otherwise by the name. */
export function formatOf(file: string, lines: Lines): Format {
  const [first, second = ""] = nonBlank(lines);
  if (first === undefined) return "json-lines";
  if (/^\{\s*"/.test(first)) return "json-lines";
  if (/^<(\?xml|!--|!DOCTYPE|interaction|domain)/.test(first)) return "interaction";
  if (/^WEBVTT\b/.test(first) || CUE_TIMES.test(first) || CUE_TIMES.test(second)) return "captions";
  if (!first.includes(":") && HEADINGS.every((pattern) => pattern.test(first))) return "table";
  return BY_NAME.find(([pattern]) => pattern.test(file))?.[1] ?? "text";
}

function* nonBlank(lines: Lines): Generator<string> {
  for (const line of lines) if (line.trim() !== "") yield line.trim();
}

/** Whether the first line is a chat service's message, or a list of them, rather than a turn. */
function hasMessages(lines: Lines): boolean {
  for (const line of nonBlank(lines)) {
    if (isSkipped(line)) continue;
    try {
      return Object.keys(JSON.parse(line)).some((key) => key === "messages" || SPEAKER.includes(key.toLowerCase()));
    } catch {
      return false;
    }
  }
  return false;
}

/** Reads a transcript in any format. Each reader but the commonest is loaded when a file needs it. */
export async function readTranscript(lines: Lines, options: ReadOptions, variables: Variables): Promise<Transcript> {
  const { file } = options;
  switch (formatOf(file, lines)) {
    case "json-lines": {
      if (!hasMessages(lines)) return readJsonLines(lines, file);
      const { messageRows } = await import("./messages.ts");
      return (await import("./table.ts")).readRows(() => messageRows(lines, file), options);
    }
    case "table": {
      const { tableRows } = await import("./table-rows.ts");
      return (await import("./table.ts")).readRows(() => tableRows(lines, file), options);
    }
    case "text":
      return (await import("./text.ts")).readSpoken(lines, options, (await import("./speaker-lines.ts")).speakerLines);
    case "captions":
      return (await import("./text.ts")).readSpoken(lines, options, (await import("./captions.ts")).captionLines);
    case "interaction":
      return (await import("./interaction.ts")).readInteraction([...lines].join("\n"), file, variables);
  }
}
