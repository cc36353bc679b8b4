import type { Host } from "../../api/host.ts";
import { domainOf, inspectDomain } from "../../api/load.ts";
import { checkInspection } from "../../authoring/check/index.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import { faultsOf, isError } from "../../base/diagnostic.ts";
import type { Domain } from "../../engine/dialogue/domain.ts";
import type { Source } from "../../language/rules/imports.ts";
import type { Workspace } from "./workspace.ts";

export interface Compilation {
  /** Undefined if the files cannot be read as a domain. */
  readonly domain?: Domain;
  readonly diagnostics: readonly Diagnostic[];
}

/** The page has only the files that the saved domain imports. */
function withSaveHint({ unsaved }: Workspace): (diagnostic: Diagnostic) => Diagnostic {
  return (diagnostic) =>
    diagnostic.code === "missing-import" && unsaved.some(({ disk }) => disk.name === diagnostic.span?.file)
      ? {
          ...diagnostic,
          hint: `${diagnostic.hint ?? ""} A new import is loaded, or can be created, once it is saved.`.trim(),
        }
      : diagnostic;
}

/** Checks and loads the domain as it stands in the editor. A module that fails to load is one of its errors. */
export async function compile(workspace: Workspace, host: Promise<Host>): Promise<Compilation> {
  try {
    const source = workspace.source(workspace.main) as Source;
    const inspection = await inspectDomain(source, { ...(await host), resolve: workspace.resolve });
    const domain = inspection.diagnostics.some(isError) ? undefined : domainOf(inspection);
    return { domain, diagnostics: (await checkInspection(inspection)).map(withSaveHint(workspace)) };
  } catch (cause) {
    return { diagnostics: faultsOf(cause) };
  }
}
