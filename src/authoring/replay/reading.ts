import type { Outcome } from "../../engine/dialogue/module.ts";

/** The variables by which a domain tells the commands how it read the user's turn. */
export const READING = { act: "a_u", nsuClass: "nsu_u", sentence: "sentence" } as const;

export type Marginal = readonly Outcome[];

/** A smaller probability prints as 0.00. */
export const VISIBLE = 0.005;

export function noneMass(marginal: Marginal): number {
  return Math.max(0, 1 - marginal.reduce((sum, { probability }) => sum + probability, 0));
}

/** Drops the least likely values, for as long as their total would print as 0.00. */
export function withoutDust(marginal: Marginal): Marginal {
  let [end, dropped] = [marginal.length, 0];
  while (end > 0 && dropped + marginal[end - 1].probability < VISIBLE) dropped += marginal[--end].probability;
  return end === marginal.length ? marginal : marginal.slice(0, end);
}

/** Likeliest first, with None if it is visible. */
export function withNone(marginal: Marginal): Outcome[] {
  const none = noneMass(marginal);
  const all = none < VISIBLE ? [...marginal] : [...marginal, { value: "None", probability: none }];
  return all.sort((a, b) => b.probability - a.probability);
}
