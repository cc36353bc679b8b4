import { existsSync } from "node:fs";
import { isatty } from "node:tty";
import { type Command, Option } from "commander";
import { methodOf, type Setup } from "../../../understanding/nsu/experiments/setup.ts";
import { CLASS_TASK } from "../../../understanding/nsu/experiments/tasks.ts";
import type { LabelledItem } from "../../../understanding/nsu/item.ts";
import { type Console, HELP } from "../../../understanding/nsu/labelling/interview.ts";
import { runSession } from "../../../understanding/nsu/labelling/session.ts";
import { byteBlocks, isStored } from "../../files.ts";
import { decodedLines } from "../../lines.ts";
import { labelled, readItems, readLabelled } from "../../nsu-corpus.ts";
import { openNsuClassifier } from "../../nsu-model.ts";
import { note } from "../../terminal.ts";
import { wholeNumber } from "../../whole-number.ts";
import { writeWhole } from "../../write.ts";
import { type CurveOptions, simulate } from "./learning-curve.ts";
import { addLearnerOptions, alsoOption, encodingOption, modelOption, refuseOverwrite, seedOption } from "./options.ts";

interface Options extends Omit<Setup, "seed">, CurveOptions {
  readonly output: string;
  readonly order: "entropy" | "file";
  readonly simulate?: boolean;
  readonly model?: string;
}

/** readline-sync cannot tell the end of the input from an empty line, so this many in a row end the session. */
const EMPTY_LINES = 3;

async function openConsole(): Promise<Console> {
  if (!isatty(0)) {
    // Each answer is read when it is asked for, so that it is saved even if the pipe never ends.
    const lines = decodedLines(byteBlocks("-", "transcript size"), "stdin")[Symbol.iterator]();
    return { say: note, ask: () => lines.next().value };
  }
  const { question } = (await import("readline-sync")).default;
  const ask = (prompt: string) => {
    for (let tries = 0; tries < EMPTY_LINES; tries++) {
      const line = question(prompt, { history: false });
      if (line !== "") return line;
    }
    return undefined;
  };
  return { say: note, ask };
}

async function label(file: string, options: Options): Promise<void> {
  const { output, encoding, also = [], batch } = options;
  const candidates = Array.from(await readItems(file, encoding), ({ item }) => item);
  const answers = isStored(output) ? Array.from(await readItems(output), labelled) : [];
  const classifier = await openNsuClassifier(options.model);
  const method = options.order === "entropy" ? methodOf(CLASS_TASK, options) : undefined;
  const background = await readLabelled(also, encoding);
  const save = (items: readonly LabelledItem[]) =>
    writeWhole(output, items.map((item) => `${JSON.stringify(item)}\n`).join(""));
  // A file that cannot be written is better found before the first answer.
  if (!existsSync(output)) save([]);
  note(HELP);
  const all = runSession({ candidates, answers, classifier, method, background, batch, save }, await openConsole());
  note(`\n${all.length} labelled, in ${output}. The same command goes on from here.`);
}

export function define(nsu: Command): void {
  const command = nsu
    .command("label")
    .description("Label candidates at the terminal, the least certain first (active learning by entropy).")
    .argument("<file>", "candidates from `probdial nsu extract`, or a transcript; with --simulate, labelled items")
    .requiredOption(
      "-o, --output <file>",
      "the labels, saved after every answer and resumed from; with --simulate, the SVG",
    )
    .addOption(
      new Option("--order <name>", "which candidate comes next").choices(["entropy", "file"]).default("entropy"),
    )
    .option("--batch <n>", "answers between two trainings of the learner", wholeNumber(1), 20)
    .option("--simulate", "answer from the file's own labels, and draw the learning curve against random choice")
    .option("--budget <n>", "with --simulate, how many labels to ask for", wholeNumber(1), 400);
  addLearnerOptions(command, "maxent")
    .addOption(alsoOption())
    .addOption(modelOption())
    .addOption(seedOption())
    .addOption(encodingOption())
    .action((file: string, options: Options) => {
      refuseOverwrite(options.output, [file, ...(options.also ?? [])]);
      return options.simulate ? simulate(file, options.output, options) : label(file, options);
    });
}
