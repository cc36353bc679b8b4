// Runs the training and testing that the options of `probdial nsu evaluate` ask for.

import { fail } from "../../../base/diagnostic.ts";
import { Rng } from "../../../base/rng.ts";
import { ENGLISH_SYNTAX } from "../../../understanding/languages/en/syntax/index.ts";
import { apartFrom, assignFolds, splits } from "../../../understanding/nsu/evaluation/folds.ts";
import { trialsOf } from "../../../understanding/nsu/evaluation/pipeline.ts";
import { methodOf, outcomesOf, type Setup, type Trained } from "../../../understanding/nsu/experiments/setup.ts";
import type { Task } from "../../../understanding/nsu/experiments/tasks.ts";
import { keyOf, type LabelledItem } from "../../../understanding/nsu/item.ts";
import { NsuClassifier } from "../../../understanding/nsu/model/classifier.ts";
import { trainModel } from "../../../understanding/nsu/model/train.ts";
import { recognisedItem } from "../../../understanding/nsu/recognised.ts";
import { readLabelled, readPunctuated, readSamples, readUnlabelled } from "../../nsu-corpus.ts";
import { withProgress } from "../../progress-bar.ts";
import { comparisonReport, joined, pipelineReport, type Report, taskReport } from "./report.ts";

export interface SetupOptions extends Omit<Setup, "unlabelled" | "seed"> {
  readonly unlabelled?: string;
  readonly also?: string[];
}

export interface ExperimentOptions extends SetupOptions {
  readonly folds: number;
  readonly seed: number;
  readonly test?: string;
  readonly punctuated?: string;
  readonly speech?: "plain" | "pitch";
  readonly print?: boolean;
  readonly against?: SetupOptions & { readonly text: string };
  readonly encoding?: string;
}

interface Split {
  readonly train: readonly LabelledItem[];
  readonly test: readonly LabelledItem[];
}

export function asTested(items: readonly LabelledItem[], { speech }: ExperimentOptions): readonly LabelledItem[] {
  return speech ? items.map((item) => recognisedItem(item, speech === "pitch")) : items;
}

/** Only the items that `isTested` accepts are spread over the folds, so that each fold has some. */
async function splitsOf(
  items: LabelledItem[],
  isTested: (item: LabelledItem) => unknown,
  options: ExperimentOptions,
): Promise<Split[]> {
  const { test, folds, seed, encoding } = options;
  if (test !== undefined) return [{ train: items, test: asTested(await readLabelled([test], encoding), options) }];
  const tested = items.filter(isTested);
  return splits(tested, assignFolds(tested, folds, Rng.seeded(seed))).map((split) => ({
    ...split,
    test: asTested(split.test, options),
  }));
}

function eachSplit<T>(all: readonly Split[], run: (split: Split) => T): T[] {
  return withProgress("Evaluating", (onProgress) =>
    all.map((split, at) => {
      onProgress(at / all.length);
      return run(split);
    }),
  );
}

async function openMethod(
  task: Task,
  setup: SetupOptions,
  items: readonly LabelledItem[],
  { seed, encoding }: ExperimentOptions,
): Promise<(split: Split) => Trained> {
  const known = new Set(items.map(keyOf));
  const candidates = await readUnlabelled(setup.unlabelled, encoding);
  const method = methodOf(task, { ...setup, seed, unlabelled: candidates.filter((item) => !known.has(keyOf(item))) });
  const also = await readLabelled(setup.also ?? [], encoding);
  return ({ train, test }) => method([...train, ...apartFrom(test)(also)]);
}

function trainedReport({ describe, settings = {} }: Trained): Report {
  const pairs = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  const description = describe?.();
  const lines = [
    ...(description?.split("\n") ?? ["This learner has no tree or rules to print."]),
    ...(pairs.length > 0 ? [`Settings: ${pairs}`] : []),
  ];
  return { data: { description, settings }, lines };
}

function testReport(outcomes: ReturnType<typeof outcomesOf>, task: Task): Report {
  if (outcomes.length === 0) fail("nsu-empty", `No test item suits the ${task.name} task.`);
  return taskReport(outcomes, task);
}

export async function runTask(items: LabelledItem[], task: Task, options: ExperimentOptions): Promise<Report> {
  const all = await splitsOf(items, task.truthOf, options);
  const outcomesWith = (method: (split: Split) => Trained) =>
    eachSplit(all, (split) => outcomesOf(method(split), task, split.test));
  const method = await openMethod(task, options, items, options);
  const rival = options.against && (await openMethod(task, options.against, items, options));
  const outcomes = outcomesWith(method);
  return joined([
    ...(options.print ? [trainedReport(method({ train: items, test: [] }))] : []),
    testReport(outcomes.flat(), task),
    ...(rival ? [comparisonReport(outcomes, outcomesWith(rival), options.against.text)] : []),
  ]);
}

export async function runPipeline(items: LabelledItem[], options: ExperimentOptions): Promise<Report> {
  const { also = [], encoding, seed } = options;
  const samples = await readSamples(also, encoding);
  const dialogue = await readPunctuated(options.punctuated, encoding);
  const all = await splitsOf(items, () => true, options);
  return pipelineReport(
    eachSplit(all, ({ train, test }) => {
      const apart = apartFrom(test);
      const model = trainModel(train, {
        syntax: ENGLISH_SYNTAX,
        seed,
        also: samples.map(apart),
        punctuated: apart(dialogue),
      });
      return trialsOf(new NsuClassifier(model, ENGLISH_SYNTAX), test);
    }).flat(),
  );
}
