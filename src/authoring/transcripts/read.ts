import type { Variables } from "./interaction.ts";
import { readJsonLines } from "./json-lines.ts";
import type { Lines, ReadOptions, Transcript } from "./transcript.ts";

export type Format = "text" | "json-lines" | "interaction" | "table";

const BY_NAME: readonly (readonly [RegExp, Format])[] = [
  [/\.(jsonl|ndjson|json)$/i, "json-lines"],
  [/\.xml$/i, "interaction"],
  [/\.(csv|tsv|tab)$/i, "table"],
];
const heading = (name: string) => new RegExp(`(^|[,;\\t|]) *"?${name}"? *([,;\\t|]|$)`, "i");
const HEADINGS = [heading("speaker"), heading("text")];

/** By the first line where that is plain, so that pipes and misnamed files work, and otherwise by the name. */
export function formatOf(file: string, lines: Lines): Format {
  const [first] = nonBlank(lines);
  if (first === undefined) return "json-lines";
  if (/^\{\s*"/.test(first)) return "json-lines";
  if (/^<(\?xml|!--|interaction|domain)/.test(first)) return "interaction";
  if (!first.includes(":") && HEADINGS.every((pattern) => pattern.test(first))) return "table";
  return BY_NAME.find(([pattern]) => pattern.test(file))?.[1] ?? "text";
}

function* nonBlank(lines: Lines): Generator<string> {
  for (const line of lines) if (line.trim() !== "") yield line.trim();
}

/** Reads a transcript in any format. Each reader but the commonest is loaded when a file needs it. */
export async function readTranscript(lines: Lines, options: ReadOptions, variables: Variables): Promise<Transcript> {
  switch (formatOf(options.file, lines)) {
    case "json-lines":
      return readJsonLines(lines, options.file);
    case "text":
      return (await import("./text.ts")).readTextTranscript(lines, options);
    case "table":
      return (await import("./table.ts")).readTable(lines, options);
    case "interaction":
      return (await import("./interaction.ts")).readInteraction([...lines].join("\n"), options.file, variables);
  }
}
