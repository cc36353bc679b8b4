import { type Command, Option } from "commander";
import { splitOutsideBrackets } from "../../base/text.ts";
import { addDomainOptions, openDomain } from "../domain-options.ts";
import { findTranscripts, isFolder, sizeOf } from "../find-files.ts";
import { REPLAY_HELP } from "../help.ts";
import { addJobsOption, threadsFor } from "../jobs-option.ts";
import { Output } from "../output.ts";
import { type ReplayOptions, transcriptFor } from "../replay/options.ts";
import { printJob, printReplay } from "../replay/print.ts";
import { screen } from "../style.ts";
import { note } from "../terminal.ts";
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

/** The page replays the turns itself, when it is opened. */
async function writeReport(file: string, page: string, options: ReplayOptions): Promise<void> {
  const transcript = await transcriptFor(await openDomain(options), file, options);
  const [{ reportPage }, { writeWhole }] = await Promise.all([import("../workbench/report.ts"), import("../write.ts")]);
  writeWhole(page, await reportPage(options, transcript, file));
  note(`Wrote ${page}.`);
}

async function run(
  paths: readonly string[],
  given: Omit<ReplayOptions, "several" | "screen">,
  command: Command,
): Promise<void> {
  const files = findTranscripts(paths);
  const jobs = files.includes("-") ? 1 : threadsFor(given);
  const options = { ...given, jobs, several: files.length > 1 || isFolder(paths[0]), screen: screen() };
  if (options.summary) return (await import("../replay/summary.ts")).summarise(files, options);
  if (options.html === undefined) return print(files, options);
  if (files.length > 1) command.error("error: --html takes one transcript");
  // `--html log.txt other.txt` is an easy slip, and would write over a transcript.
  if (!/\.html?$/i.test(options.html)) command.error("error: --html needs a file name that ends in .html");
  return writeReport(files[0], options.html, options);
}

const namesIn = (list: string): string[] => splitOutsideBrackets(list);

export function define(program: Command): void {
  const command = program
    .command("replay")
    .addHelpText("after", REPLAY_HELP)
    .description("Run transcripts through a domain, and show how each turn changes the state.")
    .argument(
      "<transcripts...>",
      "text, JSON lines, <interaction> XML, CSV, TSV, WebVTT or SRT files; folders; - for stdin",
    )
    .showHelpAfterError("Add --help for the usage, or try a bundled transcript: probdial replay probdial:denver");
  const questions = ["explain", "why", "whyNot"];
  const html = new Option("--html <file>", "write a page on which to step through the dialogue, and chat on");
  const summary = new Option("--summary", "for logs: count the turns that were not understood, and the fragments");
  const against = new Option("--against <domain>", "a summary, with what changed from this version of the domain");
  addTranscriptOptions(addDomainOptions(command))
    .option("--json", "print one JSON line for start-up and one for each turn")
    .option("--show <variables>", "show only these, such as a_u,slot(*)", namesIn)
    .option("--explain", "explain what the system said, or the turn's last update")
    .option("--why <variables>", "explain these, in each turn that updates them", namesIn)
    .option("--all", "in an explanation, also show the steps of the library")
    .option("--why-not <rule>", "tell what kept a rule from firing in each turn: its id, or file:line")
    .addOption(html.conflicts(["json", "summary", "against", ...questions]))
    .addOption(summary.conflicts(questions))
    .addOption(against.implies({ summary: true }).conflicts(questions));
  addJobsOption(command).action(run);
}
