// The arithmetic of fitting word vectors to a sentence encoder. A matrix is a list of rows.
import jStat from "jstat";
import { Rng } from "../src/base/rng.ts";
import { dot, scaleToUnit } from "../src/understanding/topics/vectors.ts";

/** How firmly the linear map is held to zero, and a word to what the map gives for it. */
const [MAP_PENALTY, WORD_PENALTY] = [5, 3];
const PASSES = 12;

function add(onto, factor, vector) {
  for (let at = 0; at < onto.length; at++) onto[at] += factor * vector[at];
}

export const times = (matrix, vector) => Float32Array.from(matrix, (row) => dot(row, vector));

/** In place. */
export function centre(vectors) {
  const mean = new Float32Array(vectors[0].length);
  for (const vector of vectors) add(mean, 1 / vectors.length, vector);
  for (const vector of vectors) add(vector, -1, mean);
  return vectors;
}

/** The transpose of the first matrix times the second. */
function crossed(lefts, rights) {
  const product = Array.from(lefts[0], () => new Float32Array(rights[0].length));
  for (const [at, left] of lefts.entries()) for (const [i, row] of product.entries()) add(row, left[i], rights[at]);
  return product;
}

function orthonormal(rows) {
  for (const [at, row] of rows.entries()) {
    for (const earlier of rows.slice(0, at)) add(row, -dot(row, earlier), earlier);
    scaleToUnit(row);
  }
  return rows;
}

/** A basis of the main components. It is turned at random, so that its axes vary alike and suit one scale of storage. */
export function mainSubspaceOf(vectors, dimensions) {
  const rng = Rng.seeded(1);
  const random = (width) =>
    Array.from({ length: dimensions }, () => Float32Array.from({ length: width }, () => rng.uniform() - 0.5));
  const scatter = crossed(vectors, vectors);
  let basis = random(scatter.length);
  for (let step = 0; step < 60; step++) basis = orthonormal(basis.map((row) => times(scatter, row)));
  return crossed(orthonormal(random(dimensions)), basis);
}

/**
 * A vector for each word, such that the sum over a sentence's words comes close to its `target`. A sentence has `words`,
 * which index `clues`, and a `scale` for the sum. Most words are in few sentences or none, so each vector starts from a
 * linear map of the word's clues.
 */
export function fitWords(sentences, clues) {
  const sumOf = (vectors, { words, scale }) => {
    const sum = new Float32Array(vectors[0].length);
    for (const word of words) add(sum, scale, vectors[word]);
    return sum;
  };
  const sums = sentences.map((sentence) => sumOf(clues, sentence));
  const misses = sentences.map(({ target }) => target.slice());
  const gram = crossed(sums, sums).map((row, i) => Array.from(row, (value, j) => value + (i === j ? MAP_PENALTY : 0)));
  const inverse = jStat.inv(gram);
  const map = crossed(misses, sums).map((row) => times(inverse, row));
  const priors = clues.map((clue) => times(map, clue));

  const uses = clues.map(() => []);
  for (const [at, sentence] of sentences.entries()) {
    add(misses[at], -1, sumOf(priors, sentence));
    for (const word of sentence.words) uses[word].push({ miss: misses[at], scale: sentence.scale });
  }
  // Ridge regression by coordinate descent, a word at a time.
  const vectors = priors.map((prior) => prior.slice());
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [word, vector] of vectors.entries()) {
      const slope = priors[word].map((value, at) => WORD_PENALTY * (value - vector[at]));
      for (const { miss, scale } of uses[word]) add(slope, scale, miss);
      const curvature = uses[word].reduce((sum, { scale }) => sum + scale ** 2, WORD_PENALTY);
      add(vector, 1 / curvature, slope);
      for (const { miss, scale } of uses[word]) add(miss, -scale / curvature, slope);
    }
  }
  return vectors;
}
