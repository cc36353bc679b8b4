import { type Host, hostOf } from "../../api/host.ts";
import { fail } from "../../base/diagnostic.ts";
import type { Module } from "../../dialogue/module.ts";
import type { Project } from "../project.ts";

function importCode({ name, code }: Project["modules"][number]): Promise<Record<string, unknown>> {
  return import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))).catch((cause: Error) =>
    fail("module-file", `Cannot load ${name} in the browser: ${cause.message}.`),
  );
}

/** The modules and functions that --module and --model give the domain. */
export async function loadHost(project: Project): Promise<Host> {
  const modules: Module[] = [];
  const functions = {};
  for (const file of project.modules) {
    const host = hostOf(await importCode(file), file.name);
    modules.push(...host.modules);
    Object.assign(functions, host.functions);
  }
  if (project.model !== undefined) {
    const [{ nsuModule }, { nsuClassifierFrom }] = await Promise.all([
      import("../../plugins/nsu.ts"),
      import("../../nsu/index.ts"),
    ]);
    modules.push(nsuModule(nsuClassifierFrom(JSON.parse(project.model))));
  }
  return { modules, functions };
}
