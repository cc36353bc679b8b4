import type { Command } from "commander";
import { NSU_HELP } from "../help.ts";
import { define as arff } from "./nsu/arff.ts";
import { define as classify } from "./nsu/classify.ts";
import { define as evaluate } from "./nsu/evaluate.ts";
import { define as extract } from "./nsu/extract.ts";
import { define as label } from "./nsu/label.ts";
import { define as train } from "./nsu/train.ts";

export function define(program: Command): void {
  const nsu = program
    .command("nsu")
    .addHelpText("after", NSU_HELP)
    .description("Find and classify non-sentential utterances (NSUs).");
  for (const add of [classify, extract, label, train, evaluate, arff]) add(nsu);
}
