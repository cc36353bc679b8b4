import type { Command } from "commander";
import { writeModel } from "../../../nsu/model/format.ts";
import { trainModel } from "../../../nsu/model/train.ts";
import { readLabelled } from "../../nsu-corpus.ts";
import { writeWhole } from "../../write.ts";

export function define(nsu: Command): void {
  nsu
    .command("train")
    .description("Train a model from labelled items.")
    .argument("<files...>")
    .requiredOption("-o, --output <file>", "the model file to write")
    .option("--credit <text>", "whose data it is; stored in the model")
    .action(async (files: string[], { output, credit }) => {
      writeWhole(output, writeModel(trainModel(await readLabelled(files), { credit })));
    });
}
