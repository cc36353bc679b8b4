import type { Command } from "commander";
import type { LoadOptions } from "../../api/load.ts";
import { type Diagnostic, formatDiagnostic, InputError } from "../../base/diagnostic.ts";
import { checkDomain, formatProblems, formatTotals, reportOf } from "../../check/index.ts";
import { addHostOptions } from "../domain-options.ts";
import { type HostOptions, loadHost } from "../host.ts";
import { fileSource, resolveFile } from "../load.ts";
import { styleFor } from "../style.ts";

interface CheckOptions extends HostOptions {
  readonly json?: boolean;
  readonly strict?: boolean;
}

/** Adds the text of each file that it reads to `sources`. */
async function checkFile(
  file: string,
  host: LoadOptions,
  sources: Map<string, string>,
): Promise<readonly Diagnostic[]> {
  try {
    const { definition, diagnostics } = await checkDomain(fileSource(file), { resolve: resolveFile, ...host });
    for (const [name, text] of definition.sources) sources.set(name, text);
    return diagnostics;
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    return cause.at({ file, line: 1, column: 1 }).diagnostics;
  }
}

async function check(files: string[], options: CheckOptions): Promise<void> {
  const host = await loadHost(options);
  const sources = new Map<string, string>();
  // Domains may import the same file.
  const distinct = new Map<string, Diagnostic>();
  for (const file of files) {
    for (const diagnostic of await checkFile(file, host, sources))
      distinct.set(formatDiagnostic(diagnostic), diagnostic);
  }
  const report = reportOf([...distinct.values()], sources);
  if (report.errors > 0 || (options.strict && report.warnings > 0)) process.exitCode = 1;
  process.stdout.write(options.json ? `${JSON.stringify(report)}\n` : formatProblems(report, styleFor()));
  if (!options.json) process.stderr.write(`${formatTotals(report)}\n`);
}

export function define(program: Command): void {
  const command = program
    .command("check")
    .description("Find the mistakes in a domain and all that it imports, without running it.")
    .argument("<file...>", "the root file of each domain")
    .option("--json", "print one JSON report")
    .option("--strict", "exit with 1 for warnings too");
  addHostOptions(command).action(check);
}
