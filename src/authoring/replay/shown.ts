import { matchesWildcard } from "../../base/wildcard.ts";
import type { Dialogue } from "../../engine/dialogue/dialogue.ts";

/** The variables that a dump shows: all that the domain does not hide, or those that `show` names or matches. */
export class Shown {
  private readonly patterns: readonly string[];
  private readonly exact: readonly string[];

  constructor(private readonly show?: readonly string[]) {
    this.patterns = show?.filter((name) => name.includes("*")) ?? [];
    this.exact = [...new Set(show?.filter((name) => !name.includes("*")))];
  }

  get isEverything(): boolean {
    return !this.show;
  }

  /** Whether `show` has this very name. */
  asksFor(name: string): boolean {
    return this.exact.includes(name);
  }

  includes(name: string): boolean {
    return !this.show || this.asksFor(name) || this.patterns.some((pattern) => matchesWildcard(pattern, name));
  }

  /** Some may not be in the state. */
  names(dialogue: Dialogue): readonly string[] {
    if (!this.show) return dialogue.names();
    if (this.patterns.length === 0) return this.exact;
    return [...this.exact, ...dialogue.names().filter((name) => !this.asksFor(name) && this.includes(name))];
  }
}
