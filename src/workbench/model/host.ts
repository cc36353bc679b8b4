import { gatherHost, type Host, hostOf } from "../../api/host.ts";
import { fail } from "../../base/diagnostic.ts";
import type { Project } from "../project.ts";

function importCode({ name, code }: Project["modules"][number]): Promise<Record<string, unknown>> {
  return import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))).catch((cause: Error) =>
    fail("module-file", `Cannot load ${name} in the browser: ${cause.message}.`),
  );
}

/** The modules and functions that --module and --model give the domain. */
export function loadHost({ modules, model }: Project): Promise<Host> {
  return gatherHost(
    modules,
    async (file) => hostOf(await importCode(file), file.name),
    model === undefined
      ? undefined
      : async () => (await import("../../understanding/nsu/index.ts")).nsuClassifierFrom(JSON.parse(model)),
  );
}
