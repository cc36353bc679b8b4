import { isLearnt } from "../../language/rules/settings.ts";
import { probabilitiesOf, weightsIn } from "../grounding/chances.ts";
import type { GroundWeight } from "../grounding/weights.ts";
import type { Variable } from "../network/variable.ts";
import { weightedPosterior } from "../parameters/posterior.ts";
import type { OfWeights, Shape } from "./expectations.ts";
import type { Drawn, Lesson } from "./state.ts";
import type { TurnWorld } from "./world.ts";

/** Weighs the parameters by a likelihood. See `Expectations.posterior`. */
export function learn(
  world: TurnWorld,
  weights: readonly GroundWeight[],
  likelihood: OfWeights<number>,
  shape: Shape,
): void {
  const { state } = world;
  const { parameters, sampled } = world.engine.expectations.posterior(
    state.parameters,
    weights,
    likelihood,
    shape,
    world,
  );
  if (state.samples.size > 0) {
    state.samples = new Map([...state.samples].filter(([name]) => parameters.get(name) === state.parameters.get(name)));
  }
  state.parameters = parameters;
  world.network.approximate ||= sampled;
}

function hasMoved(before: Variable<unknown>, after: Variable<unknown>): boolean {
  if (before === after) return false;
  if (before.values.length !== after.values.length) return true;
  return before.probabilities.some((probability, i) => Math.abs(probability - after.probabilities[i]) > 1e-9);
}

/**
 * Evidence is linear in the chances of any one draw. So its likelihood, for a value of the parameters, is the posterior
 * of each effect, scaled by how much likelier that value makes the effect than the mean did.
 */
function learnFromDraw(world: TurnWorld, posterior: Lesson["drawn"]): void {
  const outcomes = posterior.outcomes();
  const drawn = outcomes.filter((outcome): outcome is [Drawn, number] => outcome[0] !== undefined);
  const unaffected = outcomes.find(([outcome]) => outcome === undefined)?.[1] ?? 0;
  const draws = [...new Set(drawn.map(([{ chances }]) => chances))];
  const likelihood: OfWeights<number> = (weigh) => {
    const chances = draws.map((each) => probabilitiesOf(each, weigh));
    return drawn.reduce((sum, [{ chances: own, probabilities, effect }, share]) => {
      return sum + (share * chances[draws.indexOf(own)][effect]) / probabilities[effect];
    }, unaffected);
  };
  // Alternatives share out their weights, which is not linear.
  const linear = draws.every((chances) => chances.every(({ weight }) => typeof weight === "number"));
  learn(world, draws.flatMap(weightsIn), likelihood, linear ? "linear" : "smooth");
}

/** Passes on to the parameters what a conditioning has shown. They are independent of the state from then on. */
export function learnFromEvidence(
  world: TurnWorld,
  lessons: readonly Lesson[],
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
  if (lessons.length === 0) return;
  const taught = state.lessons.filter(({ drawn }, i) => hasMoved(lessons[i].drawn, drawn));
  if (taught.length > 0) state.lessons = state.lessons.filter((lesson) => !taught.includes(lesson));
  for (const { drawn } of taught) learnFromDraw(world, drawn);
}
