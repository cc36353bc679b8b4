import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { decode, decodeXml } from "../base/decode.ts";
import { fail } from "../base/diagnostic.ts";
import { enforce, type Limit } from "../base/limits.ts";

const BLOCK = 64 * 1024;
const PAUSE_MS = 10;
/** These may lead to a regular file that the shell has opened. */
const OWN_STREAM = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;

/** For a file whose encoding neither an option nor a declaration can name. */
export const UTF8_HINT = "Save it as UTF-8.";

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

/** Cheap, and different after any change to the file. Empty if there is none that can be reached. */
export function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return "";
  }
}

/** `-` is the standard input. */
export function readBytes(path: string, limit: Limit = "file size"): Uint8Array {
  return onFile("read", path, () => {
    if (path !== "-" && statSync(path).isFile()) enforce(limit, statSync(path).size, path);
    return Buffer.concat([...byteBlocks(path, limit)]);
  });
}

/** A pipe that another program, or `process.stdin`, has made non-blocking gives EAGAIN while it is empty. */
function readWaiting(descriptor: number, block: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, block);
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== "EAGAIN") throw cause;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

/** Whether the path has contents to keep. Reading a pipe or a device to find out could wait for ever. */
export function isStored(path: string): boolean {
  return !OWN_STREAM.test(path) && existsSync(path) && statSync(path).isFile();
}

/** A file's bytes, a block at a time. The size of a pipe shows only as it is read, so the limit is checked here. */
export function* byteBlocks(path: string, limit: Limit): Generator<Uint8Array> {
  const descriptor = path === "-" ? 0 : onFile("read", path, () => openSync(path, "r"));
  try {
    for (let total = 0; ; ) {
      const block = Buffer.allocUnsafe(BLOCK);
      const size = onFile("read", path, () => readWaiting(descriptor, block));
      if (size === 0) return;
      total += size;
      enforce(limit, total, path);
      yield block.subarray(0, size);
    }
  } finally {
    if (path !== "-") closeSync(descriptor);
  }
}

/** A byte order mark wins over `encoding`. */
export function readText(path: string, encoding = "utf-8"): string {
  return [...decode([readBytes(path)], encoding, path)].join("");
}

/** A domain's file, or a table or a model that it names. */
export function readXmlText(path: string): string {
  const isTable = /\.[ct]sv$/i.test(path);
  const bytes = readBytes(path, isTable ? "CSV size" : "file size");
  return isTable || /\.json$/i.test(path)
    ? [...decode([bytes], "utf-8", path, UTF8_HINT)].join("")
    : decodeXml(bytes, path);
}
