import type { Host } from "../../api/host.ts";
import { loadDomain } from "../../api/load.ts";
import type { Diagnostic } from "../../base/diagnostic.ts";
import type { Domain } from "../../dialogue/domain.ts";
import type { Source } from "../../rules/imports.ts";
import { faultsOf } from "./faults.ts";
import type { Workspace } from "./workspace.ts";

export interface Compilation {
  /** Undefined if there are errors. */
  readonly domain?: Domain;
  readonly diagnostics: readonly Diagnostic[];
}

/** Checks and loads the domain as it stands in the editor. */
export async function compile(workspace: Workspace, host: Host): Promise<Compilation> {
  try {
    const domain = await loadDomain(workspace.source(workspace.main) as Source, {
      ...host,
      resolve: workspace.resolve,
    });
    return { domain, diagnostics: domain.warnings };
  } catch (cause) {
    return { diagnostics: faultsOf(cause) };
  }
}
