import { type Command, Option } from "commander";
import { splitOutsideBrackets } from "../../base/text.ts";
import { addDomainOptions, openDomain } from "../domain-options.ts";
import { findTranscripts, sizeOf } from "../find-files.ts";
import { addJobsOption, threadsFor } from "../jobs-option.ts";
import { Output } from "../output.ts";
import type { ReplayOptions } from "../replay/options.ts";
import { printJob, printReplay } from "../replay/print.ts";
import { screen } from "../style.ts";
import { addTranscriptOptions } from "../transcript-options.ts";

/** A file that shares the cores has its output held until its turn, so long ones stream one by one instead. */
const LONG_FILE = 1024 * 1024;

async function print(files: readonly string[], options: ReplayOptions): Promise<void> {
  const output = new Output();
  if (files.length === 1 || files.some((file) => file === "-" || sizeOf(file) > LONG_FILE)) {
    const domain = await openDomain(options);
    for (const file of files) await printReplay(domain, file, options, output);
  } else {
    const { runJob } = await import("../threads.ts");
    for await (const { text, diagnostics } of runJob(printJob, options, files, options.jobs)) {
      await output.write(text);
      output.report(diagnostics);
    }
  }
  await output.flush();
}

async function run(paths: readonly string[], given: Omit<ReplayOptions, "several" | "screen">): Promise<void> {
  const files = findTranscripts(paths);
  const jobs = files.includes("-") ? 1 : threadsFor(given);
  const options = { ...given, jobs, several: files.length > 1 || files[0] !== paths[0], screen: screen() };
  if (options.summary) return (await import("../replay/summary.ts")).summarise(files, options);
  return print(files, options);
}

export function define(program: Command): void {
  const command = program
    .command("replay")
    .description("Run transcripts through a domain, and show how each turn changes the state.")
    .argument("<transcripts...>", "text, JSON lines, <interaction> XML, CSV or TSV files; folders; - for stdin");
  addTranscriptOptions(addDomainOptions(command))
    .option("--json", "print one JSON line for start-up and one for each turn")
    .option("--show <variables>", "show only these, such as a_u,slot(*)", (names) => splitOutsideBrackets(names))
    .option("--summary", "for logs: count the turns that were not understood, and the fragments")
    .addOption(
      new Option("--against <domain>", "a summary, with what changed from this version").implies({ summary: true }),
    );
  addJobsOption(command).action(run);
}
