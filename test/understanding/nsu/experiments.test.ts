import { expect, test } from "vitest";
import { Rng } from "../../../src/base/rng.ts";
import { assignFolds } from "../../../src/understanding/nsu/evaluation/folds.ts";
import { naturalF1, scoresOf } from "../../../src/understanding/nsu/evaluation/scores.ts";
import { kappa, pairedTTest } from "../../../src/understanding/nsu/evaluation/statistics.ts";
import { byEntropy } from "../../../src/understanding/nsu/experiments/active-learning.ts";
import { coordinateAscent } from "../../../src/understanding/nsu/experiments/coordinate-ascent.ts";
import { selfTrain } from "../../../src/understanding/nsu/experiments/self-training.ts";
import { smote } from "../../../src/understanding/nsu/experiments/smote.ts";
import { classCounts } from "../../../src/understanding/nsu/features/table.ts";

const times = (count, truth, guess) => Array(count).fill({ truth, guess });
const line = (xs, targets) => ({ columns: [{ name: "x" }], classes: ["A", "B"], rows: xs.map((x) => [x]), targets });

test("precision, recall and F1", () => {
  const { classes, accuracy, macroF1, weightedF1 } = scoresOf(
    [
      [3, 1, 0],
      [0, 1, 0],
      [0, 0, 0],
    ],
    ["A", "B", "absent"],
  );
  expect(classes.map(({ precision, recall }) => [precision, recall])).toEqual([
    [1, 0.75],
    [0.5, 1],
  ]);
  expect(accuracy).toBe(0.8);
  expect(macroF1).toBeCloseTo((6 / 7 + 2 / 3) / 2);
  expect(weightedF1).toBeCloseTo((4 * (6 / 7) + 2 / 3) / 5);
});

test("natural F1 weighs the classes as the papers' corpus does", () => {
  expect(naturalF1([...times(1, "Ack", "Ack"), ...times(99, "Conj", "Ack")])).toBeCloseTo((582 / 587) * (1164 / 1169));
});

test("Cohen's kappa", () => {
  expect(
    kappa([...times(20, "y", "y"), ...times(5, "y", "n"), ...times(10, "n", "y"), ...times(15, "n", "n")]),
  ).toBeCloseTo(0.4);
});

test("the paired t-test", () => {
  // With two degrees of freedom, p is 1 - t / sqrt(2 + t²).
  const { t, p } = pairedTTest([2, 4, 6], [1, 2, 3]);
  expect(t).toBeCloseTo(Math.sqrt(12));
  expect(p).toBeCloseTo(1 - Math.sqrt(12 / 14), 5);
  expect(pairedTTest([1, 2], [1, 2]).p).toBeCloseTo(1);
});

test("a series of meetings stays in one fold", () => {
  const ids = ["ami:ES2002a:1", "ami:ES2002d:9", "ami:ES2003a:1", "ami:ES2003b:4"];
  const [a, b, c, d] = assignFolds(
    ids.map((id) => ({ id })),
    2,
    Rng.seeded(1),
  );
  expect([a === b, c === d, a === c]).toEqual([true, true, false]);
});

test("coordinate ascent climbs to the peak, within the bounds", () => {
  const parameters = { a: { initial: 1, least: 0.01, most: 100 }, b: { initial: 2, least: 1, most: 10, whole: true } };
  expect(coordinateAscent(parameters, ({ a, b }) => b - Math.log(a / 32) ** 2)).toEqual({ a: 32, b: 10 });
});

test("SMOTE fills a rare class with rows between its own", () => {
  const filled = smote(line([0, 1, 2, 3, 4, 5, 6, 7, 20, 30], [0, 0, 0, 0, 0, 0, 0, 0, 1, 1]), Rng.seeded(1));
  expect(classCounts(filled)).toEqual([8, 5]);
  expect(filled.rows.slice(10).every(([x]) => x > 20 && x < 30)).toBe(true);
});

test.each([
  ["confident", [9, 8, 7, 6, 4]],
  ["all", [4, 6, 7, 8, 9, 5]],
])("self-training by %s adds its own predictions", (strategy, added) => {
  let last = line([], []);
  const train = (table) => {
    last = table;
    return { predict: ([x]) => [1 - (x + 0.1) / 10, (x + 0.1) / 10] };
  };
  selfTrain(
    line([0, 10], [0, 1]),
    [4, 6, 7, 8, 9, 5].map((x) => [x]),
    strategy,
    train,
    Rng.seeded(1),
  );
  expect(last.rows.slice(2).flat()).toEqual(added);
  expect(last.targets.slice(2)).toEqual(added.map((x) => Number(x >= 5)));
});

test("entropy puts the least certain first", () => {
  expect(byEntropy([0.9, 0.5, 0.3], { predict: (p) => [p, 1 - p] })).toEqual([0.5, 0.3, 0.9]);
});
