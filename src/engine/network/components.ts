import { ancestry, commonCluster, identity, type Node, type NodeFields } from "./node.ts";
import type { Variable } from "./variable.ts";

export type Variables = readonly Variable<unknown>[];

/** Uncertain variables that are linked through their ancestors, and independent of all others. */
export class Component {
  /** Positions in the list of variables. */
  readonly members: number[] = [];
  /** Parents first. */
  readonly nodes: Node[] = [];
}

export function components(variables: Variables): Component[] {
  const nodes = [...ancestry(variables.filter(({ isCertain }) => !isCertain).map(({ node }) => node))];
  const positions = new Map<Node, number>();
  const links = identity(nodes.length);
  const leader = (position: number): number => {
    let at = position;
    for (; links[at] !== at; at = links[at]) links[at] = links[links[at]];
    return at;
  };
  nodes.forEach((node, position) => {
    positions.set(node, position);
    for (const parent of node.parents) links[leader(position)] = leader(positions.get(parent) as number);
  });
  const byLeader = new Array<Component>(nodes.length);
  const found: Component[] = [];
  nodes.forEach((node, position) => {
    const component = byLeader[leader(position)] ?? new Component();
    if (component.nodes.length === 0) found.push(component);
    component.nodes.push(node);
    byLeader[leader(position)] = component;
  });
  variables.forEach(({ node, isCertain }, i) => {
    if (isCertain) return;
    const component = byLeader[leader(positions.get(node) as number)];
    component.members.push(i);
  });
  return found;
}

/** Replaces the variables of each component by what `change` makes of them. */
export function mapComponents(
  variables: Variables,
  change: (nodes: readonly Node[], members: Variables) => Variables,
): Variables {
  const result = [...variables];
  for (const { nodes, members } of components(variables)) {
    const changed = change(
      nodes,
      members.map((position) => variables[position]),
    );
    for (const [i, position] of members.entries()) result[position] = changed[i];
  }
  return result;
}

/** About how many joint states the nodes have. Only roots and draws add any. */
export function worldsOf(nodes: Iterable<Node>): number {
  let worlds = 1;
  for (const { kind, size, parents } of nodes) {
    if (kind === "root") worlds *= size;
    else if (kind === "draw") worlds *= Math.max(1, size / parents[0].size);
  }
  return worlds;
}

/** The rows of all their tables. */
export function rowsOf(nodes: Iterable<Node>): number {
  let rows = 0;
  for (const node of nodes) rows += node.size;
  return rows;
}

export type Provenance = Pick<NodeFields, "cluster" | "sampled">;

/** The cluster and the `sampled` flag that a new root `id` inherits from the nodes that it replaces. */
export function provenanceOf(nodes: Iterable<Node>, id: number): Provenance {
  const provenance = { cluster: 0, sampled: false };
  for (const node of nodes) {
    provenance.cluster = commonCluster(provenance.cluster, node.cluster, id);
    provenance.sampled ||= node.sampled;
  }
  return provenance;
}
