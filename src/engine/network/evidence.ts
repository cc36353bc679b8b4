import type { Variables } from "./components.ts";
import type { Network } from "./network.ts";
import { ancestry, type Node } from "./node.ts";
import type { Variable } from "./variable.ts";

/** For each world, how well it explains what was observed. */
export type Likelihood = Variable<number>;

/** The state after evidence. */
export interface Posterior {
  readonly variables: Variables;
  /** The mean of the likelihood before the evidence. */
  readonly probability: number;
}

export function product(network: Network, factors: readonly Likelihood[]): Likelihood {
  return network.joinAll(factors, (a, b) => a * b);
}

/** Groups the factors so that no two groups share an ancestor. Conditioning on each in turn keeps them independent. */
export function independentFactors(factors: readonly Likelihood[]): Likelihood[][] {
  const groups: Likelihood[][] = [];
  let reach = -1;
  for (const factor of factors.toSorted((a, b) => a.node.firstRoot - b.node.firstRoot)) {
    if (factor.node.firstRoot > reach) groups.push([]);
    groups[groups.length - 1].push(factor);
    reach = Math.max(reach, factor.node.lastRoot);
  }
  return groups;
}

/** Groups that have no cause in common but those that are `shared`. */
export function factorsApartFrom(factors: readonly Likelihood[], shared: (node: Node) => boolean): Likelihood[][] {
  let groups: { factors: Likelihood[]; roots: Node[] }[] = [];
  for (const factor of factors) {
    const roots = [...ancestry([factor.node])].filter((node) => node.kind === "root" && !shared(node));
    const linked = groups.filter((group) => group.roots.some((root) => roots.includes(root)));
    groups = groups.filter((group) => !linked.includes(group));
    groups.push({
      factors: [...linked.flatMap((group) => group.factors), factor],
      roots: [...new Set([...linked.flatMap((group) => group.roots), ...roots])],
    });
  }
  return groups.map((group) => group.factors);
}
