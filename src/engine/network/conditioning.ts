import { components, type Variables } from "./components.ts";
import { type Likelihood, type Posterior, product } from "./evidence.ts";
import { conditionExactly, TOO_LARGE } from "./fusion.ts";
import type { Network } from "./network.ts";
import { compose } from "./node.ts";
import type { Particles } from "./particles.ts";
import { weighed } from "./table.ts";
import { viewOn } from "./variable.ts";

/** The positions of the variables that are linked to a node that was sampled. */
export function linkedTo(particles: Particles, variables: Variables): number[] {
  return components(variables)
    .filter(({ nodes }) => nodes.some((node) => particles.has(node)))
    .flatMap(({ members }) => members);
}

/** Likelihood weighting: all that is linked to the samples becomes a view of them, with their new weights. */
function conditionSamples(network: Network, evidence: Likelihood, variables: Variables): Posterior | undefined {
  const particles = network.sampling();
  const likelihoods = compose(particles.of(evidence), evidence.values);
  const linked = linkedTo(particles, variables);
  const columns = linked.map((i) => ({ entries: particles.of(variables[i]), size: variables[i].values.length }));
  const posterior = weighed({ columns, weights: particles.node.probabilities }, likelihoods);
  if (posterior.weights.length === 0) return undefined;
  const [root, probability] = network.normalised(posterior.weights, { sampled: true });
  const result = [...variables];
  linked.forEach((i, column) => {
    result[i] = viewOn(variables[i], root, posterior.columns[column].entries);
  });
  return { variables: result, probability };
}

/** Whether the evidence is in one cluster and a factor or variable in another, which it may then fail to update. */
function crossesClusters(factors: readonly Likelihood[], variables: Variables): boolean {
  const cluster = factors.find(({ node }) => node.cluster > 0)?.node.cluster;
  if (cluster === undefined) return false;
  return [...factors, ...variables].some(({ node }) => node.cluster > 0 && node.cluster !== cluster);
}

function posteriorOf(network: Network, factors: readonly Likelihood[], variables: Variables): Posterior | undefined {
  if (factors.length === 0) return { variables, probability: 1 };
  network.approximate ||= crossesClusters(factors, variables);
  const isSample = ({ node }: Variables[number]) => node === network.particles?.node;
  const mustSample = network.isSampling || (network.particles && (factors.some(isSample) || variables.some(isSample)));
  const exact = mustSample ? TOO_LARGE : conditionExactly(network, factors, variables);
  const posterior = exact === TOO_LARGE ? conditionSamples(network, product(network, factors), variables) : exact;
  if (posterior) network.particles = undefined;
  return posterior;
}

/**
 * The variables after the state is weighed by the product of the factors. Those that it does not bear on are returned as
 * they are. Undefined if the evidence is impossible. Any variable that is not passed here is stale afterwards.
 */
export function condition(
  network: Network,
  factors: readonly Likelihood[],
  variables: Variables,
): Variables | undefined {
  const constant = factors.reduce((all, { isCertain, values }) => (isCertain ? all * values[0] : all), 1);
  const varying = factors.filter(({ isCertain }) => !isCertain);
  const posterior = constant > 0 ? posteriorOf(network, varying, variables) : undefined;
  // Scale the error bound for the worst case, in which the dropped values had the highest likelihood.
  if (network.dropped > 0) {
    const best = factors.reduce((all, { values }) => all * values.reduce((a, b) => Math.max(a, b), 1), 1);
    network.dropped = Math.min(1, (network.dropped * best) / (constant * (posterior?.probability ?? 0)));
  }
  return posterior?.variables;
}
