import type { Outcome } from "../dialogue/module.ts";

/** The variables by which a domain tells the commands how it read the user's turn. */
export const READING = { act: "a_u", nsuClass: "nsu_u", sentence: "sentence" } as const;

export type Marginal = readonly Outcome[];

export function noneMass(marginal: Marginal): number {
  return Math.max(0, 1 - marginal.reduce((sum, { probability }) => sum + probability, 0));
}
