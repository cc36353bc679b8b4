import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail } from "../base/diagnostic.ts";
import { onFile } from "./files.ts";
import { bundled } from "./package-root.ts";

/** Numbers in names sort by size, and no locale is consulted, so that every machine gives one order. */
const sortKey = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(20, "0"));

function filesIn(folder: string, wanted: (name: string) => boolean): string[] {
  return onFile("read", folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .map((entry) => ({ entry, key: sortKey(entry.name), path: join(folder, entry.name) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .flatMap(({ entry, path }) => (entry.isDirectory() ? filesIn(path, wanted) : wanted(entry.name) ? [path] : []));
}

export function isFolder(path: string): boolean {
  return onFile("read", path, () => statSync(path, { throwIfNoEntry: false }))?.isDirectory() === true;
}

/** The paths, each folder replaced by the `wanted` files at any depth below it. `what` names those in the error. */
export function findFiles(paths: readonly string[], wanted: (name: string) => boolean, what: string): string[] {
  return paths.flatMap((path) => {
    if (!isFolder(path)) return [path];
    const files = filesIn(path, wanted);
    return files.length > 0
      ? files
      : fail("no-files", `There are no ${what} in ${path === "." ? "this folder" : path}.`);
  });
}

const BUNDLED = "probdial:";

function bundledTranscript(name: string): string {
  const files = readdirSync(bundled("transcripts")).filter((file) => file.endsWith(".txt"));
  if (files.includes(`${name}.txt`)) return bundled("transcripts", `${name}.txt`);
  const hint = `There are ${files.map((file) => BUNDLED + file.replace(".txt", "")).join(", ")}.`;
  return fail("file", `No bundled transcript is named "${name}".`, undefined, hint);
}

/** `probdial:NAME` is a transcript that ships with the package. */
export function findTranscripts(paths: readonly string[]): string[] {
  const wanted = (name: string) =>
    /\.(txt|jsonl|ndjson|xml|csv|tsv|vtt|srt)$/i.test(name) && !/\.test\.txt$|^readme\b/i.test(name);
  const found = paths.map((path) => (path.startsWith(BUNDLED) ? bundledTranscript(path.slice(BUNDLED.length)) : path));
  return findFiles(found, wanted, "transcripts");
}

export function sizeOf(file: string): number {
  try {
    return statSync(file).size;
  } catch {
    // Whoever reads the file reports it.
    return 0;
  }
}
