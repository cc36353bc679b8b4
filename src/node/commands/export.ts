import type { Command } from "commander";
import { EXPORT_HELP } from "../help.ts";
import type { ExportOptions } from "../serve/export.ts";
import { storeOption } from "../serve/store-option.ts";

export function define(program: Command): void {
  program
    .command("export")
    .addHelpText("after", EXPORT_HELP)
    .description("Write the dialogues that `serve --record` has stored, one file each.")
    .argument("<domain>", "the domain file that was served")
    .requiredOption("-o, --out <folder>", "where to write them")
    .addOption(storeOption())
    .option("--tests", "write tests that expect what was said, in place of transcripts")
    .action(async (domain: string, options: ExportOptions) => {
      await (await import("../serve/export.ts")).exportDialogues(domain, options);
    });
}
