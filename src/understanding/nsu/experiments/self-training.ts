// The three strategies of Dragone (2015), section 3.5.2.

import { argmax, topPlaces } from "../../../base/numeric.ts";
import type { Rng } from "../../../base/rng.ts";
import { type Row, type Table, withRows } from "../features/table.ts";
import type { Predictor } from "../learners/learner.ts";

export const STRATEGIES = ["random", "confident", "all"] as const;
export type Strategy = (typeof STRATEGIES)[number];

const ROUNDS = 5;
/** The share of the unlabelled rows that a round adds. */
const BATCH = 0.1;

/** Adds all the rows at once, and corrects their labels until they settle. */
function relabel(table: Table, unlabelled: readonly Row[], train: (table: Table) => Predictor): Predictor {
  let predictor = train(table);
  let labels: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const next = unlabelled.map((row) => argmax(predictor.predict(row)));
    if (next.every((label, at) => label === labels[at])) break;
    labels = next;
    predictor = train(withRows(table, unlabelled, labels));
  }
  return predictor;
}

/** Trains again and again, each time with more of the unlabelled rows under the classes predicted for them. */
export function selfTrain(
  table: Table,
  unlabelled: readonly Row[],
  strategy: Strategy,
  train: (table: Table) => Predictor,
  rng: Rng,
): Predictor {
  if (strategy === "all") return relabel(table, unlabelled, train);
  let [grown, pool, predictor] = [table, unlabelled, train(table)];
  for (let round = 0; round < ROUNDS && pool.length > 0; round++) {
    const merits = pool.map((row) => (strategy === "random" ? rng.uniform() : Math.max(...predictor.predict(row))));
    const chosen = new Set(topPlaces(merits, Math.ceil(BATCH * unlabelled.length)));
    const rows = pool.filter((_, at) => chosen.has(at));
    grown = withRows(
      grown,
      rows,
      rows.map((row) => argmax(predictor.predict(row))),
    );
    pool = pool.filter((_, at) => !chosen.has(at));
    predictor = train(grown);
  }
  return predictor;
}
