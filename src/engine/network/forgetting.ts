import type { Variables } from "./components.ts";
import { Node } from "./node.ts";
import { Variable } from "./variable.ts";

/** The id of the newest node that is left out when nodes are kept, newest first, up to a total of `rows`. */
function cutoffOf(nodes: readonly Node[], rows: number): number {
  let spent = 0;
  for (const { id, size } of nodes.toSorted((a, b) => b.id - a.id)) {
    spent += size;
    if (spent > rows) return id;
  }
  return 0;
}

/**
 * Keeps the newest nodes, up to a total of `rows`, and turns the rest into roots, each a cluster of its own. A pair
 * whose table depends on a cut link becomes a root too, so every marginal is preserved. `nodes` is the variables' whole
 * ancestry.
 */
export function forgetOldCauses(nodes: readonly Node[], variables: Variables, rows: number): Variables {
  const cutoff = cutoffOf(nodes, rows);
  const cut = new Set<Node>();
  const newestCut = new Map<Node, number>();
  for (const node of nodes) {
    const above = Math.max(0, ...node.parents.map((parent) => newestCut.get(parent) as number));
    if (node.id <= cutoff || above >= node.basis) cut.add(node);
    newestCut.set(node, cut.has(node) ? node.id : above);
  }
  // A new root loses a link only if one of its descendants is cut.
  const newestRoot = [...cut].reduce((id, { lastRoot }) => Math.max(id, lastRoot), 0);
  const replaced = new Map<Node, Node>();
  for (const node of nodes) {
    const { id, kind, probabilities, maps, conditional, basis, cluster, sampled } = node;
    const parents = node.parents.map((parent) => replaced.get(parent) as Node);
    const isApart = cut.has(node) || (kind === "root" && id <= newestRoot);
    const links = isApart
      ? { kind: "root" as const, cluster: id }
      : { kind, parents, maps, conditional, basis, cluster };
    replaced.set(node, new Node({ id, probabilities, sampled, ...links }));
  }
  return variables.map(
    ({ node, index, values, born }) => new Variable(replaced.get(node) as Node, index, values, born),
  );
}
