import { softmax, zeros } from "../../../base/numeric.ts";
import { type Row, scalerOf, type Table } from "../features/table.ts";
import { minimise } from "./lbfgs.ts";
import type { Learner } from "./learner.ts";

/** The inputs that are not 0: a bias, one for the value of each nominal column, and each numeric column. */
interface Inputs {
  readonly places: readonly number[];
  readonly values: readonly number[];
}

function encoderOf(table: Table): { size: number; encode(row: Row): Inputs } {
  const { columns } = table;
  const scale = scalerOf(table);
  let size = 1;
  const starts = columns.map(({ values }) => {
    const start = size;
    size += values?.length ?? 1;
    return start;
  });
  const encode = (row: Row) => ({
    places: [0, ...row.map((value, at) => starts[at] + (columns[at].values ? value : 0))],
    values: [1, ...scale(row).map((value, at) => (columns[at].values ? 1 : value))],
  });
  return { size, encode };
}

function probabilitiesOf(weights: Float64Array, { places, values }: Inputs, classes: number): number[] {
  const scores = zeros(classes);
  for (let input = 0; input < places.length; input++) {
    for (let target = 0; target < classes; target++)
      scores[target] += weights[places[input] * classes + target] * values[input];
  }
  return softmax(scores);
}

export const maximumEntropy: Learner = {
  summary: "maximum entropy with a Gaussian prior, by L-BFGS",
  parameters: {
    variance: { initial: 1, least: 0.01, most: 1000 },
    iterations: { initial: 40, least: 1, most: 1000, whole: true },
  },
  train(table, { settings: { variance, iterations } }) {
    const classes = table.classes.length;
    const { size, encode } = encoderOf(table);
    const examples = table.rows.map(encode);
    const lossAt = (weights: Float64Array) => {
      const gradient = weights.map((weight) => weight / variance);
      let value = weights.reduce((total, weight) => total + (weight * weight) / (2 * variance), 0);
      examples.forEach((inputs, at) => {
        const errors = probabilitiesOf(weights, inputs, classes);
        value -= Math.log(errors[table.targets[at]]);
        errors[table.targets[at]] -= 1;
        const { places, values } = inputs;
        for (let input = 0; input < places.length; input++) {
          for (let target = 0; target < classes; target++)
            gradient[places[input] * classes + target] += errors[target] * values[input];
        }
      });
      return { value, gradient };
    };
    const weights = minimise(lossAt, size * classes, iterations);
    return { predict: (row) => probabilitiesOf(weights, encode(row), classes) };
  },
};
