// `probdial nsu label --simulate`

import { lineChart } from "../../../authoring/charts/line-chart.ts";
import { mean } from "../../../base/numeric.ts";
import { Rng } from "../../../base/rng.ts";
import { assignFolds, splits } from "../../../understanding/nsu/evaluation/folds.ts";
import { learningCurve } from "../../../understanding/nsu/experiments/active-learning.ts";
import { type Method, methodOf, type Setup } from "../../../understanding/nsu/experiments/setup.ts";
import { CLASS_TASK } from "../../../understanding/nsu/experiments/tasks.ts";
import { columns, figure } from "../../columns.ts";
import { readLabelled } from "../../nsu-corpus.ts";
import { Output } from "../../output.ts";
import { withProgress } from "../../progress-bar.ts";
import { writeWhole } from "../../write.ts";

export interface CurveOptions {
  readonly batch: number;
  readonly budget: number;
  readonly seed: number;
  readonly also?: string[];
  readonly encoding?: string;
}

/** The curve is the mean of one run for each fold. */
const FOLDS = 4;
const CHOICES = ["entropy", "random"] as const;

export async function simulate(file: string, output: string, options: Setup & CurveOptions): Promise<void> {
  const { batch, seed, also = [], encoding } = options;
  const task = CLASS_TASK;
  const items = (await readLabelled([file], encoding)).filter(task.truthOf);
  const background = await readLabelled(also, encoding);
  const learn = methodOf(task, options);
  const method: Method = (known) => learn([...background, ...known]);
  const runs = splits(items, assignFolds(items, FOLDS, Rng.seeded(seed)));
  const budget = Math.min(options.budget, ...runs.map(({ train }) => train.length));
  const series = withProgress("Simulating", (onProgress) =>
    CHOICES.map((name, choice) => {
      const curves = runs.map(({ train: pool, test }, run) => {
        onProgress((choice * FOLDS + run) / (CHOICES.length * FOLDS));
        return learningCurve({ task, method, pool, test, batch, budget }, name, Rng.seeded(seed + run));
      });
      return {
        name,
        points: curves[0].map(([labels], at) => [labels, mean(curves.map((curve) => curve[at][1]))] as const),
      };
    }),
  );
  writeWhole(
    output,
    lineChart({
      title: `Active learning with ${options.learner}`,
      xLabel: "labelled NSUs",
      yLabel: "weighted F1",
      series,
    }),
  );
  const rows = series[0].points.map(([labels], at) => [labels, ...series.map(({ points }) => figure(points[at][1]))]);
  await new Output().print(columns([["labels", ...CHOICES], ...rows]));
}
