import { expect, test } from "vitest";
import { argmax, range } from "../../../src/base/numeric.ts";
import { Rng } from "../../../src/base/rng.ts";
import { sum } from "../../../src/base/sum.ts";
import { classCounts } from "../../../src/understanding/nsu/features/table.ts";
import { minimise } from "../../../src/understanding/nsu/learners/lbfgs.ts";
import { initialSettings } from "../../../src/understanding/nsu/learners/learner.ts";
import { LEARNERS } from "../../../src/understanding/nsu/learners/learners.ts";
import { solve } from "../../../src/understanding/nsu/learners/smo.ts";

function train(name, table, settings = {}, unlabelled = []) {
  const learner = LEARNERS.get(name);
  return learner.train(table, {
    settings: { ...initialSettings(learner), ...settings },
    rng: Rng.seeded(1),
    unlabelled,
  });
}

/** Red things are of class A; the others are B when small and C when large. The third column is noise. */
function shapes(count, seed, wrong = 0) {
  const rng = Rng.seeded(seed);
  const rows = range(count).map(() => [rng.below(3), rng.pick([1, 2, 3, 7, 8, 9]), rng.below(2)]);
  const targets = rows.map(([colour, size]) =>
    rng.uniform() < wrong ? rng.below(3) : colour === 0 ? 0 : size < 5 ? 1 : 2,
  );
  const columns = [
    { name: "colour", values: ["red", "green", "blue"] },
    { name: "size" },
    { name: "coin", values: ["heads", "tails"] },
  ];
  return { columns, classes: ["A", "B", "C", "unseen"], rows, targets };
}

const LEARNING = ["c45", "svm", "tsvm", "maxent", "memory", "rules"];

test.each(LEARNING)("%s learns a rule over a nominal and a numeric feature", (name) => {
  const { predict } = train(name, shapes(150, 1));
  const { rows, targets } = shapes(50, 2);
  expect(rows.map((row) => argmax(predict(row)))).toEqual(targets);
  expect(sum(predict(rows[0]))).toBeCloseTo(1);
});

test.each([...LEARNING, "majority", "one-rule"])("%s copes with a single row", (name) => {
  const table = shapes(1, 1);
  expect(argmax(train(name, table).predict([2, 5, 1]))).toBe(table.targets[0]);
});

test("the baselines choose the commonest class and the best feature", () => {
  const table = shapes(150, 1);
  expect(argmax(train("majority", table).predict([1, 1, 1]))).toBe(argmax(classCounts(table)));
  expect(train("one-rule", table).describe()).not.toContain("coin");
});

test("C4.5 prunes away what only fits the noise", () => {
  const tree = train("c45", shapes(300, 1, 0.2)).describe();
  expect(tree).toMatch(/^colour = red: A /m);
  expect(tree).toMatch(/size <= 3: B /);
  expect(tree.split("\n")).toHaveLength(7);
});

test("the rule list names the deciding condition", () => {
  expect(train("rules", shapes(150, 1)).describe()).toMatch(/^A\n +[\d.]+ {2}if colour = red\n/);
});

test("SMO finds the widest margin", () => {
  const xs = [0, 1, 3, 5];
  const linear = (point) => Float32Array.from(xs, (x) => x * xs[point]);
  const machine = solve({ points: [0, 1, 2, 3], signs: [-1, -1, 1, 1], costs: [9, 9, 9, 9] }, linear);
  expect(machine.points).toEqual([1, 2]);
  expect(machine.weights[1]).toBeCloseTo(0.5, 2);
  expect(machine.bias).toBeCloseTo(-2, 2);
});

test("the transductive SVM moves its boundary into the gap between unlabelled clusters", () => {
  const table = { columns: [{ name: "x" }], classes: ["low", "high"], rows: [[0], [10]], targets: [0, 1] };
  const unlabelled = [0.5, 1, 1.5, 2, 5.5, 6, 6.5, 7].map((x) => [x]);
  const guess = (name) => argmax(train(name, table, { gamma: 2, cost: 100 }, unlabelled).predict([4.5]));
  expect([guess("svm"), guess("tsvm")]).toEqual([0, 1]);
});

test("L-BFGS finds the least of a stretched bowl", () => {
  const bowl = ([x, y]) => ({
    value: (x - 3) ** 2 + 100 * (y + 1) ** 2,
    gradient: Float64Array.of(2 * (x - 3), 200 * (y + 1)),
  });
  const [x, y] = minimise(bowl, 2, 20);
  expect(x).toBeCloseTo(3, 4);
  expect(y).toBeCloseTo(-1, 4);
});
