// Tests on variables that are views of one node, each given by its value's position in every state of the node.
import { distinct } from "../../engine/network/distinct.ts";
import { type Node, type States, totals } from "../../engine/network/node.ts";

const TOLERANCE = 1e-9;

/** Whether `fine` tells apart all the possible states of `node` that `coarse` does. */
export function decides(node: Node, fine: States, coarse: States): boolean {
  const implied: number[] = [];
  return node.probabilities.every((probability, state) => {
    if (probability === 0) return true;
    implied[fine[state]] ??= coarse[state];
    return implied[fine[state]] === coarse[state];
  });
}

/** The view that has all the values of `views` at once. */
function together(node: Node, views: readonly States[]): States {
  const joint = node.probabilities.map((_, state) => views.map((index) => index[state]).join());
  return distinct(joint, undefined).positions;
}

function areIndependent(node: Node, a: States, b: States): boolean {
  const both = together(node, [a, b]);
  const [left, right, joint] = [a, b, both].map((index) => totals(index, node.probabilities, node.size));
  return both.every((pair, state) => Math.abs(joint[pair] - left[a[state]] * right[b[state]]) < TOLERANCE);
}

/** Splits views into groups that are independent of each other. */
export function independentGroups<T extends { readonly index: States }>(node: Node, views: readonly T[]): T[][] {
  let groups: T[][] = [];
  for (const view of views) {
    const linked = groups.filter((group) => group.some(({ index }) => !areIndependent(node, index, view.index)));
    groups = [...groups.filter((group) => !linked.includes(group)), [...linked.flat(), view]];
  }
  // Three variables can be dependent although each pair is not.
  const joint = (members: readonly T[]) =>
    together(
      node,
      members.map(({ index }) => index),
    );
  const isApart = (group: T[], i: number) => areIndependent(node, joint(group), joint(groups.slice(i + 1).flat()));
  return groups.every(isApart) ? groups : [[...views]];
}
