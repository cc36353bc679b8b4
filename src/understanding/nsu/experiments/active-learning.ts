// Pool-based uncertainty sampling by entropy: Dragone (2015), section 3.5.2.

import { entropy, topPlaces } from "../../../base/numeric.ts";
import type { Rng } from "../../../base/rng.ts";
import { confusion, scoresOf } from "../evaluation/scores.ts";
import type { CorpusItem, LabelledItem } from "../item.ts";
import { type Method, outcomesOf, type Trained } from "./setup.ts";
import type { Task } from "./tasks.ts";

/** The pool, with the items first whose class is least certain. */
export function byEntropy<T extends CorpusItem>(pool: readonly T[], trained: Trained): T[] {
  return topPlaces(
    pool.map((item) => entropy(trained.predict(item))),
    pool.length,
  ).map((at) => pool[at]);
}

export interface Simulation {
  readonly task: Task;
  readonly method: Method;
  /** The items whose labels can be asked for. */
  readonly pool: readonly LabelledItem[];
  readonly test: readonly LabelledItem[];
  /** How many labels are asked for between two trainings, and in all. */
  readonly batch: number;
  readonly budget: number;
}

/** The weighted F1 after each batch of labels. The first batch is a random one, whatever the choice. */
export function learningCurve(
  { task, method, pool, test, batch, budget }: Simulation,
  choice: "entropy" | "random",
  rng: Rng,
): [labels: number, f1: number][] {
  let waiting = rng.shuffle([...pool]);
  const known: LabelledItem[] = [];
  const curve: [number, number][] = [];
  while (known.length < budget && waiting.length > 0) {
    for (const item of waiting.splice(0, Math.min(batch, budget - known.length))) known.push(item);
    const trained = method(known);
    curve.push([
      known.length,
      scoresOf(confusion(outcomesOf(trained, task, test), task.classes), task.classes).weightedF1,
    ]);
    if (choice === "entropy") waiting = byEntropy(waiting, trained);
  }
  return curve;
}
