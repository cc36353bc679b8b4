import { fail } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Name, Slot, Template } from "./rule.ts";
import { slotsInName, slotsInTemplate, subtemplates } from "./usage.ts";

/** Follows which locals of a term rule may be bound, as its conditions are read from left to right. */
export class Locals {
  private readonly bound = new Set<Slot>();
  /** The same in the order of their binding, so that the latest can be taken back. */
  private readonly trail: Slot[] = [];

  has(slot: Slot): boolean {
    return !slot.local || this.bound.has(slot);
  }

  bind(slots: readonly Slot[]): void {
    for (const slot of slots) {
      if (this.has(slot)) continue;
      this.bound.add(slot);
      this.trail.push(slot);
    }
  }

  /** Reads something whose bindings stay inside it. They are added to `released`. */
  enclosed<T>(read: () => T, released?: Slot[]): T {
    const mark = this.trail.length;
    try {
      return read();
    } finally {
      for (const slot of this.trail.splice(mark)) {
        this.bound.delete(slot);
        released?.push(slot);
      }
    }
  }

  /** Reads alternatives. No branch sees what another binds, but later conditions see the bindings of all. */
  branches<T>(readAll: (branch: <U>(read: () => U) => U) => T): T {
    const after: Slot[] = [];
    const result = readAll((read) => this.enclosed(read, after));
    this.bind(after);
    return result;
  }

  need(slots: readonly Slot[], hint?: string): void {
    for (const slot of slots) {
      if (slot.computed) this.needName(slot.computed);
      if (this.has(slot)) continue;
      const meant = didYouMean(
        slot.name,
        this.trail.map(({ name }) => name),
      );
      const advice = meant ?? hint ?? "A name with a capital is local to the rule. Bind it in an earlier test.";
      fail("unbound-local", `Nothing binds ${slot.name} before it is used here.`, undefined, advice);
    }
  }

  needName(name: Name): void {
    this.need(slotsInName(name), `To range over variables, write each="${name.source}" on the rule, or use <collect>.`);
  }

  needValue(template: Template): void {
    this.need(slotsInTemplate(template));
  }

  /** A pattern binds the locals in its structure, and needs those in what it computes. */
  match(pattern: Template): void {
    if (pattern.type === "term" || pattern.type === "either") {
      const parts = subtemplates(pattern);
      if (parts.filter(({ type }) => type === "rest").length > 1) {
        fail("bad-term", 'A pattern can have only one "..." in a list of arguments.');
      }
      for (const part of parts) this.match(part);
    } else {
      const slots = slotsInTemplate(pattern);
      if (pattern.type === "slot" || pattern.type === "rest") this.bind(slots);
      this.need(slots);
    }
  }
}
