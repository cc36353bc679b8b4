import type { Command } from "commander";
import { tabulatorOf } from "../../../understanding/nsu/experiments/setup.ts";
import { writeArff } from "../../../understanding/nsu/features/table.ts";
import { readLabelled } from "../../nsu-corpus.ts";
import { addFeatureOptions, addTaskOptions, encodingOption, taskOf } from "./options.ts";

export function define(nsu: Command): void {
  const command = nsu
    .command("arff")
    .description("Print the feature table of labelled items in Weka's format.")
    .argument("<files...>", "labelled JSON lines");
  addFeatureOptions(addTaskOptions(command))
    .addOption(encodingOption())
    .action(async (files: string[], options) => {
      const { tableOf } = tabulatorOf(taskOf(options), options);
      process.stdout.write(writeArff(tableOf(await readLabelled(files, options.encoding))));
    });
}
