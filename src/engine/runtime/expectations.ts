import { type Continuous, isFixed, type Parameters } from "../../base/continuous.ts";
import { isAffine } from "../../language/rules/formula.ts";
import type { FunctionContext } from "../../language/rules/functions.ts";
import { isLearnt, type Settings } from "../../language/rules/settings.ts";
import { type Chances, probabilitiesOf, weightsIn } from "../grounding/chances.ts";
import { type GroundWeight, isParameter, parametersIn, weightAt } from "../grounding/weights.ts";
import { type Point, Points } from "../parameters/draws.ts";
import { conjugatePosterior, corners, smoothPosterior, weightedPosterior } from "../parameters/posterior.ts";
import { smoothMeans } from "../parameters/quadrature.ts";

const STEPS_PER_WEIGHT = 1 / 4;

export type PointOf = (name: string) => Point | undefined;

/** A quantity that depends on parameters, given the value of each weight. */
export type OfWeights<T> = (weigh: (weight: GroundWeight) => number) => T;

/** Whether the parameter lies in [0, 1]. Weights that are linear in it are taken to need no clamping. */
function isProportion(distribution: Continuous): boolean {
  return (
    distribution.family === "dirichlet" ||
    (distribution.family === "beta" && distribution.min >= 0 && distribution.max <= 1)
  );
}

function affineIn(weight: GroundWeight, varies: (parameter: string) => boolean): boolean {
  if (typeof weight === "number") return true;
  const { formula, operands } = weight;
  return isAffine(formula, (reference) => {
    const operand = operands[formula.references.indexOf(reference)];
    return isParameter(operand) && varies(operand.name);
  });
}

function varyingOf(names: readonly string[], parameters: Parameters): [string, Continuous][] {
  const named = names.map((name) => [name, parameters.get(name)]);
  return named.filter((each): each is [string, Continuous] => each[1] !== undefined && !isFixed(each[1] as Continuous));
}

/** Evaluates weights with the parameter `name` at `point`, and every other at its mean. */
function weigher(
  parameters: Parameters,
  context: FunctionContext,
  name?: string,
  point?: Point,
): (weight: GroundWeight) => number {
  const pointOf: PointOf = (other) => (other === name ? point : parameters.get(other)?.mean);
  return (weight) => weightAt(weight, pointOf, context);
}

/** How a likelihood depends on the weights that it reads. A rough one has steps or kinks. */
export type Shape = "linear" | "smooth" | "rough";

interface CachedMeans {
  /** A function in a weight may read the day. */
  readonly today: string;
  readonly names: readonly string[];
  readonly distributions: readonly (Continuous | undefined)[];
  readonly means: readonly number[];
}

/** Averages weights over the parameters, and updates the parameters by a likelihood. Closed forms come first. */
export class Expectations {
  readonly points: Points;
  private readonly cache = new WeakMap<object, CachedMeans>();

  constructor(samples: number) {
    this.points = new Points(samples);
  }

  mean(weight: GroundWeight, parameters: Parameters, context: FunctionContext): number {
    if (typeof weight === "number") return weight;
    return this.means(
      weight,
      parameters,
      () => [weight],
      (weigh) => [weigh(weight)],
      false,
      context,
    )[0];
  }

  /** The mean of `probabilitiesOf`. */
  probabilities(chances: Chances, parameters: Parameters, context: FunctionContext): readonly number[] {
    const each: OfWeights<number[]> = (weigh) => probabilitiesOf(chances, weigh);
    return this.means(chances, parameters, () => weightsIn(chances), each, true, context);
  }

  /** Whether the outcome of a draw with these chances could update any parameter. */
  canLearn(chances: Chances, parameters: Parameters, settings: Settings): boolean {
    const names = this.cache.get(chances)?.names ?? parametersIn(weightsIn(chances));
    return varyingOf(names, parameters).some(([name]) => isLearnt(settings, name));
  }

  private means(
    key: object,
    parameters: Parameters,
    weightsOf: () => readonly GroundWeight[],
    quantities: OfWeights<number[]>,
    clamped: boolean,
    context: FunctionContext,
  ): readonly number[] {
    const known = this.cache.get(key);
    const { today } = context;
    if (known?.today === today && known.names.every((name, i) => parameters.get(name) === known.distributions[i]))
      return known.means;
    const weights = weightsOf();
    const names = parametersIn(weights);
    const distributions = names.map((name) => parameters.get(name));
    const varying = varyingOf(names, parameters);
    const proportions = varying.every(([, distribution]) => isProportion(distribution));
    const linear = weights.every((weight) => affineIn(weight, () => true)) && (!clamped || proportions);
    const at = (point: Point) => quantities(weigher(parameters, context, varying[0]?.[0], point));
    let means = linear || varying.length === 0 ? quantities(weigher(parameters, context)) : undefined;
    if (varying.length === 1) means ??= smoothMeans(varying[0][1], at);
    if (!means) {
      const samples = this.atEachPoint(names, parameters, quantities, context);
      means = samples[0].map((_, i) => samples.reduce((sum, sample) => sum + sample[i], 0) / samples.length);
    }
    this.cache.set(key, { today, names, distributions, means });
    return means;
  }

  private atEachPoint<T>(
    names: readonly string[],
    parameters: Parameters,
    quantity: OfWeights<T>,
    context: FunctionContext,
  ): T[] {
    const points = new Map<string, readonly Point[]>();
    for (const name of names) {
      const distribution = parameters.get(name);
      if (distribution) points.set(name, this.points.of(name, distribution));
    }
    let sample = 0;
    const pointOf: PointOf = (name) => points.get(name)?.[sample];
    let weighed = 0;
    const weigh = (weight: GroundWeight) => {
      weighed++;
      return weightAt(weight, pointOf, context);
    };
    const results: T[] = [];
    for (; sample < this.points.count; sample++) {
      results.push(quantity(weigh));
      if (sample === 0) context.spend(STEPS_PER_WEIGHT * weighed * this.points.count);
    }
    return results;
  }

  /**
   * The parameters after they are weighed by `likelihood`, which reads the given `weights`. Each parameter is updated on
   * its own: they are taken to stay independent.
   */
  posterior(
    parameters: Parameters,
    weights: readonly GroundWeight[],
    likelihood: OfWeights<number>,
    shape: Shape,
    context: FunctionContext,
  ): { parameters: Parameters; sampled: boolean } {
    const names = parametersIn(weights);
    const varying = varyingOf(names, parameters);
    const updated = new Map(parameters);
    let samples: number[] | undefined;
    for (const [name, prior] of varying) {
      if (!isLearnt(context.settings, name)) continue;
      const at = (point: Point) => likelihood(weigher(parameters, context, name, point));
      const linear = shape === "linear" && weights.every((weight) => affineIn(weight, (other) => other === name));
      let posterior: Continuous | undefined;
      if (linear && prior.family !== "gaussian" && isProportion(prior))
        posterior = conjugatePosterior(prior, corners(prior).map(at));
      else if (shape !== "rough" && varying.length === 1) posterior = smoothPosterior(prior, at);
      if (!posterior) {
        samples ??= this.atEachPoint(names, parameters, likelihood, context);
        posterior = weightedPosterior(prior, this.points.of(name, prior), samples);
      }
      updated.set(name, posterior);
    }
    return { parameters: updated, sampled: samples !== undefined };
  }
}
