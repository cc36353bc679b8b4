// The baselines of Fernández, Ginzburg and Lappin (2007), section 4.3.
import { fail } from "../../../base/diagnostic.ts";
import { argmax, range } from "../../../base/numeric.ts";
import { NSU_FEATURES } from "../features/baseline.ts";
import { classCounts } from "../features/table.ts";
import { c45 } from "./c45.ts";
import { initialSettings, type Learner } from "./learner.ts";
import { partition, type Split, treeErrors, treePredictor } from "./tree.ts";

export const majority: Learner = {
  summary: "always the commonest class",
  parameters: {},
  train: (table) => treePredictor({ counts: classCounts(table), branches: [] }, table),
};

export const oneRule: Learner = {
  summary: "one rule, on the feature that errs least",
  parameters: {},
  train(table) {
    const members = range(table.rows.length);
    const splits = table.columns.flatMap(({ values }, column): Split[] =>
      values
        ? [{ column }]
        : [...new Set(table.rows.map((row) => row[column]))].map((threshold) => ({ column, threshold })),
    );
    const stumps = splits.map((split) => ({
      counts: classCounts(table),
      split,
      branches: partition(table, members, split).map((part) => ({ counts: classCounts(table, part), branches: [] })),
    }));
    return treePredictor(stumps[argmax(stumps.map((stump) => -treeErrors(stump)))], table);
  },
};

export const fourRule: Learner = {
  summary: "a tree over the four features of the NSU itself",
  parameters: {},
  train(table, training) {
    const kept = table.columns.flatMap(({ name }, at) =>
      NSU_FEATURES.some((feature) => feature.name === name) ? [at] : [],
    );
    if (kept.length === 0)
      fail("nsu-setup", "The four-rule baseline needs nsu_cont, wh_nsu, aff_neg or lex among the features.");
    const narrow = <T>(row: readonly T[]) => kept.map((at) => row[at]);
    const narrowed = { ...table, columns: narrow(table.columns), rows: table.rows.map(narrow) };
    const tree = c45.train(narrowed, { ...training, settings: initialSettings(c45) });
    return { ...tree, predict: (row) => tree.predict(narrow(row)) };
  },
};
