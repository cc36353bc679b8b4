import type { Chances } from "../grounding/chances.ts";
import { components, provenanceOf, type Variables } from "../network/components.ts";
import { eliminate } from "../network/elimination.ts";
import { type Network, valuesOf } from "../network/network.ts";
import { compose, identity, type Node, totals } from "../network/node.ts";
import { EPSILON } from "../network/rounding.ts";
import { classify } from "../network/table.ts";
import { Variable, viewOn } from "../network/variable.ts";
import type { Site } from "../parameters/sites.ts";

/** One effect of a draw with parameters, and the probabilities that the draw was given. */
export interface Drawn {
  readonly chances: Chances;
  readonly probabilities: readonly number[];
  readonly effect: number;
}

/** A probability for each outcome of a draw. */
export type Shares = readonly number[];

/** A draw whose chances depend on parameters. Those are updated whenever evidence reveals more about its outcome. */
export interface LatentDraw {
  /** Undefined stands for the worlds in which nothing was drawn by parameters. */
  readonly outcomes: readonly (Drawn | undefined)[];
  /** The distribution of its outcome in each world. This is one-hot until the draw is `averaged`. */
  readonly shares: Variable<Shares>;
  /** Its contribution to each parameter so far. */
  readonly sites: ReadonlyMap<string, Site>;
}

/** The most draws that are kept for one group of dependent variables. */
const MOST_LINKED = 32;
const MOST_ROWS = 4096;

export function latentDraw(drawn: Variable<Drawn | undefined>): LatentDraw {
  const outcomes = drawn.values;
  return { outcomes, shares: drawn.map((own) => outcomes.map((each) => Number(each === own))), sites: new Map() };
}

export function meanShares({ values, probabilities }: Variable<Shares>): Shares {
  return values[0].map((_, outcome) => values.reduce((sum, each, i) => sum + probabilities[i] * each[outcome], 0));
}

/** How far evidence could still move the shares: their expected and their greatest L1 distance from the mean. */
function spreadOf(shares: Variable<Shares>): { expected: number; most: number } {
  const mean = meanShares(shares);
  const distances = shares.values.map((each) => each.reduce((sum, share, i) => sum + Math.abs(share - mean[i]), 0));
  const expected = distances.reduce((sum, distance, i) => sum + distance * shares.probabilities[i], 0);
  return { expected, most: distances.reduce((a, b) => Math.max(a, b)) };
}

/**
 * Later evidence reaches a draw only through the named variables. So its shares can be replaced by their expectation
 * given those, which makes no table larger. Returns `named` and then `draws`, on one root if the table is small enough.
 */
function averaged(network: Network, nodes: readonly Node[], named: Variables, draws: Variable<Shares>[]): Variables {
  const table = eliminate([...named, ...draws].map(valuesOf), MOST_ROWS);
  if (!table) return [...named, ...draws];
  const { columns, weights } = table;
  const { classes, firsts } = classify(columns.slice(0, named.length), weights.length);
  const masses = totals(classes, weights, firsts.length);
  const [root] = network.normalised(masses, provenanceOf(nodes, network.nextId));
  const means = draws.map(({ values, born }, i) => {
    const sums = firsts.map(() => values[0].map(() => 0));
    columns[named.length + i].entries.forEach((value, row) => {
      const [sum, share] = [sums[classes[row]], weights[row] / masses[classes[row]]];
      for (let outcome = 0; outcome < sum.length; outcome++) sum[outcome] += share * values[value][outcome];
    });
    return new Variable<Shares>(root, identity(root.size), sums, born);
  });
  return [...named.map((variable, i) => viewOn(variable, root, compose(firsts, columns[i].entries))), ...means];
}

/**
 * Keeps the draws from piling up. The last `count` of `variables` are their shares. Returns the variables'
 * replacements, and the positions among the draws of those that are worth keeping.
 */
export function compactDraws(network: Network, variables: Variables, count: number): [Variables, Set<number>] {
  const first = variables.length - count;
  const result = [...variables];
  const kept = new Set<number>();
  const sharesAt = (position: number) => result[position] as Variable<Shares>;
  for (const { members, nodes } of components(variables)) {
    const [named, draws] = [members.filter((i) => i < first), members.filter((i) => i >= first)];
    // Forgetting may have cut these draws off from their variables, so evidence on those would miss them.
    if (named.length === 0) network.approximate ||= nodes.some(({ cluster }) => cluster > 0);
    if (named.length === 0 || draws.length === 0) continue;
    if (draws.length > 1) {
      const fused = averaged(network, nodes, named.map(sharesAt), draws.map(sharesAt));
      for (const [i, position] of members.entries()) result[position] = fused[i];
    }
    const open = draws.map((position) => ({ position, ...spreadOf(sharesAt(position)) }));
    const ranked = open.filter(({ most }) => most > EPSILON).sort((a, b) => a.expected - b.expected);
    for (const { expected } of ranked.slice(0, -MOST_LINKED)) network.dropped += expected;
    for (const { position } of ranked.slice(-MOST_LINKED)) kept.add(position - first);
  }
  return [result, kept];
}
