import type { Value } from "../../base/value.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Binding } from "./binding.ts";

const SIZE = 8;

/** The last few matches of text patterns with free slots. All instances of a rule match the same utterance, and each
 * instance does so again for each uncertain input that it reads. */
export class RecentMatches {
  private readonly targets: SlotPattern[] = [];
  private readonly subjects: Value[] = [];
  private readonly results: (readonly Binding[])[] = [];
  private next = 0;

  find(target: SlotPattern, subject: Value): readonly Binding[] | undefined {
    for (let i = 0; i < this.targets.length; i++) {
      if (this.subjects[i] === subject && this.targets[i] === target) return this.results[i];
    }
    return undefined;
  }

  keep(target: SlotPattern, subject: Value, result: readonly Binding[]): void {
    this.targets[this.next] = target;
    this.subjects[this.next] = subject;
    this.results[this.next] = result;
    this.next = (this.next + 1) % SIZE;
  }
}
