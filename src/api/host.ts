import { fail } from "../base/diagnostic.ts";
import type { Module } from "../engine/dialogue/module.ts";
import type { NsuClassifier } from "../understanding/nsu/index.ts";
import type { LoadOptions } from "./load.ts";

export type Host = Required<Pick<LoadOptions, "modules" | "functions">>;

export type Exports = Readonly<Record<string, unknown>>;

const EXPORTS_HINT = "Export `modules` (a list), `functions` (an object), or one module as the default.";

function isModule(value: unknown): value is Module {
  const { name, update, triggers = [] } = (value ?? {}) as Partial<Module>;
  const hasTriggers = Array.isArray(triggers) && triggers.every((trigger) => typeof trigger === "string");
  return typeof name === "string" && typeof update === "function" && hasTriggers;
}

/** The modules and functions among the exports of a file of code. */
export function hostOf(exports: Exports, file: string): Host {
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

/** All that the `files` give, opened in order, and then the NSU module if it has a `classifier` of its own. */
export async function gatherHost<File>(
  files: readonly File[],
  open: (file: File) => Promise<Host>,
  classifier?: () => Promise<NsuClassifier>,
): Promise<Host> {
  const modules: Module[] = [];
  const functions = {};
  for (const file of files) {
    const host = await open(file);
    modules.push(...host.modules);
    Object.assign(functions, host.functions);
  }
  if (classifier) modules.push((await import("./plugins/nsu.ts")).nsuModule(await classifier()));
  return { modules, functions };
}
