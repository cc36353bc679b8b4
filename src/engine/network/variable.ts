import { distinct, type KeyOf } from "./distinct.ts";
import { CERTAIN, compose, identity, type Node, type States, totals } from "./node.ts";
import { TIE } from "./rounding.ts";

export type Outcomes<T> = readonly (readonly [value: T, probability: number])[];

/** A random variable: a node, and a value for each of its states. */
export class Variable<T> {
  private cachedProbabilities: readonly number[] | undefined = undefined;

  constructor(
    readonly node: Node,
    /** For each state of the node, a position in `values`. */
    readonly index: States,
    /** Distinct, and each of them possible. */
    readonly values: readonly T[],
    /**
     * Dates the variable, by a node id. When compaction must cut links, it keeps those between the newest variables.
     */
    readonly born: number,
  ) {}

  get isCertain(): boolean {
    return this.values.length === 1;
  }

  /** The marginal probability of each of `values`. */
  get probabilities(): readonly number[] {
    this.cachedProbabilities ??= totals(this.index, this.node.probabilities, this.values.length);
    return this.cachedProbabilities;
  }

  outcomes(): [T, number][] {
    const { probabilities } = this;
    return this.values.map((value, i) => [value, probabilities[i]]);
  }

  /** Of equally likely values, the first. */
  likeliest(): T {
    if (this.isCertain) return this.values[0];
    const { probabilities } = this;
    let best = 0;
    for (let i = 1; i < probabilities.length; i++) if (probabilities[i] > probabilities[best] + TIE) best = i;
    return this.values[best];
  }

  /** The variable whose value is the position of this one's in `values`. */
  get positions(): Variable<number> {
    return new Variable(this.node, this.index, identity(this.values.length), this.born);
  }

  /** A function of this variable is another view of the same node. `convert` runs once for each value. */
  map<U>(convert: (value: T) => U, keyOf?: KeyOf<U>): Variable<U> {
    if (this.isCertain) return certain(convert(this.values[0]));
    const converted = new Array<U>(this.values.length);
    for (let i = 0; i < converted.length; i++) converted[i] = convert(this.values[i]);
    return this.withValues(converted, keyOf);
  }

  /** The view that has `items` in place of its values, position by position. Equal ones are merged. */
  withValues<U>(items: readonly U[], keyOf?: KeyOf<U>): Variable<U> {
    const { values, positions } = distinct(items, keyOf);
    if (values.length < items.length) return highestView(this.node, compose(this.index, positions), values, this.born);
    return new Variable(this.node, this.index, values, this.born);
  }
}

const ONLY_STATE = identity(1);

export function certain<T>(value: T): Variable<T> {
  return new Variable(CERTAIN, ONLY_STATE, [value], 0);
}

/** The index over one parent of the node, if that parent alone decides the value. */
function overParent(node: Node, parent: number, index: States): States | undefined {
  const map = node.maps[parent];
  const above = new Array<number>(node.parents[parent].size).fill(-1);
  for (let state = 0; state < node.size; state++) {
    if (node.probabilities[state] === 0) continue;
    if (above[map[state]] < 0) above[map[state]] = index[state];
    else if (above[map[state]] !== index[state]) return undefined;
  }
  for (let state = 0; state < above.length; state++) if (above[state] < 0) above[state] = 0;
  return above;
}

/** Moves a view up to the highest ancestor that determines its value, so that the nodes below can be collected. */
export function highestView<T>(node: Node, index: States, values: readonly T[], born: number): Variable<T> {
  if (values.length === 1) return certain(values[0]);
  if (node.kind !== "quotient" && values.length < node.size) {
    for (let parent = 0; parent < node.parents.length; parent++) {
      const above = node.parents[parent].size >= values.length ? overParent(node, parent, index) : undefined;
      if (above) return highestView(node.parents[parent], above, values, born);
    }
  }
  return new Variable(node, index, values, born);
}

/** The variable on another node, where `index` gives its values. Those that are no longer possible are dropped. */
export function viewOn<T>(variable: Variable<T>, node: Node, index: States): Variable<T> {
  const positions = new Array<number>(variable.values.length).fill(-1);
  for (let state = 0; state < node.size; state++) if (node.probabilities[state] > 0) positions[index[state]] = 0;
  const values = variable.values.filter((_, i) => positions[i] === 0);
  if (values.length === positions.length) return highestView(node, index, variable.values, variable.born);
  let count = 0;
  const renumbered = positions.map((position) => (position < 0 ? 0 : count++));
  return highestView(node, compose(index, renumbered), values, variable.born);
}

/**
 * Rewrites `index`, which is over the states of `target`, over those of `node`. Undefined if they do not determine it.
 */
export function lift(node: Node, target: Node, index: States): States | undefined {
  const direct = liftFromAbove(node, target, index);
  if (direct || target.kind !== "quotient") return direct;
  const [parent] = target.parents;
  return decides(node, parent) ? lift(node, parent, compose(target.maps[0], index)) : undefined;
}

/** Whether `target` is `node`, or an ancestor whose state can be read off through the maps of pairs and draws. */
function encodesStateOf(node: Node, target: Node): boolean {
  if (node.id <= target.id || node.kind === "quotient" || node.size < 2) return node === target;
  if (target.firstRoot < node.firstRoot || target.lastRoot > node.lastRoot) return false;
  for (const parent of node.parents) if (encodesStateOf(parent, target)) return true;
  return false;
}

function decides(node: Node, target: Node): boolean {
  return encodesStateOf(node, target) || (target.kind === "quotient" && decides(node, target.parents[0]));
}

function liftFromAbove(node: Node, target: Node, index: States): States | undefined {
  if (node === target) return index;
  if (!encodesStateOf(node, target)) return undefined;
  const parent = encodesStateOf(node.parents[0], target) ? 0 : 1;
  return compose(node.maps[parent], liftFromAbove(node.parents[parent], target, index) as States);
}
