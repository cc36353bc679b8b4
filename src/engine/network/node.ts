import { EMPTY } from "../../base/lists.ts";
export type States = readonly number[];

/**
 * - `root`: no parent.
 * - `draw`: a random choice, given one parent. Each state belongs to one state of the parent.
 * - `pair`: one state for each possible pair of its parents' states.
 * - `quotient`: merges states of its parent.
 */
export type Kind = "root" | "draw" | "pair" | "quotient";

export interface NodeFields {
  /** Greater than the ids of its parents. */
  readonly id: number;
  readonly kind: Kind;
  /** The marginal probability of each state. After conditioning, some may be 0. */
  readonly probabilities: readonly number[];
  readonly parents?: readonly Node[];
  /** `maps[p][s]` is the state of parent `p` in this node's state `s`. A quotient's map runs from parent to node. */
  readonly maps?: readonly States[];
  /** For a draw, the probability of each state given its parent's. */
  readonly conditional?: readonly number[];
  /** For a pair, the id of the oldest node through which its parents depend on each other. Infinity if they do not. */
  readonly basis?: number;
  /**
   * Forgetting splits linked nodes into numbered clusters, which are treated as independent from then on. This is the
   * node's cluster, or 0 if no link above it was ever forgotten.
   */
  readonly cluster?: number;
  /** It descends from samples. */
  readonly sampled?: boolean;
}

/** The cluster of a node whose parents are in clusters `a` and `b`. Two different clusters give the `fresh` one. */
export function commonCluster(a: number, b: number, fresh: number): number {
  return a === b || a === 0 || b === 0 ? Math.max(a, b) : fresh;
}

/** An anonymous, immutable node of the Bayesian network. A variable is a view of one. */
export class Node {
  readonly id: number;
  readonly kind: Kind;
  readonly size: number;
  readonly probabilities: readonly number[];
  readonly parents: readonly Node[];
  readonly maps: readonly States[];
  readonly conditional: readonly number[];
  readonly basis: number;
  readonly cluster: number;
  readonly sampled: boolean;
  /** The least and greatest ids of the roots above it. */
  readonly firstRoot: number;
  readonly lastRoot: number;
  private pairs: number[] | undefined = undefined;
  private starts: number[] | undefined = undefined;

  constructor(fields: NodeFields) {
    this.id = fields.id;
    this.kind = fields.kind;
    this.size = fields.probabilities.length;
    this.probabilities = fields.probabilities;
    this.parents = fields.parents ?? EMPTY;
    this.maps = fields.maps ?? EMPTY;
    this.conditional = fields.conditional ?? EMPTY;
    this.basis = fields.basis ?? fields.id;
    const left = this.parents.length > 0 ? this.parents[0] : undefined;
    const right = this.parents.length > 1 ? this.parents[1] : left;
    this.cluster = left && right ? commonCluster(left.cluster, right.cluster, this.id) : (fields.cluster ?? 0);
    this.sampled = left && right ? left.sampled || right.sampled : (fields.sampled ?? false);
    this.firstRoot = left && right ? Math.min(left.firstRoot, right.firstRoot) : this.id;
    this.lastRoot = left && right ? Math.max(left.lastRoot, right.lastRoot) : this.id;
  }

  /** A pair's state in each row, from the states of its parents. */
  pairStates(lefts: States, rights: States): number[] {
    const width = this.parents[1].size;
    if (!this.pairs) {
      // Sparse where few of the parents' states go together.
      this.pairs = [];
      for (let own = 0; own < this.size; own++) this.pairs[this.maps[0][own] * width + this.maps[1][own]] = own;
    }
    const states = new Array<number>(lefts.length);
    for (let row = 0; row < lefts.length; row++) states[row] = this.pairs[lefts[row] * width + rights[row]] ?? 0;
    return states;
  }

  /** A draw's states under state `s` of its parent run from `drawStarts()[s]` up to the next entry. */
  drawStarts(): States {
    if (this.starts) return this.starts;
    const starts = new Array<number>(this.parents[0].size + 1).fill(0);
    for (const state of this.maps[0]) starts[state + 1]++;
    for (let state = 1; state < starts.length; state++) starts[state] += starts[state - 1];
    this.starts = starts;
    return starts;
  }
}

/** The node of every variable that has only one value. */
export const CERTAIN = new Node({ id: 0, kind: "root", probabilities: [1] });

/**
 * True only if the nodes share no ancestor. It may miss independence, but not between a turn's input and older nodes.
 */
export function surelyIndependent(a: Node, b: Node): boolean {
  return a.lastRoot < b.firstRoot || b.lastRoot < a.firstRoot;
}

/** The nodes and all above them, parents first. */
export function ancestry(nodes: Iterable<Node>): Set<Node> {
  const found = new Set<Node>();
  const visit = (node: Node): void => {
    if (found.has(node)) return;
    for (const parent of node.parents) visit(parent);
    found.add(node);
  };
  for (const node of nodes) visit(node);
  return found;
}

/** `outer[inner[i]]` for each `i`. */
export function compose(inner: States, outer: States): number[] {
  const result = new Array<number>(inner.length);
  for (let i = 0; i < inner.length; i++) result[i] = outer[inner[i]];
  return result;
}

/** The numbers from 0 up to `size`. */
export function identity(size: number): number[] {
  const states = new Array<number>(size);
  for (let i = 0; i < size; i++) states[i] = i;
  return states;
}

/** The total of `weights` in each of `count` classes. */
export function totals(classes: States, weights: readonly number[], count: number): readonly number[] {
  const sums = new Array<number>(count);
  for (let i = 0; i < count; i++) sums[i] = 0;
  for (let i = 0; i < classes.length; i++) sums[classes[i]] += weights[i];
  return sums;
}

/** Rounding errors add up in a joint table, and would grow geometrically if tables were joined turn after turn. */
export function renormalised(probabilities: readonly number[]): readonly number[] {
  let mass = 0;
  for (let i = 0; i < probabilities.length; i++) mass += probabilities[i];
  return Math.abs(mass - 1) < 1e-13 ? probabilities : probabilities.map((probability) => probability / mass);
}

/** A draw's marginal probabilities. */
export function drawProbabilities(parent: Node, map: States, conditional: readonly number[]): number[] {
  return conditional.map((probability, state) => probability * parent.probabilities[map[state]]);
}
