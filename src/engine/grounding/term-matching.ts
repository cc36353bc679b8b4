import { enforce } from "../../base/limits.ts";
import { areEqual, asTerm, NONE, type Value } from "../../base/value.ts";
import type { Slot, Template } from "../../language/rules/rule.ts";
import { slotsInTemplate } from "../../language/rules/usage.ts";
import { type Binding, Bound } from "./binding.ts";
import { argumentList, fill, spliced } from "./filling.ts";
import type { Inputs } from "./inputs.ts";

/** Equal, or text and another kind of value that print alike. The word "None" is not None. */
export function isSame(a: Value, b: Value): boolean {
  if (a === b) return true;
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

  /** May leave locals bound when it fails. A choice takes its first option that fits: see `withoutChoices`. */
  matches(pattern: Template, value: Value): boolean {
    switch (pattern.type) {
      case "constant":
        return isSame(pattern.value, value);
      case "any":
        return value !== NONE;
      case "either":
        return pattern.options.some((option) => this.matches(option, value));
      case "term": {
        if (pattern.constant && value.kind === "text" && pattern.constant.key === value.key) return true;
        const found = asTerm(value);
        return !!found && this.matches(pattern.functor, found.functor) && this.matchesAll(pattern.args, found.args);
      }
      default: {
        if (pattern.type === "slot" && pattern.slot.local) return this.unify(pattern.slot, value);
        const given = value === NONE ? undefined : this.fill(pattern);
        return given !== undefined && isSame(given, value);
      }
    }
  }

  private matchesAll(patterns: readonly Template[], args: readonly Value[]): boolean {
    let at = 0;
    for (const pattern of patterns) {
      if (pattern.type === "rest") {
        const end = at + args.length - patterns.length + 1;
        if (end < at || (pattern.slot && !this.matchesRest(pattern, pattern.slot, args.slice(at, end)))) return false;
        at = end;
      } else if (at === args.length || !(pattern.type === "any" || this.matches(pattern, args[at]))) return false;
      else at++;
    }
    return at === args.length;
  }

  private matchesRest(pattern: Template, slot: Slot, args: readonly Value[]): boolean {
    if (slot.local && !this.binding[slot.index]) return this.unify(slot, argumentList(args));
    const given = this.fill(pattern);
    const expected = given && spliced(given);
    return expected?.length === args.length && expected.every((each, i) => isSame(each, args[i]));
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

  /** The pattern with constants for all that it reads, so that it can be matched later. Undefined if one is missing. */
  closed(pattern: Template): Template | undefined {
    if (pattern.type === "any" || (pattern.type === "rest" && !pattern.slot)) return pattern;
    if (pattern.type === "either") {
      return { type: "either", options: pattern.options.flatMap((option) => this.closed(option) ?? []) };
    }
    if (pattern.type !== "term") {
      const value = this.fill(pattern);
      return value && { type: "constant", value };
    }
    const [functor, ...args] = [pattern.functor, ...pattern.args].flatMap((part): (Template | undefined)[] => {
      const list = part.type === "rest" && part.slot && this.fill(part);
      return list ? spliced(list).map((value) => ({ type: "constant", value })) : [this.closed(part)];
    });
    return functor && args.every((arg) => arg !== undefined) ? { ...pattern, functor, args } : undefined;
  }
}

/** Patterns that together match what this one does, and have no choice that binds. Each can give its own solution. */
export function withoutChoices(pattern: Template): Template[] {
  if (!slotsInTemplate(pattern).some(({ local }) => local)) return [pattern];
  if (pattern.type === "either") return pattern.options.flatMap(withoutChoices);
  if (pattern.type !== "term") return [pattern];
  let lists: Template[][] = [[]];
  for (const part of [pattern.functor, ...pattern.args]) {
    const options = withoutChoices(part);
    enforce("pattern size", lists.length * options.length, "This pattern, with its choices written out,");
    lists = lists.flatMap((list) => options.map((option) => [...list, option]));
  }
  return lists.map(([functor, ...args]) => ({ ...pattern, functor, args }));
}
