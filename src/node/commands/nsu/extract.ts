import { type Command, Option } from "commander";
import { isThesisCandidate } from "../../../understanding/nsu/experiments/detection-heuristic.ts";
import type { CorpusItem } from "../../../understanding/nsu/item.ts";
import { readItems } from "../../nsu-corpus.ts";
import { openNsuClassifier } from "../../nsu-model.ts";
import { Output } from "../../output.ts";
import { note } from "../../terminal.ts";
import { writeWhole } from "../../write.ts";
import { encodingOption, modelOption, refuseOverwrite } from "./options.ts";

interface Options {
  readonly by: "model" | "heuristic" | "all";
  readonly output?: string;
  readonly model?: string;
  readonly encoding?: string;
}

/** Low, since a person sorts out the wrong candidates, and they teach the model what is no NSU. */
const LEAST_PROBABILITY = 0.2;

/** Gives a candidate's likely antecedent, and nothing for any other item. */
async function finderOf({ by, model }: Options): Promise<(item: CorpusItem) => number | undefined> {
  if (by === "heuristic") return (item) => (isThesisCandidate(item) ? 1 : undefined);
  const classifier = await openNsuClassifier(model);
  return (item) => {
    const { probabilities, antecedent } = classifier.classify(item);
    return by === "all" || 1 - probabilities.NoNsu >= LEAST_PROBABILITY ? antecedent : undefined;
  };
}

export function define(nsu: Command): void {
  nsu
    .command("extract")
    .description("Find the candidates for labelling in transcripts, and write them as JSON lines.")
    .argument("<files...>", "transcripts, as for classify")
    .option("-o, --output <file>", "where to write them, in place of the standard output")
    .addOption(
      new Option("--by <method>", "the model, the thesis's detection heuristic, or every utterance")
        .choices(["model", "heuristic", "all"])
        .default("model"),
    )
    .addOption(modelOption())
    .addOption(encodingOption())
    .action(async (files: string[], options: Options) => {
      refuseOverwrite(options.output, files);
      const find = await finderOf(options);
      const lines: string[] = [];
      let utterances = 0;
      for (const file of files) {
        for (const { item } of await readItems(file, options.encoding)) {
          const { id, group, context, speaker, text, rising } = item;
          const antecedent = find(item);
          if (antecedent !== undefined)
            lines.push(JSON.stringify({ id, group, context, speaker, text, rising, antecedent }));
          utterances++;
        }
      }
      if (options.output) writeWhole(options.output, lines.map((line) => `${line}\n`).join(""));
      else await new Output().print(lines);
      note(`${lines.length} of ${utterances} utterances are candidates.`);
    });
}
