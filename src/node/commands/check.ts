import type { Command } from "commander";
import type { LoadOptions } from "../../api/load.ts";
import { checkDomain, formatProblems, formatTotals, reportOf } from "../../authoring/check/index.ts";
import { type Diagnostic, fail, formatDiagnostic, InputError } from "../../base/diagnostic.ts";
import { addHostOptions } from "../domain-options.ts";
import { findFiles, isFolder } from "../find-files.ts";
import { CHECK_HELP } from "../help.ts";
import { type HostOptions, loadHost } from "../host.ts";
import { fileSource, resolveFile } from "../load.ts";
import { styleFor } from "../style.ts";

interface CheckOptions extends HostOptions {
  readonly json?: boolean;
  readonly strict?: boolean;
}

interface Checked {
  readonly file: string;
  /** The text of each file that was read. */
  readonly sources: ReadonlyMap<string, string>;
  readonly diagnostics: readonly Diagnostic[];
}

async function checkFile(file: string, host: LoadOptions): Promise<Checked> {
  try {
    const { definition, diagnostics } = await checkDomain(fileSource(file), { resolve: resolveFile, ...host });
    return { file, sources: definition.sources, diagnostics };
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    return { file, sources: new Map(), diagnostics: cause.at({ file, line: 1, column: 1 }).diagnostics };
  }
}

/** A folder stands for its domains. A file that another imports is only part of one, and a recording is none. */
async function checkPath(path: string, host: LoadOptions): Promise<Checked[]> {
  if (!isFolder(path)) return [await checkFile(path, host)];
  const all: Checked[] = [];
  for (const file of findFiles([path], (name) => /\.xml$/i.test(name), "XML files"))
    all.push(await checkFile(file, host));
  // Files that import each other would otherwise all be dropped, and their error with them.
  const imports = (one: Checked, other: Checked) => one.sources.has(other.file) && !other.sources.has(one.file);
  const isRecording = ({ file, diagnostics: [first] }: Checked) =>
    first?.code === "recording-as-domain" && first.span?.file === file;
  const roots = all.filter((part) => !isRecording(part) && !all.some((whole) => imports(whole, part)));
  return roots.length > 0 ? roots : fail("no-files", `There are no domains in ${path}.`);
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  const host = await loadHost(options);
  const checked: Checked[] = [];
  for (const path of paths) checked.push(...(await checkPath(path, host)));
  const sources = new Map(checked.flatMap((each) => [...each.sources]));
  // Domains may import the same file.
  const distinct = new Map(
    checked.flatMap(({ diagnostics }) => diagnostics.map((each) => [formatDiagnostic(each), each])),
  );
  const report = reportOf([...distinct.values()], sources);
  if (report.errors > 0 || (options.strict && report.warnings > 0)) process.exitCode = 1;
  process.stdout.write(options.json ? `${JSON.stringify(report)}\n` : formatProblems(report, styleFor()));
  if (!options.json) process.stderr.write(`${formatTotals(report)}\n`);
}

export function define(program: Command): void {
  const command = program
    .command("check")
    .addHelpText("after", CHECK_HELP)
    .description("Find the mistakes in a domain and all that it imports, without running it.")
    .argument("<path...>", "the root file of each domain, or a folder of domains")
    .option("--json", "print one JSON report")
    .option("--strict", "exit with 1 for warnings too");
  addHostOptions(command).action(check);
}
