import { ancestry, commonMark, type Node } from "./node.ts";
import type { Variable } from "./variable.ts";

export type Variables = readonly Variable<unknown>[];

/** Uncertain variables that are linked through their ancestors, and independent of all others. */
export interface Component {
  /** Positions in the list of variables. */
  readonly members: number[];
  /** Parents first. */
  readonly nodes: Node[];
}

export function components(variables: Variables): Component[] {
  const nodes = ancestry(variables.filter(({ isCertain }) => !isCertain).map(({ node }) => node));
  const links = new Map<Node, Node>();
  const leader = (node: Node): Node => {
    let top = node;
    for (let next = links.get(top); next; next = links.get(top)) top = next;
    if (top !== node) links.set(node, top);
    return top;
  };
  for (const node of nodes) {
    for (const parent of node.parents) {
      const [ours, theirs] = [leader(node), leader(parent)];
      if (ours !== theirs) links.set(ours, theirs);
    }
  }
  const found = new Map<Node, Component>();
  for (const node of nodes) {
    const component = found.get(leader(node)) ?? { members: [], nodes: [] };
    component.nodes.push(node);
    found.set(leader(node), component);
  }
  variables.forEach(({ node, isCertain }, i) => {
    if (!isCertain) found.get(leader(node))?.members.push(i);
  });
  return [...found.values()];
}

export function cellsOf(nodes: Iterable<Node>): number {
  let cells = 0;
  for (const node of nodes) cells += node.size;
  return cells;
}

/** What the root `id` inherits from the nodes that it replaces. */
export function marksOf(nodes: Iterable<Node>, id: number): { severed: number; sampled: boolean } {
  const marks = { severed: 0, sampled: false };
  for (const node of nodes) {
    marks.severed = commonMark(marks.severed, node.severed, id);
    marks.sampled ||= node.sampled;
  }
  return marks;
}
