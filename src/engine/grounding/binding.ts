import type { Value } from "../../base/value.ts";
import type { Condition } from "../../language/rules/rule.ts";

/** The value of one slot. */
export class Bound {
  constructor(
    readonly value: Value,
    /** The folded text that the slot captured. Later patterns match this, so `04` still matches `04` and not `4`. */
    readonly spelling: string | undefined,
    /** The `<let>` or `<collect>` that bound it. */
    readonly by: Condition | undefined,
  ) {}
}

/** What each slot of a rule is bound to, by the slot's index. */
export type Binding = readonly (Bound | undefined)[];

export const NO_BINDINGS: readonly Binding[] = [];

export function bind(binding: Binding, index: number, value: Value, by?: Condition): Binding {
  const extended = binding.slice();
  extended[index] = new Bound(value, undefined, by);
  return extended;
}

/** Drops repeats cheaply: tests that bind nothing all return the same object, so only the first item is compared. */
export function addUnlessFirst(list: Binding[], binding: Binding): void {
  if (list.length === 0 || list[0] !== binding) list.push(binding);
}

function sizeOf(binding: Binding): number {
  let size = 0;
  for (const bound of binding) if (bound) size++;
  return size;
}

function isPartOf(part: Binding, whole: Binding): boolean {
  return part.every((bound, i) => !bound || bound.value.key === whole[i]?.value.key);
}

/** Leaves out each item whose binding is part of a larger one. */
export function maximal<T extends { readonly binding: Binding }>(items: readonly T[]): readonly T[] {
  if (items.length < 2) return items;
  const sizes = items.map(({ binding }) => sizeOf(binding));
  const most = sizes.reduce((a, b) => Math.max(a, b));
  return items.filter(({ binding }, i) => {
    return sizes[i] === most || !items.some((other, j) => sizes[j] > sizes[i] && isPartOf(binding, other.binding));
  });
}
