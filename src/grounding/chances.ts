import { RARE } from "../network/pruning.ts";
import type { GroundWeight } from "./weights.ts";

/** The weights of one draw: of each binding that is an alternative, and of its effects. Most draws have one binding. */
export type Chances = readonly { readonly weight: GroundWeight; readonly effects: readonly GroundWeight[] }[];

export function weightsIn(chances: Chances): GroundWeight[] {
  return chances.flatMap(({ weight, effects }) => [weight, ...effects]);
}

/** The probability of each effect, and last of drawing nothing. Weights under `least` count as 0. */
export function probabilitiesOf(chances: Chances, weigh: (weight: GroundWeight) => number, least = RARE): number[] {
  const shares = chances.map(({ weight }) => Math.max(0, weigh(weight)));
  const total = shares.reduce((sum, share) => sum + share, 0);
  const probabilities: number[] = [];
  let rest = 1;
  chances.forEach(({ effects }, i) => {
    const weights = effects.map(weigh).map((weight) => (weight < least ? 0 : weight));
    const mass = weights.reduce((sum, weight) => sum + weight, 0);
    const scale = total > 0 ? shares[i] / total / Math.max(1, mass) : 0;
    for (const weight of weights) probabilities.push(weight * scale);
    rest -= mass * scale;
  });
  probabilities.push(rest < 1e-9 ? 0 : rest);
  return probabilities;
}
