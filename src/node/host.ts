import { resolve } from "node:path";
import type { LoadOptions } from "../api/load.ts";
import { fail } from "../base/diagnostic.ts";
import type { Module } from "../dialogue/module.ts";
import { readBytes } from "./files.ts";

export interface HostOptions {
  /** Files of JavaScript or TypeScript. */
  readonly module?: readonly string[];
  /** An NSU model file. */
  readonly model?: string;
}

export type Host = Required<Pick<LoadOptions, "modules" | "functions">>;

type Exports = Readonly<Record<string, unknown>>;

const EXPORTS_HINT = "Export `modules` (a list), `functions` (an object), or one module as the default.";

function isModule(value: unknown): value is Module {
  const { name, update, triggers = [] } = (value ?? {}) as Partial<Module>;
  const hasTriggers = Array.isArray(triggers) && triggers.every((trigger) => typeof trigger === "string");
  return typeof name === "string" && typeof update === "function" && hasTriggers;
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

function hostOf(exports: Exports, file: string): Host {
  // CommonJS has all its exports under the default.
  const inner = exports.default ?? exports;
  const all = { ...(isModule(inner) ? {} : (inner as Exports)), ...exports };
  const modules = [isModule(inner) ? [inner] : [], all.modules ?? []].flat();
  const functions = Object.entries(all.functions ?? {});
  if (modules.length + functions.length === 0)
    fail("module-file", `${file} has no module or function.`, undefined, EXPORTS_HINT);
  if (!modules.every(isModule)) {
    const hint = "A module is { name, triggers: [names], update(context) }.";
    return fail("module-file", `${file} exports something in \`modules\` that is not a module.`, undefined, hint);
  }
  for (const [name, given] of functions) {
    if (typeof given?.call !== "function")
      fail("module-file", `"${name}" in the \`functions\` of ${file} is not a function.`);
  }
  return { modules, functions: Object.fromEntries(functions) };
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
