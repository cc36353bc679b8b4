import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { fail } from "../base/diagnostic.ts";
import { enforce } from "../base/limits.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  ENOSPC: "the disk is full",
};

/** Runs a file operation, and turns its failure into a message that names the file. */
export function onFile<T>(verb: "read" | "write", path: string, operation: () => T): T {
  try {
    return operation();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === undefined) throw cause;
    return fail("file", `Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`);
  }
}

export function readBytes(path: string): Uint8Array {
  return onFile("read", path, () => {
    enforce("file size", statSync(path).size, path);
    return readFileSync(path);
  });
}

function decode(bytes: Uint8Array, encoding: string, file: string, hint: string): string {
  const text = legacyHookDecode(bytes, encoding);
  // NUL is what UTF-16 without a byte order mark turns into.
  const at = text.search(/[\uFFFD\0]/);
  if (at < 0) return text;
  const lines = text.slice(0, at).split("\n");
  const span = { file, line: lines.length, column: lines[lines.length - 1].length + 1 };
  return fail("encoding", `The file is not valid ${encoding.toUpperCase()} text.`, span, hint);
}

/** A byte order mark wins over `encoding`. */
export function readText(path: string, encoding = "utf-8"): string {
  return decode(readBytes(path), encoding, path, "Save it as UTF-8, or name its encoding with --encoding.");
}

export function readXmlText(path: string): string {
  const bytes = readBytes(path);
  const hint = 'Save it as UTF-8, or declare its encoding: <?xml version="1.0" encoding="windows-1252"?>.';
  return decode(bytes, getEncoding(bytes, { defaultEncoding: "utf-8" }), path, hint);
}
