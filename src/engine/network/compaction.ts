import { type Component, cellsOf, components, marksOf, type Variables } from "./components.ts";
import { eliminate } from "./elimination.ts";
import { independentGroups, jointColumn } from "./factorisation.ts";
import { type Network, valuesOf } from "./network.ts";
import { Node, renormalised } from "./node.ts";
import { type Column, merged, type Table } from "./table.ts";
import { moved, Variable } from "./variable.ts";

/** Each variable of a group may keep this many table rows of its past, beyond the group's budget. */
const ROWS_PER_VARIABLE = 64;
/** A table on the way to a fused one may be this much larger than the budget. */
const SLACK = 8;

function project({ columns, weights }: Table, group: readonly number[]): Table {
  return merged({ columns: group.map((i) => columns[i]), weights });
}

/** Fills one group after the other, in the order of `waiting`, while its joint values stay within the budget. */
function groupsWithin({ columns, weights }: Table, waiting: readonly number[], budget: number): (readonly number[])[] {
  if (waiting.length === 0) return [];
  const group: number[] = [];
  const left: number[] = [];
  let joint: Column | undefined;
  for (const position of waiting) {
    const larger: Column = joint ? jointColumn([joint, columns[position]]) : columns[position];
    const fits = !joint || larger.size <= Math.max(budget, joint.size);
    if (fits) joint = larger;
    (fits ? group : left).push(position);
  }
  return [group, ...groupsWithin({ columns, weights }, left, budget)];
}

/**
 * Turns the nodes that are older than the newest `cells` rows into roots with their own marginals. So goes each pair
 * whose table rests on them, which leaves every marginal as it was.
 */
function forgetOldCauses({ nodes }: Component, variables: Variables, cells: number): Variables {
  let [spent, horizon] = [0, 0];
  for (const { id, size } of nodes.toSorted((a, b) => b.id - a.id)) {
    spent += size;
    if (spent > cells) horizon = Math.max(horizon, id);
  }
  const replaced = new Map<Node, Node>();
  const newestCut = new Map<Node, number>();
  for (const node of nodes) {
    const { id, kind, probabilities, maps, conditional, basis, severed, sampled } = node;
    const parents = node.parents.map((parent) => replaced.get(parent) as Node);
    const above = Math.max(0, ...node.parents.map((parent) => newestCut.get(parent) as number));
    const cut = id <= horizon || above >= basis;
    newestCut.set(node, cut ? id : above);
    const fields = cut ? { kind: "root" as const, severed: id } : { kind, parents, maps, conditional, basis, severed };
    replaced.set(node, new Node({ id, probabilities, sampled, ...fields }));
  }
  return variables.map(
    ({ node, index, values, born }) => new Variable(replaced.get(node) as Node, index, values, born),
  );
}

function compactComponent(network: Network, component: Component, variables: Variables, budget: number): Variables {
  const { nodes } = component;
  if (nodes.length === 1 && variables.some(({ values }) => values.length === nodes[0].size)) return variables;
  const allowance = budget + ROWS_PER_VARIABLE * variables.length;
  const overgrown = cellsOf(nodes) > allowance || nodes.some(({ kind, size }) => kind === "root" && size > budget);
  const largest = nodes.reduce((most, { size }) => Math.max(most, size), 0);
  const limit = Math.max(SLACK * budget, largest);
  // Variables on different roots are independent, so their values alone can show that fusing is hopeless.
  const onRoots = new Map(
    variables.filter(({ node }) => node.kind === "root").map(({ node, values }) => [node, values.length]),
  );
  const hopeless = [...onRoots.values()].reduce((product, size) => product * size, 1) > limit;
  const table = hopeless ? undefined : eliminate(variables.map(valuesOf), limit);
  if (!table) return overgrown ? forgetOldCauses(component, variables, allowance / 2) : variables;

  const newestFirst = (a: number, b: number) => variables[b].born - variables[a].born;
  const parts = independentGroups(table).map((linked) => {
    return table.weights.length <= budget ? [linked] : groupsWithin(table, linked.toSorted(newestFirst), budget);
  });
  if (!overgrown && parts.some((groups) => groups.length > 1)) return variables;

  const { severed, sampled } = marksOf(nodes, network.nextId);
  const result = [...variables];
  for (const [group, apart] of parts.flatMap((groups) => groups.map((group) => [group, groups.length > 1] as const))) {
    const { columns, weights } = project(table, group);
    const id = network.nextId;
    const mark = apart ? id : severed;
    const root = network.add(
      new Node({ id, kind: "root", probabilities: renormalised(weights), severed: mark, sampled }),
    );
    group.forEach((position, i) => {
      result[position] = moved(variables[position], root, columns[i].entries);
    });
  }
  return result;
}

/**
 * Sums out hidden causes, so that the network does not grow with the dialogue. That is exact for dependent variables
 * with at most `budget` joint values. Beyond it the oldest links are forgotten, and each variable keeps its marginal.
 */
export function compact(network: Network, variables: Variables, budget: number): Variables {
  const result = [...variables];
  for (const component of components(variables)) {
    const members = component.members.map((i) => variables[i]);
    compactComponent(network, component, members, budget).forEach((variable, i) => {
      result[component.members[i]] = variable;
    });
  }
  return result;
}
