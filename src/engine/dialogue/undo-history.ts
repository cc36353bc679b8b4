import { fail } from "../../base/diagnostic.ts";
import type { Moment } from "./moment.ts";
import type { TurnResult } from "./result.ts";

type Entry = readonly [Moment, TurnResult];

/** What a dialogue can go back to. */
export class UndoHistory {
  /** A string marks a turn that cannot be undone, and names the module that acted in it. */
  private entries: (Entry | string)[] = [];

  constructor(private readonly depth: number) {}

  add(moment: Moment, result: TurnResult): void {
    this.entries.push([moment, result]);
    if (this.entries.length > this.depth) this.entries.shift();
  }

  /** A module has acted on the latest turn, so there is no way back over it. */
  markIrreversible(module: string): void {
    if (this.entries.length > 0) this.entries = [module];
  }

  back(): Entry | undefined {
    const entry = this.entries.at(-1);
    if (typeof entry === "string") {
      return fail("cannot-undo", `This turn cannot be undone: the module "${entry}" has acted on it.`);
    }
    this.entries.pop();
    return entry;
  }
}
