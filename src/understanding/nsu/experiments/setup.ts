// A set-up names a learner, its features and the methods around it. This turns one into something that can be trained.

import { fail } from "../../../base/diagnostic.ts";
import { argmax, mean } from "../../../base/numeric.ts";
import { Rng } from "../../../base/rng.ts";
import { ENGLISH_SYNTAX } from "../../languages/en/syntax/index.ts";
import { assignFolds, splits } from "../evaluation/folds.ts";
import type { Outcome } from "../evaluation/scores.ts";
import { BASELINE_FEATURES } from "../features/baseline.ts";
import { EXTENDED_FEATURES } from "../features/extended.ts";
import { type Feature, pairOf } from "../features/feature.ts";
import { SLUICE_FEATURES } from "../features/sluice.ts";
import type { Row, Table } from "../features/table.ts";
import type { CorpusItem, LabelledItem } from "../item.ts";
import { initialSettings, type Learner, type Settings } from "../learners/learner.ts";
import { LEARNERS } from "../learners/learners.ts";
import { NsuClassifier } from "../model/classifier.ts";
import { trainModel } from "../model/train.ts";
import { coordinateAscent } from "./coordinate-ascent.ts";
import { looksLikeNsu } from "./detection-heuristic.ts";
import { type Strategy, selfTrain } from "./self-training.ts";
import { smote } from "./smote.ts";
import type { Task } from "./tasks.ts";

export const FEATURE_SETS: ReadonlyMap<string, readonly Feature[]> = new Map([
  ["baseline", BASELINE_FEATURES],
  ["extended", EXTENDED_FEATURES],
  ["sluice", SLUICE_FEATURES],
]);

/** The methods that read the items themselves, and no feature table. */
export const DIRECT_METHODS: ReadonlyMap<string, string> = new Map([
  ["model", "the method of the shipped model, with its own features"],
  ["heuristic", "the thesis's detection heuristic (only with --task detection)"],
]);

const TUNING_FOLDS = 3;

export interface Setup {
  readonly learner: string;
  readonly features?: string;
  readonly withoutFeatures?: readonly string[];
  readonly settings?: Settings;
  readonly tune?: boolean;
  readonly smote?: boolean;
  readonly selfTraining?: Strategy;
  readonly unlabelled?: readonly CorpusItem[];
  readonly seed?: number;
}

export interface Trained {
  /** A distribution over the task's classes. */
  predict(item: CorpusItem): number[];
  /** The tree or the rules, if it has any. */
  describe?(): string;
  readonly settings?: Settings;
}

/** Trains on those of the items that the task covers. */
export type Method = (items: readonly LabelledItem[]) => Trained;

export interface Tabulator {
  rowOf(item: CorpusItem): Row;
  tableOf(items: readonly LabelledItem[]): Table;
}

/** Works out each item's row once, however many folds and rounds ask for it. */
export function tabulatorOf(
  task: Task,
  { features = task.features, withoutFeatures = [] }: Omit<Setup, "learner">,
): Tabulator {
  const all = FEATURE_SETS.get(features) ?? fail("nsu-setup", `There is no feature set "${features}".`);
  const names = all.map(({ name }) => name);
  for (const name of withoutFeatures) {
    if (!names.includes(name))
      fail("nsu-setup", `The ${features} set has no feature "${name}".`, undefined, `It has ${names.join(", ")}.`);
  }
  const columns = all.filter(({ name }) => !withoutFeatures.includes(name));
  if (columns.length === 0) fail("nsu-setup", "No feature is left.");
  const rows = new WeakMap<CorpusItem, Row>();
  const rowOf = (item: CorpusItem): Row => {
    if (!rows.has(item)) {
      const pair = pairOf(item, task.distanceOf(item));
      rows.set(
        item,
        columns.map((feature) => feature.of(pair)),
      );
    }
    return rows.get(item) as Row;
  };
  const tableOf = (items: readonly LabelledItem[]): Table => {
    const covered = items.filter(task.truthOf);
    const targets = covered.map((item) => task.classes.indexOf(task.truthOf(item) as string));
    return { columns, classes: task.classes, rows: covered.map(rowOf), targets };
  };
  return { rowOf, tableOf };
}

function settingsOf(learner: Learner, setup: Setup): Settings {
  for (const [name, value] of Object.entries(setup.settings ?? {})) {
    const known = Object.keys(learner.parameters);
    if (!known.includes(name))
      fail(
        "nsu-setup",
        `${setup.learner} has no parameter "${name}".`,
        undefined,
        `It has ${known.join(", ") || "none"}.`,
      );
    const { least, most, whole } = learner.parameters[name];
    if (!(value >= least && value <= most) || (whole && !Number.isInteger(value))) {
      fail("nsu-setup", `${name} must be a ${whole ? "whole " : ""}number from ${least} to ${most}.`);
    }
  }
  return { ...initialSettings(learner), ...setup.settings };
}

function tableMethod(learner: Learner, task: Task, setup: Setup): Method {
  const { rowOf, tableOf } = tabulatorOf(task, setup);
  const initial = settingsOf(learner, setup);
  const unlabelled = (setup.unlabelled ?? []).map(rowOf);
  const seeded = () => Rng.seeded(setup.seed ?? 1);
  const trainWith = (items: readonly LabelledItem[], settings: Settings): Trained => {
    const rng = seeded();
    const table = tableOf(items);
    if (table.rows.length === 0) fail("nsu-empty", `No training item suits the ${task.name} task.`);
    const train = (given: Table) =>
      learner.train(setup.smote ? smote(given, rng) : given, { settings, rng, unlabelled });
    const predictor = setup.selfTraining ? selfTrain(table, unlabelled, setup.selfTraining, train, rng) : train(table);
    return { ...predictor, settings, predict: (item) => predictor.predict(rowOf(item)) };
  };
  if (!setup.tune) return (items) => trainWith(items, initial);
  // The search sees only the training items, so the test items stay unseen.
  return (items) => {
    const covered = items.filter(task.truthOf);
    const inner = splits(covered, assignFolds(covered, TUNING_FOLDS, seeded()));
    const accuracy = (settings: Settings) =>
      mean(
        inner.flatMap(({ train, test }) =>
          outcomesOf(trainWith(train, settings), task, test).map(({ truth, guess }) => Number(truth === guess)),
        ),
      );
    return trainWith(covered, coordinateAscent(learner.parameters, accuracy, initial));
  };
}

function classifierMethod(classifier: NsuClassifier, task: Task): Trained {
  return { predict: (item) => task.ask(classifier, item) };
}

export function methodOf(task: Task, setup: Setup): Method {
  const learner = LEARNERS.get(setup.learner);
  if (learner) return tableMethod(learner, task, setup);
  if (setup.learner === "model")
    return (items) =>
      classifierMethod(
        new NsuClassifier(trainModel(items, { syntax: ENGLISH_SYNTAX, seed: setup.seed }), ENGLISH_SYNTAX),
        task,
      );
  if (setup.learner !== "heuristic" || task.name !== "detection")
    fail("nsu-setup", `"${setup.learner}" is no learner for the ${task.name} task.`);
  return () => ({ predict: (item) => (looksLikeNsu(item) ? [1, 0] : [0, 1]) });
}

/** The truth and the guess for each item that the task covers. */
export function outcomesOf(
  trained: Trained,
  task: Task,
  items: readonly LabelledItem[],
): (Outcome & { item: LabelledItem })[] {
  return items.flatMap((item) => {
    const truth = task.truthOf(item);
    return truth === undefined ? [] : [{ item, truth, guess: task.classes[argmax(trained.predict(item))] }];
  });
}
