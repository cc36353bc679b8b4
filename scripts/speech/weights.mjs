// Fits the weights that turn a search's candidates into probabilities, by conditional likelihood.
import { minimise } from "../../src/understanding/nsu/learners/lbfgs.ts";
import { featuresOf, missFeaturesOf, softmax, weighed } from "../../src/understanding/speech/pool.ts";
import { codeOf, FAMILIES } from "./calls.mjs";

/** The attempts that a dialogue may have by some turn. */
const SOME = [[0], [0, 1], [0, 1, 2], [1, 2], [0, 1, 2]];

/** Each choice has the features of its `options`, and the index of the `right` one. */
function fit(choices) {
  const names = [...new Set(choices.flatMap(({ options }) => options.flatMap(Object.keys)))];
  const named = (point) => Object.fromEntries(names.map((name, i) => [name, point[i]]));
  const slopeAt = (point) => {
    const weights = named(point);
    const gradient = point.map((weight) => weight);
    let value = point.reduce((sum, weight) => sum + weight ** 2 / 2, 0);
    for (const { options, right } of choices) {
      const shares = softmax(options.map((features) => weighed(features, weights)));
      value -= Math.log(shares[right]);
      for (const [k, features] of options.entries()) {
        for (const [i, name] of names.entries()) gradient[i] += (shares[k] - (k === right)) * (features[name] ?? 0);
      }
    }
    return { value, gradient };
  };
  return named(minimise(slopeAt, names.length, 40).map((weight) => Math.round(weight * 1000) / 1000));
}

export function learnWeights(answers, listener) {
  const entries = Object.values(FAMILIES).map((family) => {
    const code = codeOf(family, listener);
    const [among, missed] = [[], []];
    for (const [i, { value, attempts }] of answers.filter((answer) => answer.family === family).entries()) {
      for (const some of [SOME[i % SOME.length], SOME[(i + 1) % SOME.length]]) {
        const heard = some.flatMap((k) => listener.hear(attempts[k], family) ?? []);
        const found = heard.length > 0 && listener.propose(code, heard);
        if (!found.candidates?.length) continue;
        const right = found.candidates.findIndex(({ symbols }) => symbols === code.symbolsOf(value));
        const channels = heard.map(({ channel }) => channel);
        missed.push({ options: [missFeaturesOf(found), {}], right: right < 0 ? 0 : 1 });
        if (right >= 0) among.push({ options: found.candidates.map((each) => featuresOf(each, channels)), right });
      }
    }
    return [family, { ...fit(among), ...fit(missed) }];
  });
  const weights = Object.fromEntries(entries);
  // The callers spelt their names only once, so a second spelling counts as a second postcode does.
  weights.name["spelt repeated"] = weights.code["code repeated"];
  return weights;
}
