import type { Command } from "commander";
import { fail, warning } from "../../../base/diagnostic.ts";
import { LABELS } from "../../../understanding/labels.ts";
import { syntaxOf } from "../../../understanding/nsu/languages.ts";
import { FIRST_LANGUAGE, writeModel } from "../../../understanding/nsu/model/format.ts";
import { trainModel } from "../../../understanding/nsu/model/train.ts";
import { readLabelled, readPunctuated, readSamples } from "../../nsu-corpus.ts";
import { openNsuClassifier } from "../../nsu-model.ts";
import { withProgress } from "../../progress-bar.ts";
import { note, report } from "../../terminal.ts";
import { writeWhole } from "../../write.ts";
import { encodingOption, punctuatedOption, refuseOverwrite, seedOption } from "./options.ts";

interface Options {
  readonly output: string;
  readonly also?: string[];
  readonly adapt?: boolean;
  readonly model?: string;
  readonly punctuated?: string;
  readonly credit?: string;
  readonly language?: string;
  readonly seed: number;
  readonly encoding?: string;
}

export function define(nsu: Command): void {
  nsu
    .command("train")
    .description("Train a model for --model from labelled items.")
    .argument("<files...>", "JSON lines, as `probdial nsu label` writes them")
    .requiredOption("-o, --output <file>", "the model file to write")
    .option("--also <files...>", "more labelled items, sampled otherwise: their class shares do not count")
    .option("--adapt", "start from the shipped model, so that a few items are enough")
    .option("--model <file>", "start from this model")
    .option("--language <tag>", "the language of the items, if it is not English")
    .option("--credit <text>", "whose data it is; stored in the model")
    .addOption(punctuatedOption())
    .addOption(seedOption())
    .addOption(encodingOption())
    .action(async (files: string[], options: Options) => {
      const { output, adapt, model, credit, seed, encoding } = options;
      refuseOverwrite(output, files.concat(options.also ?? [], options.punctuated ?? []));
      const items = await readLabelled(files, encoding);
      const also = await readSamples(options.also ?? [], encoding);
      const all = items.concat(...also);
      const punctuated = await readPunctuated(options.punctuated, encoding);
      const start = adapt || model ? await openNsuClassifier(model, options.language) : undefined;
      const base = start?.model;
      const syntax = await syntaxOf(options.language ?? base?.language ?? FIRST_LANGUAGE);
      if (start && start.syntax !== syntax)
        fail("nsu-model", `${model} is not a model of the language "${syntax.language}".`);
      const absent = LABELS.filter((name) => !all.some(({ label }) => label === name));
      if (!base && absent.length > 0) {
        const message = `No item is labelled ${absent.join(", ")}, so the model cannot learn these.`;
        report([warning("nsu-absent-labels", message, undefined, "Add --adapt to start from the shipped model.")]);
      }
      note(`Training on ${all.length} items.`);
      const text = writeModel(
        withProgress("Training", (onProgress) =>
          trainModel(items, { syntax, seed, credit, also, base, punctuated, onProgress }),
        ),
      );
      writeWhole(output, text);
      note(`Wrote ${output} (${Math.ceil(text.length / 1000)} kB).`);
    });
}
