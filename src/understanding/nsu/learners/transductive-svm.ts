// The transductive SVM by label switching. Each unlabelled row joins the duel of its two likeliest classes.
import { range, topPlaces } from "../../../base/numeric.ts";
import type { Learner } from "./learner.ts";
import { decide, solve } from "./smo.ts";
import { couple, type Duel, duelPredictor, gaussianKernel, type Kernel, svm, trainDuels } from "./svm.ts";

/** The cost of an unlabelled point's error rises through these shares of its final value. */
const STAGES = [0.01, 0.1, 1];
const SWITCHING_ROUNDS = 10;

/** Swaps the signs of pairs of points where that lowers their joint loss, which keeps the balance of the classes. */
function switchSigns(signs: number[], margins: readonly number[]): boolean {
  const slack = (at: number) => 1 - signs[at] * margins[at];
  const [positive, negative] = [1, -1].map((sign) =>
    range(signs.length)
      .filter((at) => signs[at] === sign && slack(at) > 0)
      .sort((a, b) => slack(b) - slack(a)),
  );
  let pairs = 0;
  while (pairs < Math.min(positive.length, negative.length) && slack(positive[pairs]) + slack(negative[pairs]) > 2.001)
    pairs++;
  for (const at of [...positive.slice(0, pairs), ...negative.slice(0, pairs)]) signs[at] *= -1;
  return pairs > 0;
}

function transduce(duel: Duel, points: readonly number[], kernel: Kernel, cost: number): Duel {
  if (points.length === 0) return duel;
  const { problem } = duel;
  let { machine } = duel;
  const margins = () => points.map((point) => decide(machine, kernel.ofPoint(point)));
  const signs: number[] = margins().map((margin) => (margin >= 0 ? 1 : -1));
  for (const stage of STAGES) {
    const costs = [...problem.costs, ...points.map(() => stage * cost)];
    for (let round = 0; round < SWITCHING_ROUNDS; round++) {
      machine = solve(
        { points: [...problem.points, ...points], signs: [...problem.signs, ...signs], costs },
        kernel.ofPoint,
      );
      if (!switchSigns(signs, margins())) break;
    }
  }
  return { ...duel, machine };
}

export const transductiveSvm: Learner = {
  summary: "transductive SVM, which also keeps its margins clear of the --unlabelled items",
  parameters: { ...svm.parameters, unlabelled: { initial: 0.25, least: 0.001, most: 1 } },
  train(table, { settings, unlabelled }) {
    const kernel = gaussianKernel(table, settings.gamma, unlabelled);
    const duels = trainDuels(table, kernel, settings.cost);
    const points = unlabelled.map((_, at) => table.rows.length + at);
    const rivals = points.map((point) => topPlaces(couple(duels, kernel.ofPoint(point), table.classes.length), 2));
    const refined = duels.map((duel) => {
      const contested = points.filter((_, at) => duel.classes.every((target) => rivals[at].includes(target)));
      return transduce(duel, contested, kernel, settings.cost * settings.unlabelled);
    });
    return duelPredictor(table, kernel, refined);
  },
};
