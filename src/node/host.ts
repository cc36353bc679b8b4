import { isUtf8 } from "node:buffer";
import { resolve } from "node:path";
import { type Exports, gatherHost, type Host, hostOf } from "../api/host.ts";
import { fail } from "../base/diagnostic.ts";
import { readBytes, UTF8_HINT } from "./files.ts";

export interface HostOptions {
  /** Files of JavaScript or TypeScript. */
  readonly module?: readonly string[];
  /** An NSU model file. */
  readonly model?: string;
}

async function importFile(file: string): Promise<Exports> {
  // Node would replace the letters that it cannot decode, and a backend's comparisons would then quietly fail.
  if (!isUtf8(readBytes(file))) fail("encoding", `Cannot load ${file}: it is not UTF-8 text.`, undefined, UTF8_HINT);
  const { createJiti } = await import("jiti");
  try {
    return await createJiti(import.meta.url, { interopDefault: false, fsCache: false }).import<Exports>(resolve(file));
  } catch (cause) {
    const message = (cause instanceof Error ? cause.message : String(cause)).replace(/\nRequire stack:.*/s, "");
    return fail("module-file", `Cannot load ${file}: ${message.replace(/\s+/g, " ").trim()}`);
  }
}

/** The modules and functions that --module and --model give a domain. */
export function loadHost({ module: files = [], model }: HostOptions): Promise<Host> {
  return gatherHost(
    files,
    async (file) => hostOf(await importFile(file), file),
    model === undefined ? undefined : async () => (await import("./nsu-model.ts")).openNsuClassifier(model),
  );
}
