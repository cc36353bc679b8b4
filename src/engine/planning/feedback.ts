import type { GroundWeight } from "../grounding/weights.ts";
import { learn } from "../runtime/learning.ts";
import type { TurnWorld } from "../runtime/world.ts";
import type { WeightedEffect } from "./decision.ts";

/** A choice's expected utility as a function of the parameters: weights, each with its factor. */
export type Utility = readonly (readonly [weight: GroundWeight, factor: number])[];

/** Another choice must beat the wizard's by this much to count against a value of the parameters. */
const WIZARD_MARGIN = 0.1;

/** The effects without parameters are added up, since the rest is computed for thousands of values. */
export function utilityOf(effects: readonly WeightedEffect[], future: number): Utility {
  let fixed = future;
  const parametric = new Map<string, [GroundWeight, number]>();
  for (const { effect, probability } of effects) {
    const { utility } = effect;
    if (typeof utility === "number") fixed += utility * probability;
    else parametric.set(utility.key, [utility, probability + (parametric.get(utility.key)?.[1] ?? 0)]);
  }
  return [[fixed, 1], ...parametric.values()];
}

export function hasParameters(utility: Utility): boolean {
  return utility.length > 1;
}

function total(utility: Utility, weigh: (weight: GroundWeight) => number): number {
  let sum = 0;
  // This runs for each sample, and destructuring is slow.
  for (const term of utility) sum += term[1] * weigh(term[0]);
  return sum;
}

const weightsOf = (utility: Utility): GroundWeight[] => utility.map(([weight]) => weight);

/** Values of the parameters are weighed by 0.5^(r+1), where r is the number of choices that they rank above the wizard's. */
export function learnFromWizard(world: TurnWorld, chosen: Utility, all: readonly Utility[]): void {
  if (!all.some(hasParameters)) return;
  const likelihood = (weigh: (weight: GroundWeight) => number) => {
    const bar = total(chosen, weigh) + WIZARD_MARGIN;
    let product = 0.5;
    for (const other of all) if (total(other, weigh) > bar) product /= 2;
    return product;
  };
  learn(world, all.flatMap(weightsOf), likelihood, "rough");
}

/** Values of the parameters are weighed by 1 / (|U - R| + 1). */
export function learnFromReward(world: TurnWorld, chosen: Utility, reward: number): void {
  learn(world, weightsOf(chosen), (weigh) => 1 / (Math.abs(total(chosen, weigh) - reward) + 1), "rough");
}
