// Exact conditioning. The hub becomes a new root, and each branch a draw from it. Their descendants keep their own
// tables, so a hundred effects of one cause never meet in one table.
import { type Clique, cliqueTree, FEW_ROWS } from "./cliques.ts";
import { provenanceOf, type Variables } from "./components.ts";
import type { Likelihood, Posterior } from "./evidence.ts";
import { type Network, statesOf, valuesOf } from "./network.ts";
import { compose, drawProbabilities, identity, Node, type States, surelyIndependent, totals } from "./node.ts";
import { type Column, classify, selectRows, type Table, weighed } from "./table.ts";
import { lift, viewOn } from "./variable.ts";

/** A table is too large for exact inference. */
export const TOO_LARGE = Symbol();

/** The junction-tree message from a branch to the hub. */
interface Message {
  /** The branch's members and boundary, weighed by its likelihood. */
  readonly table: Table;
  /** For each row of the hub, the rows of `table` that go with it. */
  readonly rows: readonly States[];
  /** For each row of the hub, the mean of the branch's likelihood. */
  readonly likelihoods: readonly number[];
}

/** The columns are the likelihood, the `separator`, the members and the boundary. */
function priorOf(network: Network, clique: Clique, separator: Iterable<Node>, variables: Variables): Table | undefined {
  const members = clique.members.map((position) => valuesOf(variables[position]));
  const [shared, boundary] = [[...separator].map(statesOf), [...clique.boundary].map(statesOf)];
  return network.joint([valuesOf(clique.likelihood), ...shared, ...members, ...boundary]);
}

/** `separator` has the columns of the hub's table that the branch's `prior` has too. */
function messageOf({ likelihood }: Clique, prior: Table, separator: readonly Column[], hubRows: number): Message {
  const [evidence, ...rest] = prior.columns;
  const stacked = separator.map(({ entries, size }, i) => ({ entries: entries.concat(rest[i].entries), size }));
  const { classes, firsts } = classify(stacked, hubRows + prior.weights.length);
  const [ofHub, ofBranch] = [classes.slice(0, hubRows), classes.slice(hubRows)];
  const columns = [{ entries: ofBranch, size: firsts.length }, ...rest.slice(separator.length)];
  const table = weighed({ columns, weights: prior.weights }, compose(evidence.entries, likelihood.values));
  const before = totals(ofBranch, prior.weights, firsts.length);
  const after = totals(table.columns[0].entries, table.weights, firsts.length);
  const rows = firsts.map((): number[] => []);
  table.columns[0].entries.forEach((each, row) => {
    rows[each].push(row);
  });
  return {
    table: { columns: table.columns.slice(1), weights: table.weights },
    rows: ofHub.map((each) => rows[each]),
    likelihoods: ofHub.map((each) => (after[each] > 0 ? after[each] / before[each] : 0)),
  };
}

/** Makes the branch a draw from the new root. `kept` has the hub's row for each state of that root. */
function attached(network: Network, root: Node, kept: States, { table, rows }: Message): [Node, Column[]] | undefined {
  if (kept.reduce((size, row) => size + rows[row].length, 0) > network.mostRows([root])) return undefined;
  const [map, conditional, chosen]: number[][] = [[], [], []];
  kept.forEach((hubRow, state) => {
    let total = 0;
    for (const row of rows[hubRow]) total += table.weights[row];
    for (const row of rows[hubRow]) {
      map.push(state);
      conditional.push(network.floored(table.weights[row] / total));
      chosen.push(row);
    }
  });
  const probabilities = drawProbabilities(root, map, conditional);
  const node = new Node({ id: network.nextId, kind: "draw", probabilities, parents: [root], maps: [map], conditional });
  return [network.add(node), selectRows(table.columns, chosen)];
}

/**
 * A copy of the node under new parents, with its marginal computed again. Undefined if that needs too large a table.
 */
function rebuilt(network: Network, node: Node, parents: readonly Node[]): Node | undefined {
  const { kind, maps, conditional } = node;
  let basis: number | undefined;
  let probabilities: readonly number[];
  if (kind === "draw") probabilities = drawProbabilities(parents[0], maps[0], conditional);
  else if (kind === "quotient") probabilities = totals(maps[0], parents[0].probabilities, node.size);
  else {
    const joint = network.jointStates(parents[0], parents[1]);
    if (!joint) return undefined;
    const [left, right] = joint.columns;
    probabilities = totals(node.pairStates(left.entries, right.entries), joint.weights, node.size);
    basis = joint.basis;
  }
  return network.add(new Node({ id: network.nextId, kind, probabilities, parents, maps, conditional, basis }));
}

/**
 * The usual case: the likelihood's own small table decides every variable that it bears on, so only that table is
 * weighed. False if this is not so.
 */
function conditionOneTable(
  network: Network,
  likelihood: Likelihood,
  variables: Variables,
): Posterior | false | undefined {
  const { node, index, values } = likelihood;
  const positions: number[] = [];
  const columns: Column[] = [];
  for (let position = 0; position < variables.length; position++) {
    const variable = variables[position];
    if (surelyIndependent(variable.node, node)) continue;
    const entries = lift(node, variable.node, variable.index);
    if (!entries) return false;
    positions.push(position);
    columns.push({ entries, size: variable.values.length });
  }
  const posterior = weighed({ columns, weights: node.probabilities }, compose(index, values));
  if (posterior.weights.length === 0) return undefined;
  const [root, probability] = network.normalised(posterior.weights, node);
  const result = variables.slice();
  positions.forEach((position, i) => {
    result[position] = viewOn(variables[position], root, posterior.columns[i].entries);
  });
  return { variables: result, probability };
}

/** Undefined if the evidence is impossible. */
export function conditionExactly(
  network: Network,
  factors: readonly Likelihood[],
  variables: Variables,
): Posterior | typeof TOO_LARGE | undefined {
  const isSmall = factors.length === 1 && factors[0].node.size <= FEW_ROWS;
  const simple = isSmall && conditionOneTable(network, factors[0], variables);
  if (simple !== false) return simple;
  const { hub, branches, causes, below } = cliqueTree(network, factors, variables);
  const separator = [...new Set(branches.flatMap((branch) => [...branch.separator]))];
  const isSampled = [hub, ...branches].some(({ likelihood }) => likelihood.node === network.particles?.node);
  const prior = isSampled ? undefined : priorOf(network, hub, separator, variables);
  if (!prior) return TOO_LARGE;
  const [evidence, ...columns] = prior.columns;
  const size = prior.weights.length;
  let likelihoods = compose(evidence.entries, hub.likelihood.values);
  const messages: Message[] = [];
  for (const branch of branches) {
    const table = priorOf(network, branch, branch.separator, variables);
    if (!table) return TOO_LARGE;
    const shared = [...branch.separator].map((node) => columns[separator.indexOf(node)]);
    const message = messageOf(branch, table, shared, size);
    likelihoods = likelihoods.map((each, row) => each * message.likelihoods[row]);
    messages.push(message);
  }
  // Rows that a branch tells apart must not be merged, so a last column numbers them.
  const numbers = branches.length > 0 ? [{ entries: identity(size), size }] : [];
  const needed = [...columns.slice(separator.length), ...numbers];
  const posterior = weighed({ columns: needed, weights: prior.weights }, likelihoods);
  if (posterior.weights.length === 0) return undefined;
  const [root, probability] = network.normalised(posterior.weights, provenanceOf(causes, network.nextId));

  const result = [...variables];
  const replaced = new Map<Node, Node>();
  const place = ({ members, boundary }: Clique, node: Node, own: readonly Column[]): void => {
    members.forEach((position, i) => {
      result[position] = viewOn(variables[position], node, own[i].entries);
    });
    [...boundary].forEach((old, i) => {
      const { entries } = own[members.length + i];
      replaced.set(old, network.quotient(node, entries, totals(entries, node.probabilities, old.size)));
    });
  };
  place(hub, root, posterior.columns);
  for (const [i, branch] of branches.entries()) {
    if (branch.members.length + branch.boundary.size === 0) continue;
    const draw = attached(network, root, posterior.columns[needed.length - 1].entries, messages[i]);
    if (!draw) return TOO_LARGE;
    place(branch, ...draw);
  }
  for (const node of below) {
    const parents = node.parents.map((parent) => replaced.get(parent) ?? parent);
    const replacement = rebuilt(network, node, parents);
    if (!replacement) return TOO_LARGE;
    replaced.set(node, replacement);
  }
  variables.forEach((variable, position) => {
    if (below.has(variable.node))
      result[position] = viewOn(variable, replaced.get(variable.node) as Node, variable.index);
  });
  return { variables: result, probability };
}
