import type { Outcome } from "../../engine/dialogue/module.ts";

/** The variables by which a domain tells the commands how it read the user's turn. */
export const READING = { act: "a_u", nsuClass: "nsu_u", sentence: "sentence" } as const;

export type Marginal = readonly Outcome[];

/** A smaller probability prints as 0.00. */
export const VISIBLE = 0.005;

export function noneMass(marginal: Marginal): number {
  return Math.max(0, 1 - marginal.reduce((sum, { probability }) => sum + probability, 0));
}

/** People are not shown what would print as 0.00, unless many such values add up. The likeliest of those then stay. */
export function withoutDust(marginal: Marginal): Marginal {
  let [end, dust] = [marginal.length, 0];
  while (end > 0 && dust + marginal[end - 1].probability < VISIBLE) dust += marginal[--end].probability;
  return end === marginal.length ? marginal : marginal.slice(0, end);
}

/** Likeliest first, with None if it is visible. */
export function withNone(marginal: Marginal): Outcome[] {
  const none = noneMass(marginal);
  const all = none < VISIBLE ? [...marginal] : [...marginal, { value: "None", probability: none }];
  return all.sort((a, b) => b.probability - a.probability);
}
