import { fail } from "../base/diagnostic.ts";
import type { Module } from "../engine/dialogue/module.ts";
import type { NsuClassifier } from "../understanding/nsu/index.ts";
import type { LoadOptions } from "./load.ts";

export type Host = Required<Pick<LoadOptions, "modules" | "functions" | "kinds">>;

export type Exports = Readonly<Record<string, unknown>>;

const EXPORTS_HINT = "Export `modules` (a list), `functions` or `kinds` (objects), or one module as the default.";

function isModule(value: unknown): value is Module {
  const { name, update, triggers = [] } = (value ?? {}) as Partial<Module>;
  const hasTriggers = Array.isArray(triggers) && triggers.every((trigger) => typeof trigger === "string");
  return typeof name === "string" && typeof update === "function" && hasTriggers;
}

/** The modules, functions and kinds among the exports of a file of code. */
export function hostOf(exports: Exports, file: string): Host {
  // CommonJS has all its exports under the default.
  const inner = exports.default ?? exports;
  const all = { ...(isModule(inner) ? {} : (inner as Exports)), ...exports };
  const modules = [isModule(inner) ? [inner] : [], all.modules ?? []].flat();
  const functions = Object.entries(all.functions ?? {});
  const kinds = Object.entries(all.kinds ?? {});
  if (modules.length + functions.length + kinds.length === 0)
    fail("module-file", `${file} has no module, function or kind.`, undefined, EXPORTS_HINT);
  if (!modules.every(isModule)) {
    const hint = "A module is { name, triggers: [names], update(context) }.";
    return fail("module-file", `${file} exports something in \`modules\` that is not a module.`, undefined, hint);
  }
  for (const [name, given] of functions) {
    if (typeof given?.call !== "function")
      fail("module-file", `"${name}" in the \`functions\` of ${file} is not a function.`);
  }
  for (const [name, given] of kinds) {
    if (typeof given?.find !== "function" || typeof given.say !== "function") {
      const hint = "A kind is { find(text, situation), say(value, situation) }.";
      fail("module-file", `"${name}" in the \`kinds\` of ${file} is not a kind.`, undefined, hint);
    }
  }
  return { modules, functions: Object.fromEntries(functions), kinds: Object.fromEntries(kinds) };
}

/** All that the `files` give, opened in order, and then the NSU module if it has a `classifier` of its own. */
export async function gatherHost<File>(
  files: readonly File[],
  open: (file: File) => Promise<Host>,
  classifier?: () => Promise<NsuClassifier>,
): Promise<Host> {
  const modules: Module[] = [];
  const functions = {};
  const kinds = {};
  for (const file of files) {
    const host = await open(file);
    modules.push(...host.modules);
    Object.assign(functions, host.functions);
    Object.assign(kinds, host.kinds);
  }
  if (classifier) modules.push((await import("./plugins/nsu.ts")).nsuModule(await classifier()));
  return { modules, functions, kinds };
}
