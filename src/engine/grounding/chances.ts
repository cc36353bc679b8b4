import { RARE } from "../network/pruning.ts";
import type { GroundWeight } from "./weights.ts";

/** The weights of one draw: of each binding that is an alternative, and of its effects. Most draws have one binding. */
export type Chances = readonly { readonly weight: GroundWeight; readonly effects: readonly GroundWeight[] }[];

export function weightsIn(chances: Chances): GroundWeight[] {
  return chances.flatMap(({ weight, effects }) => [weight, ...effects]);
}

/** The probability of each effect, and last of drawing nothing. Weights under `least` count as 0. */
export function probabilitiesOf(chances: Chances, weigh: (weight: GroundWeight) => number, least = RARE): number[] {
  const probabilities: number[] = [];
  let [total, drawn] = [0, 0];
  for (const { weight, effects } of chances) {
    const start = probabilities.length;
    let mass = 0;
    for (const effect of effects) {
      const probability = weigh(effect);
      probabilities.push(probability < least ? 0 : probability);
      mass += probabilities[probabilities.length - 1];
    }
    const share = Math.max(0, weigh(weight));
    for (let i = start; i < probabilities.length; i++) probabilities[i] *= share / Math.max(1, mass);
    total += share;
    drawn += share * Math.min(1, mass);
  }
  if (total > 0) for (let i = 0; i < probabilities.length; i++) probabilities[i] /= total;
  const rest = total > 0 ? 1 - drawn / total : 1;
  probabilities.push(rest < 1e-9 ? 0 : rest);
  return probabilities;
}
