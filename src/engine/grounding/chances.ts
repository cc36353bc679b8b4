import type { GroundWeight } from "./weights.ts";

/** Probabilities that leave less than this over were meant to sum to 1. */
const ROUNDING = 1e-12;

/**
 * The weights of one draw. It has one entry, unless the rule's bindings are alternatives: then each binding has an
 * entry, with its own weight and those of its effects.
 */
export type Chances = readonly { readonly weight: GroundWeight; readonly effects: readonly GroundWeight[] }[];

export function weightsIn(chances: Chances): GroundWeight[] {
  return chances.flatMap(({ weight, effects }) => [weight, ...effects]);
}

/** The probability of each effect, followed by that of drawing nothing. A negative weight counts as 0. */
export function probabilitiesOf(chances: Chances, weigh: (weight: GroundWeight) => number): number[] {
  const probabilities: number[] = [];
  let [total, drawn] = [0, 0];
  for (const { weight, effects } of chances) {
    const start = probabilities.length;
    let mass = 0;
    for (const effect of effects) {
      const probability = weigh(effect);
      probabilities.push(Math.max(probability, 0));
      mass += probabilities[probabilities.length - 1];
    }
    const share = Math.max(0, weigh(weight));
    for (let i = start; i < probabilities.length; i++) probabilities[i] *= share / Math.max(1, mass);
    total += share;
    drawn += share * Math.min(1, mass);
  }
  if (total > 0) for (let i = 0; i < probabilities.length; i++) probabilities[i] /= total;
  const rest = total > 0 ? 1 - drawn / total : 1;
  probabilities.push(rest < ROUNDING ? 0 : rest);
  return probabilities;
}
