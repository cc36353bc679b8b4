import { resolve } from "node:path";
import { type Exports, type Host, hostOf } from "../api/host.ts";
import { fail } from "../base/diagnostic.ts";
import type { Module } from "../dialogue/module.ts";
import { readBytes } from "./files.ts";

export interface HostOptions {
  /** Files of JavaScript or TypeScript. */
  readonly module?: readonly string[];
  /** An NSU model file. */
  readonly model?: string;
}

async function importFile(file: string): Promise<Exports> {
  // A missing file gets the same message as any other.
  readBytes(file);
  const { createJiti } = await import("jiti");
  try {
    return await createJiti(import.meta.url, { interopDefault: false, fsCache: false }).import<Exports>(resolve(file));
  } catch (cause) {
    const message = (cause instanceof Error ? cause.message : String(cause)).replace(/\nRequire stack:.*/s, "");
    return fail("module-file", `Cannot load ${file}: ${message.replace(/\s+/g, " ").trim()}`);
  }
}

/** The modules and functions that --module and --model give a domain. */
export async function loadHost({ module: files = [], model }: HostOptions): Promise<Host> {
  const modules: Module[] = [];
  const functions = {};
  for (const file of files) {
    const host = hostOf(await importFile(file), file);
    modules.push(...host.modules);
    Object.assign(functions, host.functions);
  }
  if (model !== undefined) {
    const [{ nsuModule }, { openNsuClassifier }] = await Promise.all([
      import("../plugins/nsu.ts"),
      import("./nsu-model.ts"),
    ]);
    modules.push(nsuModule(await openNsuClassifier(model)));
  }
  return { modules, functions };
}
