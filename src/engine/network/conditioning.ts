import { components, marksOf, type Variables } from "./components.ts";
import { type Network, statesOf, valuesOf } from "./network.ts";
import { ancestry, drawProbabilities, Node, totals } from "./node.ts";
import type { Particles } from "./particles.ts";
import { merged, selectRows, type Table } from "./table.ts";
import { moved, type Variable } from "./variable.ts";

/** A table is too large for exact inference. */
const TOO_LARGE = Symbol();

/** The table without its first column, which gives each row's likelihood. Undefined if no row is left. */
function reweigh(
  { columns: [evidence, ...columns], weights }: Table,
  likelihoods: readonly number[],
): Table | undefined {
  const rows: number[] = [];
  const posterior: number[] = [];
  let total = 0;
  weights.forEach((prior, row) => {
    const weight = prior * likelihoods[evidence.entries[row]];
    if (!(weight > 0)) return;
    rows.push(row);
    posterior.push(weight);
    total += weight;
  });
  if (total === 0) return undefined;
  const kept = rows.length === weights.length ? columns : selectRows(columns, rows);
  return merged({ columns: kept, weights: posterior.map((weight) => weight / total) });
}

/** The node's own table under new parents. */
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
    const states = node.pairStates(left.entries, right.entries);
    probabilities = totals(states, joint.weights, node.size);
    basis = joint.basis;
  }
  return network.add(new Node({ id: network.nextId, kind, probabilities, parents, maps, conditional, basis }));
}

/**
 * Fuses the causes of the evidence into one root, and reweighs that. The root keeps only what is still needed of them.
 * What hangs below keeps its tables, so a hundred effects of one cause never meet in one table.
 */
function conditionExactly(network: Network, evidence: Variable<number>, variables: Variables) {
  const causes = ancestry([evidence.node]);
  // Fused: a function of the causes. Below: dependent on them in any other way, parents first.
  const fused = new Set(causes);
  const below = new Set<Node>();
  const hinges = new Set<Node>();
  for (const node of ancestry(variables.map((variable) => variable.node))) {
    if (fused.has(node) || !node.parents.some((parent) => fused.has(parent) || below.has(parent))) continue;
    if (node.kind !== "draw" && node.parents.every((parent) => fused.has(parent))) fused.add(node);
    else {
      below.add(node);
      for (const parent of node.parents) if (fused.has(parent)) hinges.add(parent);
    }
  }
  const inside = variables.filter(({ node }) => fused.has(node));
  const prior = network.joint([valuesOf(evidence), ...inside.map(valuesOf), ...[...hinges].map(statesOf)]);
  if (!prior) return TOO_LARGE;
  const posterior = reweigh(prior, evidence.values);
  if (!posterior) return undefined;

  const { columns, weights } = posterior;
  const root = network.add(
    new Node({ id: network.nextId, kind: "root", probabilities: weights, ...marksOf(causes, network.nextId) }),
  );
  const replaced = new Map<Node, Node>();
  for (const hinge of hinges) {
    const { entries, size } = columns[inside.length + replaced.size];
    const probabilities = totals(entries, weights, size);
    const view = new Node({ id: network.nextId, kind: "quotient", probabilities, parents: [root], maps: [entries] });
    replaced.set(hinge, network.add(view));
  }
  for (const node of below) {
    const parents = node.parents.map((parent) => replaced.get(parent) ?? parent);
    const replacement = rebuilt(network, node, parents);
    if (!replacement) return TOO_LARGE;
    replaced.set(node, replacement);
  }
  let column = 0;
  return variables.map((variable) => {
    if (fused.has(variable.node)) return moved(variable, root, columns[column++].entries);
    const replacement = replaced.get(variable.node);
    return replacement ? moved(variable, replacement, variable.index) : variable;
  });
}

/** The positions of the variables that are linked to a node that was sampled. */
export function linkedTo(particles: Particles, variables: Variables): number[] {
  return components(variables)
    .filter(({ nodes }) => nodes.some((node) => particles.has(node)))
    .flatMap(({ members }) => members);
}

/** Likelihood weighting: all that is linked to the samples becomes a view of them, with their new weights. */
function conditionSamples(network: Network, evidence: Variable<number>, variables: Variables): Variables | undefined {
  const particles = network.sampling();
  const first = { entries: particles.of(evidence), size: evidence.values.length };
  const linked = linkedTo(particles, variables);
  const columns = linked.map((i) => ({ entries: particles.of(variables[i]), size: variables[i].values.length }));
  const posterior = reweigh({ columns: [first, ...columns], weights: particles.node.probabilities }, evidence.values);
  if (!posterior) return undefined;
  network.particles = undefined;
  const root = network.add(
    new Node({ id: network.nextId, kind: "root", probabilities: posterior.weights, sampled: true }),
  );
  const result = [...variables];
  linked.forEach((i, column) => {
    result[i] = moved(variables[i], root, posterior.columns[column].entries);
  });
  return result;
}

/**
 * The variables after the state is weighed by `evidence`, a likelihood. Those that it does not bear on are returned as
 * they are. Undefined if the evidence is impossible. Any variable that is not passed here is stale afterwards.
 */
export function condition(network: Network, evidence: Variable<number>, variables: Variables): Variables | undefined {
  if (evidence.isCertain) return evidence.values[0] > 0 ? variables : undefined;
  const { severed, sampled } = evidence.node;
  if (sampled || (severed > 0 && variables.some(({ node }) => node.severed > 0 && node.severed !== severed))) {
    network.approximate = true;
  }
  const samples = network.particles?.node;
  const mustSample = samples && (evidence.node === samples || variables.some(({ node }) => node === samples));
  const exact = mustSample ? TOO_LARGE : conditionExactly(network, evidence, variables);
  if (exact === TOO_LARGE) return conditionSamples(network, evidence, variables);
  if (exact) network.particles = undefined;
  return exact;
}
