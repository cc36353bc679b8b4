// The options that several NSU commands share.
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { fail } from "../../../base/diagnostic.ts";
import { STRATEGIES } from "../../../understanding/nsu/experiments/self-training.ts";
import { DIRECT_METHODS, FEATURE_SETS } from "../../../understanding/nsu/experiments/setup.ts";
import { TASKS, type Task, withoutClasses } from "../../../understanding/nsu/experiments/tasks.ts";
import type { Settings } from "../../../understanding/nsu/learners/learner.ts";
import { LEARNERS } from "../../../understanding/nsu/learners/learners.ts";
import { wholeNumber } from "../../whole-number.ts";

function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}

function settings(text: string, earlier: Settings = {}): Settings {
  const pairs = list(text).map((pair) => pair.split("="));
  if (pairs.some((pair) => pair.length !== 2 || Number.isNaN(Number.parseFloat(pair[1]))))
    throw new InvalidArgumentError("Write it as name=number.");
  return { ...earlier, ...Object.fromEntries(pairs.map(([name, value]) => [name, Number(value)])) };
}

export const encodingOption = () => new Option("--encoding <name>", "the encoding of the input, if it is not UTF-8");
export const modelOption = () =>
  new Option("--model <file>", "a model from `probdial nsu train`, in place of the shipped one");
export const seedOption = () =>
  new Option("--seed <n>", "the seed of every random choice").argParser(wholeNumber(0)).default(1);
export const alsoOption = () => new Option("--also <files...>", "labelled items that are only ever trained on");

export function addFeatureOptions(command: Command): Command {
  return command
    .addOption(
      new Option(
        "--features <set>",
        "the paper's 9, the thesis's 32, or the 10 for a sluice's reading (default: extended, or sluice for readings)",
      ).choices([...FEATURE_SETS.keys()]),
    )
    .option("--without-features <names>", "features to leave out, with commas between", list);
}

export function addTaskOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--task <name>", "the class with the antecedent given, a sluice's reading, or NSU against NoNsu")
        .choices([...TASKS.keys()])
        .default("class"),
    )
    .option("--without-classes <names>", "classes to leave out; Ack,CheckQu gives the paper's 13-class run", list);
}

export function taskOf({ task, withoutClasses: names = [] }: { task: string; withoutClasses?: string[] }): Task {
  const whole = TASKS.get(task) as Task;
  const unknown = names.find((name) => !whole.classes.includes(name));
  if (unknown)
    fail("nsu-setup", `The ${task} task has no class "${unknown}".`, undefined, `It has ${whole.classes.join(", ")}.`);
  return withoutClasses(whole, names);
}

function learnerHelp(): string {
  const learners = [...LEARNERS].map(([name, { summary, parameters }]) => {
    const initial = Object.entries(parameters).map(([key, value]) => `${key}=${value.initial}`);
    return [name, initial.length > 0 ? `${summary}\n${" ".repeat(15)}${initial.join(",")}` : summary];
  });
  return `\nLearners, and the parameters that --settings changes:\n${[...learners, ...DIRECT_METHODS].map(([name, text]) => `  ${name.padEnd(11)}${text}`).join("\n")}`;
}

export function addLearnerOptions(command: Command, learner: string): Command {
  command
    .addOption(
      new Option("--learner <name>", "see below")
        .choices([...LEARNERS.keys(), ...DIRECT_METHODS.keys()])
        .default(learner),
    )
    .option("--settings <pairs>", "the learner's parameters, such as cost=4,gamma=0.1", settings);
  return addFeatureOptions(command).addHelpText("after", learnerHelp);
}

export function addMethodOptions(command: Command): Command {
  return command
    .option("--tune", "search the parameters by coordinate ascent, within each training set")
    .option("--smote", "fill up the rare classes by SMOTE")
    .addOption(
      new Option(
        "--self-training <strategy>",
        "add --unlabelled items: a few at random, the most confident, or all, corrected in later rounds",
      ).choices(STRATEGIES),
    )
    .option("--unlabelled <file>", "candidates from `probdial nsu extract`, for self-training and the transductive SVM")
    .addOption(alsoOption());
}

export function punctuatedOption(): Option {
  return new Option(
    "--punctuated <file>",
    "unlabelled dialogue with question marks, to train a second classifier for text without them",
  );
}

export function refuseOverwrite(output: string | undefined, inputs: readonly string[]): void {
  if (output !== undefined && inputs.some((input) => resolve(input) === resolve(output))) {
    fail(
      "nsu-output",
      `${output} is also an input, and would be overwritten.`,
      undefined,
      "Choose another output file.",
    );
  }
}
