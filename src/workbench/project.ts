// What the command hands to the page.
import type { Diagnostic } from "../base/diagnostic.ts";
import type { Turn } from "../base/turn.ts";
import type { StartOptions } from "../engine/dialogue/options.ts";
import type { Access } from "./access.ts";

export interface SourceFile {
  /** Its path from the folder of the domain's main file. */
  readonly name: string;
  /** Lines end in \n, whatever the file has. */
  readonly text: string;
  /** Differs whenever the bytes on disk do. Empty if there is no such file. */
  readonly version: string;
  /** Why it has no text. */
  readonly problem?: Diagnostic;
}

export interface SaveRequest {
  readonly name: string;
  readonly text: string;
  /** Of the file that the edits were made to. */
  readonly version: string;
}

/** The inputs of a dialogue. As in a transcript, a system turn among them makes it a recording. */
export interface Script extends Pick<StartOptions, "seed" | "today" | "inference"> {
  readonly turns: readonly Turn[];
}

export interface Project {
  /** The main file first. */
  readonly files: readonly SourceFile[];
  /** A `report` has no server. The `bundled` domain is served, but is not the user's to change. */
  readonly origin: "report" | "bundled" | "own";
  /** A report has none. */
  readonly access?: Access;
  readonly script: Script;
  /** The name of the transcript. */
  readonly title?: string;
  /** How the transcripts that the page opens are read. */
  readonly encoding?: string;
  readonly speakers?: readonly string[];
  /** The --module files, each as one ES module. */
  readonly modules: readonly { readonly name: string; readonly code: string }[];
  /** The text of the --model file. */
  readonly model?: string;
}

/** The files that a domain names besides XML: lists, and what was learnt. */
export const PLAIN_FILE = /\.(csv|tsv|json)$/i;

/** More would not fit in a tab's memory, since each turn keeps its trace. */
export const MOST_TURNS = 5000;

/** The name of the file that `href` imports into the file `from`. */
export function importedName(href: string, from: string): string {
  const path = /^(\/|[a-z]:)/i.test(href) ? href : from.replace(/[^/]*$/, "") + href;
  const parts: string[] = [];
  for (const [i, part] of path.split("/").entries()) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && (part !== "" || i === 0)) parts.push(part);
  }
  return parts.join("/");
}
