import { areEqual, NONE, type Value } from "../../base/value.ts";
import type { Slot, Template } from "../../language/rules/rule.ts";
import { type Binding, Bound } from "./binding.ts";
import { fill } from "./filling.ts";
import type { Inputs } from "./inputs.ts";

/** Equality for term rules: text also equals a value of another kind that prints alike, except None. */
export function isSame(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a.kind === "text" && b.kind === "text") return a.key === b.key;
  if (a.kind === b.kind) return areEqual(a, b);
  return a !== NONE && b !== NONE && (a.kind === "text" || b.kind === "text") && a.folded === b.folded;
}

/** The binding that a search is working on. The trail lists what it has bound, so that it can backtrack. */
export class Frame {
  readonly binding: (Bound | undefined)[];
  private readonly trail: number[] = [];

  constructor(
    start: Binding,
    readonly inputs: Inputs,
  ) {
    this.binding = start.slice();
  }

  get mark(): number {
    return this.trail.length;
  }

  undo(mark: number): void {
    while (this.trail.length > mark) this.binding[this.trail.pop() as number] = undefined;
  }

  /** Binds the local, or compares if it is bound. A local is never None. */
  unify({ index }: Slot, value: Value): boolean {
    const bound = this.binding[index];
    if (bound) return isSame(bound.value, value);
    if (value === NONE) return false;
    this.binding[index] = new Bound(value, undefined, undefined);
    this.trail.push(index);
    return true;
  }

  fill(template: Template): Value | undefined {
    return fill(template, this.binding, this.inputs);
  }

  /** Whether the pattern stands for more than one value under the present binding. */
  isOpen(pattern: Template): boolean {
    switch (pattern.type) {
      case "any":
      case "either":
        return true;
      case "slot":
      case "rest":
        return !pattern.slot || (pattern.slot.local && !this.binding[pattern.slot.index]);
      case "term":
        return this.isOpen(pattern.functor) || pattern.args.some((arg) => this.isOpen(arg));
      default:
        return false;
    }
  }
}
