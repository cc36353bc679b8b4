import { components, mapComponents, provenanceOf, rowsOf, type Variables, worldsOf } from "./components.ts";
import { eliminate } from "./elimination.ts";
import { groupsWithin, independentGroups } from "./factorisation.ts";
import { forgetOldCauses } from "./forgetting.ts";
import { type Network, valuesOf } from "./network.ts";
import { Node, renormalised } from "./node.ts";
import { projected, type Table } from "./table.ts";
import { viewOn } from "./variable.ts";

/** Each variable of a component may keep this many table rows of its past, beyond the budget. */
const ROWS_PER_VARIABLE = 64;
/** A table on the way to a fused one may be this much larger than the budget. */
const SLACK = 8;
/** A component may keep this many worlds for each value of its largest variable. Forgetting would save little. */
const WORLDS_PER_VALUE = 2;
const FEW_VARIABLES = 8;
const MANY_VARIABLES = 16;

export interface Compaction {
  /** The most joint values that a group of dependent variables is sure to keep. */
  readonly budget: number;
  /** The network has doubled, so hidden causes are to be summed out wherever that is exact. */
  readonly isDue: boolean;
  /** Conditioning lists all worlds of a component, so their number must be bounded as well as its rows. */
  readonly expectsEvidence: boolean;
}

/**
 * The most joint values to keep of a component with `count` variables. Work grows with rows times variables, so a few
 * variables can afford more than the budget. A dialogue that is already approximate gets less.
 */
function budgetFor(network: Network, count: number, { budget, expectsEvidence }: Compaction): number {
  let share = 1;
  if (count <= FEW_VARIABLES) share = 16;
  else if (count > MANY_VARIABLES && expectsEvidence) share = 1 / 4;
  return Math.max(2, network.isApproximate ? (share * budget) / 4 : share * budget);
}

/** Puts each group of the table's columns on a root of its own. `apart` says that this cuts links between them. */
function onRoots(
  network: Network,
  { nodes, variables, table }: { nodes: readonly Node[]; variables: Variables; table: Table },
  groups: readonly (readonly number[])[],
  apart: boolean,
): Variables {
  const { cluster, sampled } = provenanceOf(nodes, network.nextId);
  const result = [...variables];
  for (const group of groups) {
    const { columns, weights } = groups.length > 1 ? projected(table, group) : table;
    const id = network.nextId;
    const probabilities = renormalised(weights);
    const root = network.add(new Node({ id, kind: "root", probabilities, cluster: apart ? id : cluster, sampled }));
    const positions = groups.length > 1 ? group : variables.keys();
    [...positions].forEach((position, i) => {
      result[position] = viewOn(variables[position], root, columns[i].entries);
    });
  }
  return result;
}

/** The variables on independent roots with at most `most` rows each, if that can be done exactly. */
function fused(network: Network, nodes: readonly Node[], variables: Variables, most: number, limit: number) {
  // Variables on different roots are independent, so the product of their sizes may already pass the limit. An
  // approximate dialogue counts other nodes too, and so skips attempts that would probably fail.
  const counts = ({ kind }: Node) => kind === "root" || network.isApproximate;
  const sizes = new Map(variables.map(({ node, values }) => [node, counts(node) ? values.length : 1]));
  if ([...sizes.values()].reduce((product, size) => product * size, 1) > limit) return undefined;
  const table = eliminate(variables.map(valuesOf), limit);
  if (!table) return undefined;
  const groups = independentGroups(table);
  const fits = (group: readonly number[]) => projected(table, group).weights.length <= most;
  if (table.weights.length > most && (groups.length === 1 || !groups.every(fits))) return undefined;
  return onRoots(network, { nodes, variables, table }, groups, false);
}

/**
 * For variables that view one root: merges the states that none tells apart, and splits a table that stays too large.
 */
function shrunk(network: Network, root: Node, variables: Variables, most: number): Variables {
  if (variables.some(({ values }) => values.length === root.size)) return variables;
  const table = eliminate(variables.map(valuesOf), root.size) as Table;
  const newestFirst = [...variables.keys()].sort((a, b) => variables[b].born - variables[a].born);
  const groups = table.weights.length <= most ? [newestFirst] : groupsWithin(table, newestFirst, most);
  return onRoots(network, { nodes: [root], variables, table }, groups, groups.length > 1);
}

function compactComponent(network: Network, nodes: readonly Node[], variables: Variables, options: Compaction) {
  const { isDue, expectsEvidence } = options;
  const mostValues = variables.reduce((most, { values }) => Math.max(most, values.length), 0);
  const affordable = budgetFor(network, variables.length, options);
  const mostWorlds = Math.max(affordable, WORLDS_PER_VALUE * mostValues);
  const budget = Math.min(options.budget, affordable);
  if (nodes.length === 1) {
    return isDue || nodes[0].size > mostWorlds ? shrunk(network, nodes[0], variables, mostWorlds) : variables;
  }
  const hasFewWorlds = worldsOf(nodes) <= mostWorlds;
  const mostRows = budget + ROWS_PER_VARIABLE * variables.length;
  const isTooLarge = hasFewWorlds
    ? isDue && rowsOf(nodes) > mostRows + SLACK * mostWorlds
    : expectsEvidence || (isDue && rowsOf(nodes) > mostRows);
  if (!isDue && !isTooLarge) return variables;
  const limit = SLACK * budget;
  const exact = isTooLarge
    ? fused(network, nodes, variables, mostWorlds, hasFewWorlds ? mostWorlds : limit)
    : fused(network, nodes, variables, budget, limit);
  if (exact || !isTooLarge) return exact ?? variables;

  const isSmall = (part: { nodes: readonly Node[] }) => part.nodes.length === 1 || worldsOf(part.nodes) <= budget;
  let rows = Math.min(mostRows, rowsOf(nodes)) >> 1;
  let rest = forgetOldCauses(nodes, variables, rows);
  while (expectsEvidence && !components(rest).every(isSmall)) {
    rows >>= 3;
    rest = forgetOldCauses(nodes, variables, rows);
  }
  return mapComponents(rest, (above, own) => (above.length === 1 ? shrunk(network, above[0], own, budget) : own));
}

/**
 * Sums out hidden causes, so that the network does not grow with the dialogue. That is exact for dependent variables
 * within the budget. Beyond it the oldest links are forgotten, and each variable keeps its marginal.
 */
export function compact(network: Network, variables: Variables, options: Compaction): Variables {
  return mapComponents(variables, (nodes, members) => compactComponent(network, nodes, members, options));
}
