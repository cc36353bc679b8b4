import { fixedAt, type Parameters } from "../../base/continuous.ts";

/** The parameters after a turn of learning. */
export interface Progress {
  /** Counted over all dialogues, from 1. */
  readonly turn: number;
  readonly parameters: Parameters;
  /** What the turn earned, in a simulation. */
  readonly reward?: number;
}

/** Each parameter at its mean, where no evidence can move it. */
export function frozen(parameters: Parameters): Parameters {
  return new Map([...parameters].map(([name, { mean }]) => [name, fixedAt(mean)]));
}
