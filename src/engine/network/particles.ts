import type { Rng } from "../../base/rng.ts";
import { determine } from "./elimination.ts";
import { compose, identity, Node, type States } from "./node.ts";
import type { Variable } from "./variable.ts";

/** Inverse-CDF sampling: the first position from `start` to `end` at which the running total passes `point`. */
export function locate(chances: readonly number[], start: number, end: number, point: number): number {
  let remaining = point;
  for (let i = start; i < end - 1; i++) {
    remaining -= chances[i];
    if (remaining < 0) return i;
  }
  return end - 1;
}

/**
 * Forward samples of the network. They are the states of one root, so any node can be viewed from there, and two
 * variables are combined sample by sample. A node is sampled when it is first needed.
 */
export class Particles {
  readonly node: Node;
  private readonly states = new Map<Node, States>();

  constructor(
    id: number,
    readonly count: number,
    private readonly rng: Rng,
  ) {
    const probabilities = new Array<number>(count).fill(1 / count);
    this.node = new Node({ id, kind: "root", probabilities, sampled: true });
    this.states.set(this.node, identity(count));
  }

  has(node: Node): boolean {
    return this.states.has(node);
  }

  /** The position of the variable's value in each sample. */
  of({ node, index }: Variable<unknown>): States {
    return node === this.node ? index : compose(this.statesOf(node), index);
  }

  private statesOf(node: Node): States {
    const states = this.states.get(node) ?? this.sample(node);
    this.states.set(node, states);
    return states;
  }

  private sample(node: Node): States {
    if (node.kind === "root") return this.systematic(node.probabilities);
    const parents = node.parents.map((parent) => this.statesOf(parent));
    if (node.kind !== "draw") return determine(node, parents);
    const starts = node.drawStarts();
    return parents[0].map((above) => locate(node.conditional, starts[above], starts[above + 1], this.rng.uniform()));
  }

  /** Each state gets its share of the samples to within one, so a root adds almost no noise of its own. */
  private systematic(probabilities: readonly number[]): States {
    const states = new Array<number>(this.count);
    let reach = this.rng.uniform();
    let filled = 0;
    probabilities.forEach((probability, state) => {
      reach += probability * this.count;
      const end = Math.min(this.count, Math.floor(reach));
      states.fill(state, filled, end);
      filled = end;
    });
    // Rounding may leave the last sample without a state.
    return this.rng.shuffle(states.fill(states[filled - 1], filled));
  }
}
