import { enforce, LIMITS } from "./limits.ts";

export interface Spender {
  /** Counts toward the turn's limit on work, and throws once it is past that. A step is about 0.15 microseconds. */
  spend(steps: number): void;
}

/** Counts the work of one turn, its lookahead included. */
export class Meter implements Spender {
  /** The steps of inference alone. Unlike the rest they do not depend on any cache, so a result may depend on them. */
  inference = 0;
  private steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > LIMITS.work.most) enforce("work", this.steps, "This turn");
  }

  infer(steps: number): void {
    this.inference += steps;
    this.spend(steps);
  }
}

/** Counts nothing. It is for repeating work that a turn has already been charged for. */
export const UNMETERED: Spender = { spend() {} };
