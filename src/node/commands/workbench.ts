import type { Command } from "commander";
import { addDomainOptions } from "../domain-options.ts";
import { WORKBENCH_HELP } from "../help.ts";
import { addTranscriptOptions } from "../transcript-options.ts";
import { portNumber } from "../whole-number.ts";
import type { WorkbenchOptions } from "../workbench/start.ts";

export function define(program: Command): void {
  const command = program
    .command("workbench")
    .addHelpText("after", WORKBENCH_HELP)
    .description("Chat with a domain, inspect each turn and edit the rules, on a local page.")
    .argument("[files...]", "a domain, a transcript to step through, or both");
  addTranscriptOptions(addDomainOptions(command))
    .option("-p, --port <number>", "port on 127.0.0.1 (default: 7760, or any free one)", portNumber)
    .action(async (files: string[], options: WorkbenchOptions) => {
      await (await import("../workbench/start.ts")).startWorkbench(files, options);
    });
}
