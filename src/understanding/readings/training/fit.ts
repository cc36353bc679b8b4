// Raises the probability of the readings that fit each example's label, by stochastic gradient steps.
import type { Rng } from "../../../base/rng.ts";
import type { WordMask } from "../analysis/analysis.ts";
import { ROLES } from "../analysis/candidates.ts";
import { ACTS, ACTS_WITH_MOVES } from "../features/act.ts";
import type { Lattice } from "../model/lattice.ts";
import { type Parse, type Path, probabilitiesOf, Search } from "../model/search.ts";
import type { Rows, Weights } from "../model/weights.ts";
import { latticeOf } from "../parse.ts";
import { askingRows } from "../prompts.ts";
import { type Example, LabelMatcher, type PromptExample } from "./example.ts";
import type { LearningWeights } from "./learning-weights.ts";

export interface Prepared {
  readonly lattice: Lattice;
  readonly matcher: LabelMatcher;
}

export function prepare(
  { hypothesis, context, resources, label }: Example,
  weights: Weights,
  mask?: WordMask,
): Prepared | undefined {
  const lattice = latticeOf(hypothesis, context, resources, weights, mask);
  const known = lattice && label(lattice.analysis, lattice.options);
  return known && { lattice, matcher: new LabelMatcher(lattice, known) };
}

/** The likely parses that fit the label, and the likely ones that do not. */
export function splitParses({ lattice, matcher }: Prepared): { readonly right: Parse[]; readonly wrong: Parse[] } {
  const search = new Search(lattice);
  return {
    right: search.parses(matcher.guide).filter((parse) => matcher.fits(parse)),
    wrong: search.parses().filter((parse) => !matcher.fits(parse)),
  };
}

function step(example: Prepared, weights: LearningWeights): void {
  const { right, wrong } = splitParses(example);
  if (right.length === 0) return;
  const parses = [...right, ...wrong];
  const [predicted, target] = [probabilitiesOf(parses), probabilitiesOf(right)];
  // The readings that fit already have nearly all the probability.
  if (predicted[0] > 0.998 * target[0]) return;
  const { lattice } = example;
  const { acts = ACTS.length } = weights.schedule;
  const byAct = new Float64Array(ACTS.length);
  const byCell = new Float64Array(lattice.candidateRows.length * ROLES.length);
  const explained = new Float64Array(lattice.wordRows.length * ACTS_WITH_MOVES);
  const others = new Map<Rows, Float64Array>();
  function add(rows: Rows, column: number, gradient: number): void {
    const sums = others.get(rows) ?? new Float64Array(ACTS.length);
    sums[column] += gradient;
    others.set(rows, sums);
  }
  parses.forEach(({ path, act }, at) => {
    const gradient = (target[at] ?? 0) - predicted[at];
    if (Math.abs(gradient) < 1e-4) return;
    byAct[act] += gradient;
    if (act < acts) add(lattice.readingRows(path.sorts, path.explained), act, gradient);
    for (let part: Path | undefined = path; part?.option; part = part.rest) {
      const { cell, candidate } = part.option;
      byCell[cell] += gradient;
      add(part.pairRows, 0, gradient);
      for (let word = candidate.from; word < candidate.to; word++) explained[word * ACTS_WITH_MOVES + act] += gradient;
    }
  });
  for (const [act, gradient] of byAct.subarray(0, acts).entries()) {
    weights.step(lattice.utteranceRows, act, gradient);
    for (const [word, rows] of lattice.wordRows.entries()) {
      weights.step(rows, act, gradient - (act < ACTS_WITH_MOVES ? explained[word * ACTS_WITH_MOVES + act] : 0));
    }
  }
  for (const [cell, gradient] of byCell.entries()) {
    weights.step(lattice.candidateRows[Math.floor(cell / ROLES.length)], cell % ROLES.length, gradient);
  }
  for (const [rows, sums] of others)
    for (const [column, gradient] of sums.entries()) weights.step(rows, column, gradient);
}

function eachStep<Item>(items: readonly Item[], weights: LearningWeights, rng: Rng, take: (item: Item) => void): void {
  const order = [...items];
  for (let pass = 0; pass < weights.schedule.passes; pass++) {
    for (const item of rng.shuffle(order)) {
      weights.dropSome(rng);
      take(item);
    }
  }
  weights.dropSome();
}

export function fitReadings(examples: readonly Prepared[], weights: LearningWeights, rng: Rng): void {
  eachStep(examples, weights, rng, (example) => step(example, weights));
}

/** A logistic regression for whether a prompt asks a question. */
export function fitPrompts(examples: readonly PromptExample[], weights: LearningWeights, rng: Rng): void {
  const cases = examples.flatMap(({ analysis, asks }) =>
    askingRows(analysis, weights).map((rows, at) => ({
      rows,
      isAsked: asks.includes(analysis.task.questions[at].question.id),
    })),
  );
  const score = new Float64Array(1);
  eachStep(cases, weights, rng, ({ rows, isAsked }) => {
    weights.addTo(score.fill(0), 0, rows, 1);
    weights.step(rows, 0, Number(isAsked) - 1 / (1 + Math.exp(-score[0])));
  });
}
