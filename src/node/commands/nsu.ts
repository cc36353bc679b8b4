import type { Command } from "commander";
import { define as train } from "./nsu/train.ts";

export function define(program: Command): void {
  train(program.command("nsu").description("Find and classify non-sentential utterances."));
}
