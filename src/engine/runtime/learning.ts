import type { Parameters } from "../../base/continuous.ts";
import { isLearnt } from "../../language/rules/settings.ts";
import { probabilitiesOf, weightsIn } from "../grounding/chances.ts";
import type { GroundWeight } from "../grounding/weights.ts";
import { EPSILON } from "../network/rounding.ts";
import type { Variable } from "../network/variable.ts";
import { weightedPosterior } from "../parameters/posterior.ts";
import { cavityOf, type Site, siteBetween } from "../parameters/sites.ts";
import type { OfWeights, Shape } from "./expectations.ts";
import { type LatentDraw, meanShares } from "./latent-draws.ts";
import type { TurnWorld } from "./world.ts";

/** Weighs the `prior`, which is the state's parameters by default, by a likelihood. See `Expectations.posterior`. */
export function learn(
  world: TurnWorld,
  weights: readonly GroundWeight[],
  likelihood: OfWeights<number>,
  shape: Shape,
  prior: Parameters = world.state.parameters,
): void {
  const { state } = world;
  const { parameters, sampled } = world.engine.expectations.posterior(prior, weights, likelihood, shape, world);
  if (state.samples.size > 0) {
    state.samples = new Map([...state.samples].filter(([name]) => parameters.get(name) === state.parameters.get(name)));
  }
  state.parameters = parameters;
  world.network.approximate ||= sampled;
}

function hasMoved(before: Variable<unknown>, after: Variable<unknown>): boolean {
  if (before === after) return false;
  if (before.values.length !== after.values.length) return true;
  return before.probabilities.some((probability, i) => Math.abs(probability - after.probabilities[i]) > EPSILON);
}

/**
 * Updates the parameters by all that is known of a draw, in place of what it taught them before. The likelihood of a value
 * of the parameters is the sum over the outcomes of: posterior × chance under that value / chance when it was drawn.
 */
function learnFromDraw(world: TurnWorld, draw: LatentDraw): LatentDraw {
  const { outcomes } = draw;
  const shares = meanShares(draw.shares);
  const all = [...new Set(outcomes.flatMap((drawn) => (drawn ? [drawn.chances] : [])))];
  const likelihood: OfWeights<number> = (weigh) => {
    const chances = all.map((each) => probabilitiesOf(each, weigh));
    return outcomes.reduce((sum, drawn, i) => {
      const ratio = drawn ? chances[all.indexOf(drawn.chances)][drawn.effect] / drawn.probabilities[drawn.effect] : 1;
      return sum + shares[i] * ratio;
    }, 0);
  };
  const cavities = new Map(world.state.parameters);
  for (const [name, site] of draw.sites) {
    const distribution = cavities.get(name);
    const cavity = distribution && cavityOf(distribution, site);
    if (cavity) cavities.set(name, cavity);
    else if (distribution) {
      world.network.approximate = true;
      return draw;
    }
  }
  // The weights of alternatives are normalised, which is not linear.
  const linear = all.every((chances) => chances.every(({ weight }) => typeof weight === "number"));
  learn(world, all.flatMap(weightsIn), likelihood, linear ? "linear" : "smooth", cavities);
  const sites = new Map<string, Site>();
  for (const [name, posterior] of world.state.parameters) {
    const cavity = cavities.get(name);
    if (cavity && cavity !== posterior) sites.set(name, siteBetween(cavity, posterior));
  }
  return { ...draw, sites };
}

/** Updates the parameters after conditioning. `draws` and `samples` are what the state had before it. */
export function learnFromEvidence(
  world: TurnWorld,
  draws: readonly LatentDraw[],
  samples: ReadonlyMap<string, Variable<unknown>>,
): void {
  const { state } = world;
  for (const [name, posterior] of state.samples) {
    const distribution = state.parameters.get(name);
    if (!distribution || !isLearnt(world.settings, name)) continue;
    if (!hasMoved(samples.get(name) as Variable<unknown>, posterior)) continue;
    const points = world.engine.expectations.points.of(name, distribution);
    const shares = new Map(posterior.outcomes().map(([value, share]) => [value.id, share]));
    const weights = (samples.get(name) as typeof posterior).values.map(({ id }) => shares.get(id) ?? 0);
    if (weights.length === points.length) {
      state.parameters = new Map(state.parameters).set(name, weightedPosterior(distribution, points, weights));
    }
    state.samples = new Map([...state.samples].filter(([other]) => other !== name));
  }
  if (draws.length === 0) return;
  const taught = state.draws.map((draw, i) =>
    hasMoved(draws[i].shares, draw.shares) ? learnFromDraw(world, draw) : draw,
  );
  state.draws = taught.filter(({ shares }) => !shares.isCertain);
}
