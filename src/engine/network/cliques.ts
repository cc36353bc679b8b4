import type { Variables } from "./components.ts";
import { factorsApartFrom, type Likelihood, product } from "./evidence.ts";
import type { Network } from "./network.ts";
import { ancestry, type Node } from "./node.ts";
import { certain } from "./variable.ts";

/** Nodes that evidence fuses into one table. The table keeps only what is still needed of them. */
export class Clique {
  /** The positions of the variables that view its nodes. */
  readonly members: number[] = [];
  /** Its nodes that have a child outside all cliques. */
  readonly boundary = new Set<Node>();
  /** For a branch, the nodes of the hub that it depends on. */
  readonly separator = new Set<Node>();

  constructor(readonly likelihood: Likelihood) {}
}

/** The causes of some evidence, as a junction tree of depth one: given the hub, the branches are independent. */
export interface CliqueTree {
  readonly hub: Clique;
  readonly branches: readonly Clique[];
  readonly causes: ReadonlySet<Node>;
  /** The descendants of the cliques that no one clique determines, parents first. */
  readonly below: ReadonlySet<Node>;
}

/** Likelihoods with no more rows than this are cheaper to fuse into one clique. */
export const FEW_ROWS = 16;

/**
 * Evidence mostly compares a turn's input with several older beliefs, whose joint table would be huge. So the hub holds
 * the nodes that descend from the newest root alone, and each independent part of the past is a branch.
 */
function cliquesOf(network: Network, factors: readonly Likelihood[]): [hub: Clique, ...branches: Clique[]] {
  const newest = factors.reduce((id, { node }) => Math.max(id, node.lastRoot), 0);
  const inHub = ({ firstRoot }: Node) => firstRoot === newest;
  const isSmall = factors.reduce((rows, { node }) => rows * node.size, 1) <= FEW_ROWS;
  const own = factors.filter(({ node }) => isSmall || inHub(node));
  const others = isSmall ? [] : factors.filter(({ node }) => !inHub(node));
  const branches = factorsApartFrom(others, inHub).map((group) => new Clique(product(network, group)));
  return [new Clique(own.length > 0 ? product(network, own) : certain(1)), ...branches];
}

export function cliqueTree(network: Network, factors: readonly Likelihood[], variables: Variables): CliqueTree {
  const cliques = cliquesOf(network, factors);
  const [hub, ...branches] = cliques;
  const newest = cliques.reduce((id, { likelihood }) => Math.max(id, likelihood.node.lastRoot), 0);
  const owners = new Map<Node, Clique>();
  const own = (node: Node, clique: Clique): void => {
    owners.set(node, clique);
    if (clique !== hub) for (const parent of node.parents) if (owners.get(parent) === hub) clique.separator.add(parent);
  };
  for (const clique of cliques) {
    if (clique.likelihood.isCertain) continue;
    for (const node of ancestry([clique.likelihood.node])) own(node, node.firstRoot === newest ? hub : clique);
    // The product of a branch's factors may turn out to depend on the hub alone.
    if (clique !== hub && owners.get(clique.likelihood.node) === hub) clique.separator.add(clique.likelihood.node);
  }
  const causes = new Set(owners.keys());

  const below = new Set<Node>();
  for (const node of ancestry(variables.map((variable) => variable.node))) {
    if (owners.has(node) || !node.parents.some((parent) => owners.has(parent) || below.has(parent))) continue;
    const above = node.parents.map((parent) => owners.get(parent));
    const clique = above.every((each) => each === hub) ? hub : above.find((each) => each !== hub);
    if (node.kind !== "draw" && clique && above.every((each) => each === clique || each === hub)) own(node, clique);
    else {
      below.add(node);
      for (const parent of node.parents) owners.get(parent)?.boundary.add(parent);
    }
  }
  variables.forEach(({ node }, position) => {
    owners.get(node)?.members.push(position);
  });
  return { hub, branches, causes, below };
}
