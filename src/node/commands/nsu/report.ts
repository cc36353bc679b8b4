// The reports of `probdial nsu evaluate`: each as data for --json, and as lines for people.
import { fail } from "../../../base/diagnostic.ts";
import { LABELS } from "../../../understanding/labels.ts";
import { agreementOn, matched } from "../../../understanding/nsu/evaluation/agreement.ts";
import { pipelineFigures, reliability, type Trial } from "../../../understanding/nsu/evaluation/pipeline.ts";
import {
  accuracyOf,
  confusion,
  naturalF1,
  type Outcome,
  scoresOf,
} from "../../../understanding/nsu/evaluation/scores.ts";
import { pairedTTest } from "../../../understanding/nsu/evaluation/statistics.ts";
import type { Task } from "../../../understanding/nsu/experiments/tasks.ts";
import type { LabelledItem } from "../../../understanding/nsu/item.ts";
import { columns, figure } from "../../columns.ts";

export interface Report {
  readonly data: object;
  readonly lines: readonly string[];
}

export function joined(reports: readonly Report[]): Report {
  return {
    data: Object.assign({}, ...reports.map(({ data }) => data)),
    lines: reports.flatMap(({ lines }, at) => (at ? ["", ...lines] : lines)),
  };
}

function figuresReport(figures: Readonly<Record<string, number>>): Report {
  return { data: figures, lines: columns(Object.entries(figures).map(([name, value]) => [name, figure(value)])) };
}

function matrixReport(matrix: readonly number[][], names: readonly string[], caption: string): Report {
  const heading = ["", ...names.map((_, at) => at + 1)];
  const rows = matrix.map((row, at) => [
    `${String(at + 1).padStart(2)} ${names[at]}`,
    ...row.map((count) => count || "."),
  ]);
  return { data: { confusion: { names, matrix } }, lines: [caption, ...columns([heading, ...rows], " ")] };
}

function classesReport(outcomes: readonly Outcome[], names: readonly string[]): Report {
  const matrix = confusion(outcomes, names);
  const { classes } = scoresOf(matrix, names);
  const rows = classes.map(({ name, count, precision, recall, f1 }) => [
    name,
    count,
    ...[precision, recall, f1].map(figure),
  ]);
  return joined([
    { data: { classes }, lines: columns([["class", "items", "precision", "recall", "F1"], ...rows]) },
    matrixReport(matrix, names, "Rows are the labels, and columns the guesses."),
  ]);
}

export function taskReport(outcomes: readonly (Outcome & { item: LabelledItem })[], task: Task): Report {
  const { accuracy, weightedF1, macroF1 } = scoresOf(confusion(outcomes, task.classes), task.classes);
  const natural = task.name === "class" && {
    naturalF1: naturalF1(outcomes),
    naturalF1Sure: naturalF1(outcomes.filter(({ item }) => !item.unsure)),
  };
  return joined([classesReport(outcomes, task.classes), figuresReport({ accuracy, weightedF1, macroF1, ...natural })]);
}

export function pipelineReport(trials: readonly Trial[]): Report {
  const bands = reliability(trials);
  const rows = bands.map(({ from, to, items, confidence, accuracy }) => [
    `${from.toFixed(1)} to ${to.toFixed(1)}`,
    items,
    figure(confidence),
    figure(accuracy),
  ]);
  return joined([
    classesReport(
      trials.map(({ item, open }) => ({ truth: item.label, guess: open.label })),
      LABELS,
    ),
    { data: { reliability: bands }, lines: columns([["probability", "items", "mean", "accuracy"], ...rows]) },
    figuresReport(pipelineFigures(trials)),
  ]);
}

/** Compares two set-ups by their accuracy in each fold. */
export function comparisonReport(first: readonly Outcome[][], second: readonly Outcome[][], name: string): Report {
  const test = pairedTTest(first.map(accuracyOf), second.map(accuracyOf));
  const accuracy = accuracyOf(second.flat());
  const lines = [
    `Against ${name}: accuracy ${figure(accuracy)}`,
    `Paired t-test over ${first.length} folds: difference ${figure(test.difference)}, t = ${test.t.toFixed(2)}, p = ${test.p.toPrecision(2)}`,
  ];
  return { data: { against: { accuracy, ...test } }, lines };
}

export function agreementReport(first: readonly LabelledItem[], second: readonly LabelledItem[]): Report {
  const pairs = matched(first, second);
  if (pairs.length === 0)
    fail("nsu-empty", "The two files have no item in common.", undefined, "Items match by id, speaker and text.");
  const parts = (["label", "antecedent", "reading"] as const)
    .map((part) => [part, agreementOn(pairs, part)] as const)
    .filter(([, { items }]) => items > 0);
  const rows = parts.map(([part, { items, agreement, kappa }]) => [part, items, figure(agreement), figure(kappa)]);
  const matrix = confusion(
    pairs.map(([a, b]) => ({ truth: a.label, guess: b.label })),
    LABELS,
  );
  return joined([
    matrixReport(matrix, LABELS, "Rows are the first file's labels, and columns the second's."),
    { data: Object.fromEntries(parts), lines: columns([["", "items", "agreement", "kappa"], ...rows]) },
  ]);
}
