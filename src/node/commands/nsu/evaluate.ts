import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { trialsOf } from "../../../understanding/nsu/evaluation/pipeline.ts";
import { DIRECT_METHODS } from "../../../understanding/nsu/experiments/setup.ts";
import { NSU_EVALUATE_HELP } from "../../help.ts";
import { readLabelled } from "../../nsu-corpus.ts";
import { openNsuClassifier } from "../../nsu-model.ts";
import { Output } from "../../output.ts";
import { wholeNumber } from "../../whole-number.ts";
import { asTested, type ExperimentOptions, runPipeline, runTask, type SetupOptions } from "./experiment.ts";
import {
  addLearnerOptions,
  addMethodOptions,
  addTaskOptions,
  encodingOption,
  punctuatedOption,
  seedOption,
  taskOf,
} from "./options.ts";
import { agreementReport, pipelineReport, type Report } from "./report.ts";

interface Options extends ExperimentOptions {
  readonly task: string;
  readonly withoutClasses?: string[];
  readonly pipeline?: boolean;
  readonly shipped?: boolean;
  readonly model?: string;
  readonly kappa?: string;
  readonly json?: boolean;
}

const DEFAULT_LEARNER = "svm";
const TABLE_OPTIONS = [
  "settings",
  "features",
  "withoutFeatures",
  "tune",
  "smote",
  "selfTraining",
  "unlabelled",
] as const;
const TASK_OPTIONS = [...TABLE_OPTIONS, "task", "withoutClasses", "learner", "against", "print"];
const TRAINING_OPTIONS = [...TASK_OPTIONS, "also", "punctuated", "test", "folds"];

const addSetupOptions = (command: Command) => addMethodOptions(addLearnerOptions(command, DEFAULT_LEARNER));

/** What makes a set-up's options wrong together. */
function clashIn(setup: SetupOptions): string | undefined {
  const needsUnlabelled = setup.selfTraining !== undefined || setup.learner === "tsvm";
  if (DIRECT_METHODS.has(setup.learner) && TABLE_OPTIONS.some((name) => setup[name] !== undefined)) {
    return `the learner '${setup.learner}' uses no feature table, so it takes no option about features, parameters or sampling`;
  }
  if (needsUnlabelled === (setup.unlabelled !== undefined)) return undefined;
  return "--unlabelled goes with --self-training or --learner tsvm, and they need it";
}

function parseRival(text: string): Options["against"] {
  const command = addSetupOptions(new Command())
    .helpOption(false)
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  const words = (text.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
  try {
    return { ...command.parse(words, { from: "user" }).opts<SetupOptions>(), text };
  } catch (cause) {
    throw cause instanceof CommanderError ? new InvalidArgumentError(cause.message.replace(/^error: /, "")) : cause;
  }
}

async function evaluate(files: string[], options: Options): Promise<Report> {
  const items = await readLabelled(files, options.encoding);
  if (options.kappa !== undefined) return agreementReport(items, await readLabelled([options.kappa], options.encoding));
  if (options.shipped || options.model !== undefined)
    return pipelineReport(trialsOf(await openNsuClassifier(options.model), asTested(items, options)));
  return options.pipeline ? runPipeline(items, options) : runTask(items, taskOf(options), options);
}

export function define(nsu: Command): void {
  const command = nsu
    .command("evaluate")
    .description("Score a learner or a model on labelled items, or compare two labellings.")
    .argument("<files...>", "labelled JSON lines")
    .option("--folds <n>", "folds of the cross-validation; a dialogue is never split", wholeNumber(2), 10)
    .addOption(
      new Option("--test <file>", "train on the files and score on this one, in place of cross-validation").conflicts([
        "folds",
        "against",
      ]),
    );
  addSetupOptions(addTaskOptions(command))
    .option(
      "--against <options>",
      'a second set-up for a paired t-test, such as "--learner c45 --features baseline"',
      parseRival,
    )
    .option("--print", "print the tree or the rules, and the parameters, as learnt from all the items")
    .addOption(
      new Option(
        "--pipeline",
        "score the shipped model's method from detection to reading, with its calibration",
      ).conflicts(TASK_OPTIONS),
    )
    .addOption(punctuatedOption().implies({ pipeline: true }).conflicts(TASK_OPTIONS))
    .addOption(
      new Option("--shipped", "the same for the shipped model itself, with no training").conflicts([
        ...TRAINING_OPTIONS,
        "model",
      ]),
    )
    .addOption(new Option("--model <file>", "the same for this model").conflicts(TRAINING_OPTIONS))
    .addOption(
      new Option(
        "--speech <kind>",
        "test without capitals or punctuation; with pitch, a rise marks each question",
      ).choices(["plain", "pitch"]),
    )
    .addOption(
      new Option("--kappa <file>", "Cohen's kappa between the files' labels and this file's").conflicts([
        ...TRAINING_OPTIONS,
        "pipeline",
        "shipped",
        "model",
        "speech",
      ]),
    )
    .addHelpText("after", NSU_EVALUATE_HELP)
    .option("--json", "print the report as JSON")
    .addOption(seedOption())
    .addOption(encodingOption())
    .action(async (files: string[], options: Options) => {
      const clash = clashIn(options) ?? (options.against && clashIn(options.against));
      if (clash) command.error(`error: ${clash}`);
      const { data, lines } = await evaluate(files, options);
      await new Output().print(options.json ? [JSON.stringify(data)] : lines);
    });
}
