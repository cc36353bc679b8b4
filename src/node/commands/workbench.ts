import { type Command, InvalidArgumentError } from "commander";
import { addDomainOptions } from "../domain-options.ts";
import { addTranscriptOptions } from "../transcript-options.ts";
import { wholeNumber } from "../whole-number.ts";
import type { WorkbenchOptions } from "../workbench/start.ts";

function port(text: string): number {
  const number = wholeNumber()(text);
  if (number > 65_535) throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return number;
}

export function define(program: Command): void {
  const command = program
    .command("workbench")
    .description("Chat with a domain, inspect each turn and edit the rules, on a local page.")
    .argument("[files...]", "a domain, a transcript to step through, or both");
  addTranscriptOptions(addDomainOptions(command))
    .option("-p, --port <number>", "port on 127.0.0.1 (default: 7760, or any free one)", port)
    .action(async (files: string[], options: WorkbenchOptions) => {
      await (await import("../workbench/start.ts")).startWorkbench(files, options);
    });
}
