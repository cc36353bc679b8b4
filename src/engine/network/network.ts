import { enforce, LIMITS } from "../../base/limits.ts";
import { shrinkToFit } from "../../base/lists.ts";
import { Meter } from "../../base/meter.ts";
import type { Rng } from "../../base/rng.ts";
import { sum } from "../../base/sum.ts";
import type { Provenance } from "./components.ts";
import { distinct, type KeyOf } from "./distinct.ts";
import { eliminate, type Joint, type View } from "./elimination.ts";
import {
  compose,
  drawProbabilities,
  identity,
  Node,
  renormalised,
  type States,
  surelyIndependent,
  totals,
} from "./node.ts";
import { locate, Particles } from "./particles.ts";
import { certain, highestView, lift, type Outcomes, Variable, viewOn } from "./variable.ts";

/** `auto` is exact while a table stays small, and samples beyond that. */
export type Inference = "auto" | "exact" | "sampling";

export interface NetworkOptions {
  readonly inference: Inference;
  readonly samples: number;
}

/** Up to this many rows, a table costs no more than the default number of samples. */
const CHEAP_ROWS = 4096;
/** `auto` builds larger tables until inference has taken this many steps, which leaves room to go on with samples. */
const EXACT_STEPS = 0.5 * LIMITS.work.most;
/** The steps that it takes to make one row of a table, and to work out one value. */
const STEPS_PER_ROW = 0.25;
const STEPS_PER_VALUE = 16;
/** Many variables are joined pair by pair up to this many values. Beyond it, joining each sample at once is quicker. */
const MOST_JOINED = 4 * CHEAP_ROWS;

/** Below this, repeated evidence would soon round a probability to 0, and nothing could bring it back. */
const LEAST_PROBABILITY = 1e-280;
/** An error that no printed probability shows. */
const TOLERANCE = 1e-7;

/** For one sample of one variable. */
const STEPS_PER_SAMPLE = 1;

export function mayBeOff({ approximate, dropped }: Pick<Network, "approximate" | "dropped">): boolean {
  return approximate || dropped > TOLERANCE;
}

const outcomeValue = <T>(outcome: Outcomes<T>[number]): T => outcome[0];
const probabilityOf = (outcome: Outcomes<unknown>[number]): number => outcome[1];
const isPossible = (outcome: Outcomes<unknown>[number]): boolean => outcome[1] > 0;

/** Two variables as views of one node. */
type Aligned = readonly [node: Node, left: States, right: States];

/** Builds the nodes of one turn, and infers over them. Nodes never change, so giving up a turn needs no undoing. */
export class Network {
  /** The dialogue has sampled, or relied on a link that was forgotten. */
  approximate = false;
  /** A bound on the probability that was misplaced by dropping negligible values. Evidence can raise it. */
  dropped = 0;
  /** Table rows made so far. */
  work = 0;
  particles: Particles | undefined = undefined;
  private quotients: Map<number, Node> | undefined = undefined;

  constructor(
    public nextId: number,
    readonly options: NetworkOptions,
    readonly rng: Rng,
    readonly meter = new Meter(),
  ) {}

  /** Whether a probability may be off. */
  get isApproximate(): boolean {
    return mayBeOff(this);
  }

  get isSampling(): boolean {
    return this.options.inference === "sampling";
  }

  /** For work whose nodes are thrown away. */
  fork(): Network {
    const fork = new Network(this.nextId, this.options, this.rng, this.meter);
    fork.dropped = this.dropped;
    fork.particles = this.particles;
    return fork;
  }

  /** A variable that depends on nothing. The probabilities sum to 1. */
  root<T>(outcomes: Outcomes<T>, keyOf?: KeyOf<T>): Variable<T> {
    if (outcomes.length === 1) return certain(outcomes[0][0]);
    const possible = outcomes.every(isPossible) ? outcomes : outcomes.filter(isPossible);
    const { values, positions } = distinct(possible.map(outcomeValue), keyOf);
    if (values.length === 1) return certain(values[0]);
    const probabilities = totals(positions, possible.map(probabilityOf), values.length);
    const node = this.add(new Node({ id: this.nextId, kind: "root", probabilities }));
    return new Variable(node, identity(node.size), values, node.id);
  }

  /** A random choice among the outcomes that each value of `given` allows. */
  draw<T, U>(given: Variable<T>, outcomesOf: (value: T) => Outcomes<U>, keyOf?: KeyOf<U>): Variable<U> {
    if (given.isCertain) return this.root(outcomesOf(given.values[0]), keyOf);
    const options = given.map(outcomesOf);
    if (options.values.every((outcomes) => outcomes.length === 1))
      return options.map((outcomes) => outcomeValue(outcomes[0]), keyOf);
    if (options.isCertain) return this.root(options.values[0], keyOf);
    if (this.isSampling || options.node === this.particles?.node || this.drawsTooMany(options)) {
      const particles = this.sampling();
      const chances = options.values.map((outcomes) => outcomes.map(probabilityOf));
      const samples = particles.of(options).map((i) => {
        return options.values[i][locate(chances[i], 0, chances[i].length, this.rng.uniform())][0];
      });
      const { values, positions } = distinct(samples, keyOf);
      return highestView(particles.node, positions, values, this.nextId);
    }
    const { node: parent, index: above } = this.quotientView(options);
    const map: number[] = [];
    const conditional: number[] = [];
    const drawn: U[] = [];
    for (let state = 0; state < parent.size; state++) {
      if (parent.probabilities[state] === 0) continue;
      for (const outcome of options.values[above[state]]) {
        if (!isPossible(outcome)) continue;
        map.push(state);
        conditional.push(probabilityOf(outcome));
        drawn.push(outcomeValue(outcome));
      }
    }
    const probabilities = drawProbabilities(parent, map, conditional);
    const node = new Node({
      id: this.nextId,
      kind: "draw",
      probabilities,
      parents: [parent],
      maps: [shrinkToFit(map)],
      conditional: shrinkToFit(conditional),
    });
    const { values, positions } = distinct(shrinkToFit(drawn), keyOf);
    return highestView(this.add(node), positions, values, node.id);
  }

  /** A function of two variables. `join` runs once for each pair of values that can occur together. */
  combine<A, B, C>(a: Variable<A>, b: Variable<B>, join: (a: A, b: B) => C, keyOf?: KeyOf<C>): Variable<C> {
    if (a.isCertain) return this.sampledIfCostly(b).map((value) => join(a.values[0], value), keyOf);
    if (b.isCertain) return this.sampledIfCostly(a).map((value) => join(value, b.values[0]), keyOf);
    const [node, left, right] = this.align(a, b);
    const width = b.values.length;
    const codes = a.values.length * width;
    this.meter.infer(STEPS_PER_ROW * node.size + STEPS_PER_VALUE * Math.min(codes, node.size));
    const dense = codes <= 4 * node.size + 64 ? new Array<number>(codes).fill(-1) : undefined;
    const sparse = dense ? undefined : new Map<number, number>();
    const joined: C[] = [];
    const index = new Array<number>(node.size);
    for (let state = 0; state < node.size; state++) {
      const code = left[state] * width + right[state];
      // An impossible state may point to any value, and must not reach `join`.
      let position = 0;
      if (node.probabilities[state] !== 0) position = dense ? dense[code] : (sparse?.get(code) ?? -1);
      if (position < 0) {
        position = joined.push(join(a.values[left[state]], b.values[right[state]])) - 1;
        if (dense) dense[code] = position;
        else sparse?.set(code, position);
      }
      index[state] = position;
    }
    const { values, positions } = distinct(joined, keyOf);
    return highestView(node, values === joined ? index : compose(index, positions), values, Math.max(a.born, b.born));
  }

  /**
   * Joins the variables in a balanced tree, which keeps the network shallow. If the tables grow too large and
   * `joinMany` is given, it joins all values of each sample at once instead, and the result's values may repeat.
   */
  joinAll<T>(
    variables: readonly Variable<T>[],
    join: (a: T, b: T) => T,
    keyOf?: KeyOf<T>,
    joinMany?: (values: readonly T[]) => T,
  ): Variable<T> {
    if (variables.length === 1) return variables[0];
    const between = (start: number, end: number): Variable<T> | undefined => {
      if (end - start === 1) return variables[start];
      const middle = (start + end) >> 1;
      const a = between(start, middle);
      const b = a && between(middle, end);
      return !a || !b || (joinMany && this.outgrows(a, b, MOST_JOINED)) ? undefined : this.combine(a, b, join, keyOf);
    };
    return between(0, variables.length) ?? this.joinSamples(variables, joinMany as (values: readonly T[]) => T);
  }

  private joinSamples<T>(variables: readonly Variable<T>[], join: (values: readonly T[]) => T): Variable<T> {
    const particles = this.sampling();
    const uncertain = variables.filter(({ isCertain }) => !isCertain).length;
    this.meter.infer(STEPS_PER_SAMPLE * uncertain * particles.count);
    const columns = variables.map((variable) => (variable.isCertain ? undefined : particles.of(variable)));
    const sample = variables.map(({ values }) => values[0]);
    const index = identity(particles.count);
    const values = index.map((row) => {
      for (let i = 0; i < columns.length; i++) sample[i] = variables[i].values[columns[i]?.[row] ?? 0];
      return join(sample);
    });
    return new Variable(particles.node, index, values, this.nextId);
  }

  /** The exact joint distribution, or undefined where it is to be sampled. */
  joint(views: readonly View[]): Joint | undefined {
    if (this.isSampling) return undefined;
    const limit = this.mostRows(views.map(({ node }) => node));
    const mostWork = this.mostWork(views.length);
    const joint = eliminate(views, limit, mostWork);
    if (!joint) this.refuseIfExact();
    this.count(joint ? joint.work : Math.min(limit, mostWork), views.length);
    return joint;
  }

  sampling(): Particles {
    this.approximate = true;
    this.particles ??= new Particles(this.nextId++, this.options.samples, this.rng);
    this.count(this.particles.count);
    return this.particles;
  }

  /** The variable as a view of the samples. */
  sampled<T>(variable: Variable<T>): Variable<T> {
    if (variable.isCertain) return variable;
    const particles = this.sampling();
    return viewOn(variable, particles.node, particles.of(variable));
  }

  /** Counts a node that was made with `nextId`. */
  add(node: Node): Node {
    this.nextId++;
    this.count(node.size);
    return node;
  }

  /** A node that merges states of `parent`. */
  quotient(parent: Node, map: States, probabilities: readonly number[]): Node {
    return this.add(new Node({ id: this.nextId, kind: "quotient", probabilities, parents: [parent], maps: [map] }));
  }

  /** A root whose probabilities are in proportion to the weights, and the total of those. */
  normalised(weights: readonly number[], { cluster, sampled }: Provenance): [root: Node, total: number] {
    const total = sum(weights);
    const probabilities = weights.map((weight) => this.floored(weight / total));
    return [this.add(new Node({ id: this.nextId, kind: "root", probabilities, cluster, sampled })), total];
  }

  floored(probability: number): number {
    if (probability >= LEAST_PROBABILITY) return probability;
    this.dropped += LEAST_PROBABILITY;
    return LEAST_PROBABILITY;
  }

  /** The most rows for an exact table over these nodes. Where samples are involved, a large one gains nothing. */
  mostRows(nodes: readonly Node[]): number {
    if (this.options.inference === "exact") return LIMITS["table size"].most;
    if (this.particles || nodes.some(({ sampled }) => sampled)) return CHEAP_ROWS;
    return Math.max(CHEAP_ROWS, (EXACT_STEPS - this.meter.inference) / STEPS_PER_VALUE);
  }

  /** The most rows for all tables of one query together. More columns make each row cost more steps. */
  private mostWork(columns: number): number {
    if (this.options.inference === "exact") return Infinity;
    return Math.max(4 * CHEAP_ROWS, (EXACT_STEPS - this.meter.inference) / (STEPS_PER_ROW * columns));
  }

  private count(rows: number, columns = 1): void {
    this.work += rows;
    this.meter.infer(STEPS_PER_ROW * rows * columns);
  }

  /** The variable, or samples of it if the turn cannot afford to work out something for each of its values. */
  private sampledIfCostly<T>(variable: Variable<T>): Variable<T> {
    const { length } = variable.values;
    const isCostly = length > CHEAP_ROWS && length > this.options.samples && length > this.mostRows([variable.node]);
    const result = isCostly ? this.sampled(variable) : variable;
    this.meter.infer(STEPS_PER_ROW * result.node.size + STEPS_PER_VALUE * result.values.length);
    return result;
  }

  private drawsTooMany({ node, values }: Variable<Outcomes<unknown>>): boolean {
    let rows = 0;
    for (const outcomes of values) rows += outcomes.length;
    if (rows <= CHEAP_ROWS || rows <= this.mostRows([node])) return false;
    this.refuseIfExact();
    return true;
  }

  private refuseIfExact(): void {
    if (this.options.inference === "exact") enforce("table size", Infinity, "Exact inference");
  }

  private align(a: Variable<unknown>, b: Variable<unknown>): Aligned {
    const [left, right] = [a.node, b.node];
    if (left.cluster !== right.cluster && left.cluster > 0 && right.cluster > 0) this.approximate = true;
    if (left === right) return [left, a.index, b.index];
    const samples = this.particles?.node;
    const exact = !this.isSampling && left !== samples && right !== samples && this.alignExactly(a, b);
    if (exact) return exact;
    const particles = this.sampling();
    return [particles.node, particles.of(a), particles.of(b)];
  }

  /** Whether to give up on an exact table of the two. Once the turn samples, a low fixed limit replaces `most`. */
  private outgrows(a: Variable<unknown>, b: Variable<unknown>, most = Infinity): boolean {
    const rows = a.values.length * b.values.length;
    if (this.particles) return rows > CHEAP_ROWS / 4;
    return rows > most && this.options.inference === "auto" && surelyIndependent(a.node, b.node);
  }

  private alignExactly(a: Variable<unknown>, b: Variable<unknown>): Aligned | undefined {
    if (this.outgrows(a, b)) return undefined;
    if (!surelyIndependent(a.node, b.node)) {
      const right = lift(a.node, b.node, b.index);
      if (right) return [a.node, a.index, right];
      const left = lift(b.node, a.node, a.index);
      if (left) return [b.node, left, b.index];
    }
    const [left, right] = [this.quotientView(a), this.quotientView(b)];
    const pair = this.pair(left.node, right.node);
    return pair && [pair, compose(pair.maps[0], left.index), compose(pair.maps[1], right.index)];
  }

  /** The variable on a node with one state for each value, so that what it ignores is summed out of later tables. */
  private quotientView(variable: Variable<unknown>): { node: Node; index: States } {
    const { node, index, values } = variable;
    if (values.length === node.size) return variable;
    // Keyed by content and not by identity, so that a restored dialogue builds the same nodes.
    let key = node.id;
    for (let state = 0; state < index.length; state++) key = (Math.imul(key, 40503) + index[state]) & 0x3fffffff;
    this.quotients ??= new Map();
    let quotient = this.quotients.get(key);
    if (quotient?.parents[0] !== node || !sameStates(quotient.maps[0], index)) {
      quotient = this.quotient(node, index, variable.probabilities);
      this.quotients.set(key, quotient);
    }
    return { node: quotient, index: identity(values.length) };
  }

  private pair(left: Node, right: Node): Node | undefined {
    const joint = this.jointStates(left, right);
    if (!joint) return undefined;
    const { weights, columns, basis } = joint;
    const probabilities = renormalised(weights);
    const maps = [columns[0].entries, columns[1].entries];
    return this.add(new Node({ id: this.nextId, kind: "pair", probabilities, parents: [left, right], maps, basis }));
  }

  /** The possible pairs of two nodes' states. */
  jointStates(left: Node, right: Node): Joint | undefined {
    if (!surelyIndependent(left, right)) return this.joint([statesOf(left), statesOf(right)]);
    const size = left.size * right.size;
    if (size > CHEAP_ROWS && size > this.mostRows([left, right])) {
      this.refuseIfExact();
      return undefined;
    }
    const [lefts, rights, weights] = [new Array<number>(size), new Array<number>(size), new Array<number>(size)];
    let rows = 0;
    for (let a = 0; a < left.size; a++) {
      for (let b = 0; b < right.size; b++) {
        const weight = left.probabilities[a] * right.probabilities[b];
        if (weight === 0) continue;
        lefts[rows] = a;
        rights[rows] = b;
        weights[rows++] = weight;
      }
    }
    if (rows < size) lefts.length = rights.length = weights.length = rows;
    const columns = [
      { entries: lefts, size: left.size },
      { entries: rights, size: right.size },
    ];
    return { columns, weights, basis: Infinity, work: 0 };
  }
}

function sameStates(a: States, b: States): boolean {
  return a === b || a.every((state, i) => state === b[i]);
}

export function statesOf(node: Node): View {
  return { node, index: identity(node.size), size: node.size };
}

export function valuesOf({ node, index, values }: Variable<unknown>): View {
  return { node, index, size: values.length };
}
