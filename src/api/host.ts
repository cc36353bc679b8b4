import { fail } from "../base/diagnostic.ts";
import type { Module } from "../engine/dialogue/module.ts";
import type { NsuClassifier } from "../understanding/nsu/index.ts";
import type { LoadOptions } from "./load.ts";

export type Host = Required<Pick<LoadOptions, "modules" | "functions" | "kinds" | "languages" | "backends">> &
  Pick<LoadOptions, "understander" | "classifier">;

export type Exports = Readonly<Record<string, unknown>>;

const EXPORTS_HINT =
  "Export `modules` (a list), `functions`, `kinds`, `languages` or `backends` (objects), `understander`, or one module as the default.";

const BACKEND_MEMBERS = ["options", "records", "check", "lookUp", "perform"];

function isModule(value: unknown): value is Module {
  const { name, update, triggers = [] } = (value ?? {}) as Partial<Module>;
  const hasTriggers = Array.isArray(triggers) && triggers.every((trigger) => typeof trigger === "string");
  return typeof name === "string" && typeof update === "function" && hasTriggers;
}

/** What a domain can use among the exports of a file of code. */
export function hostOf(exports: Exports, file: string): Host {
  // CommonJS has all its exports under the default.
  const inner = exports.default ?? exports;
  const all = { ...(isModule(inner) ? {} : (inner as Exports)), ...exports };
  const modules = [isModule(inner) ? [inner] : [], all.modules ?? []].flat();
  const functions = Object.entries(all.functions ?? {});
  const kinds = Object.entries(all.kinds ?? {});
  const languages = Object.entries(all.languages ?? {});
  const backends = Object.entries(all.backends ?? {});
  const understander = all.understander as Host["understander"];
  if (modules.length + functions.length + kinds.length + languages.length + backends.length === 0 && !understander)
    fail("module-file", `${file} exports nothing that a domain can use.`, undefined, EXPORTS_HINT);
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
  for (const [name, given] of backends) {
    const stray = Object.keys(Object(given)).find((key) => !BACKEND_MEMBERS.includes(key));
    if (typeof given === "object" && stray === undefined) continue;
    const hint = `A backend is an object with some of ${BACKEND_MEMBERS.join(", ")}.`;
    fail("module-file", `"${name}" in the \`backends\` of ${file} is not a backend.`, undefined, hint);
  }

  return {
    modules,
    functions: Object.fromEntries(functions),
    kinds: Object.fromEntries(kinds),
    languages: Object.fromEntries(languages),
    backends: Object.fromEntries(backends),
    understander,
  };
}

/** All that the `files` give, opened in order, and a `classifier` in place of the one that ships. */
export async function gatherHost<File>(
  files: readonly File[],
  open: (file: File) => Promise<Host>,
  classifier?: () => Promise<NsuClassifier>,
): Promise<Host> {
  const modules: Module[] = [];
  const functions = {};
  const kinds = {};
  const languages = {};
  const backends = {};
  let understander: Host["understander"];
  for (const file of files) {
    const host = await open(file);
    modules.push(...host.modules);
    Object.assign(functions, host.functions);
    Object.assign(kinds, host.kinds);
    Object.assign(languages, host.languages);
    Object.assign(backends, host.backends);
    understander = host.understander ?? understander;
  }
  return { modules, functions, kinds, languages, backends, understander, classifier: await classifier?.() };
}
