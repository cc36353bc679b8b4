import { areEqual, idsOf, NONE, setValue, type Value } from "../../base/value.ts";
import type { Outcomes } from "../network/variable.ts";

const NO_VALUES: readonly Value[] = [];

/** Sums up the `<set>`s drawn for one variable, from which its new value follows (docs/rules.md). */
export class Tally {
  private cachedKey: string | undefined = undefined;
  private cachedValue: Value | null | undefined = undefined;
  private cachedOutcomes: Outcomes<Value> | undefined = undefined;
  /** Caches `mergedWith`, by the key of the other tally. */
  private merges: Map<string, Tally> | undefined = undefined;

  private constructor(
    readonly priority: number,
    /** The values set at that priority, apart from None. */
    private readonly values: readonly Value[],
    private readonly ruledOut: readonly Value[],
    /** Some `<set>` of that priority has `exclusive="false"`. */
    private readonly hasNonExclusive: boolean,
    /** Some exclusive `<set>`, of any priority, has a value other than None or the empty set. */
    private readonly hasExclusive: boolean,
  ) {}

  static readonly NOTHING = new Tally(Infinity, NO_VALUES, NO_VALUES, false, false);

  static of(value: Value, priority: number, negated: boolean, exclusive: boolean): Tally {
    const values = value === NONE ? NO_VALUES : [value];
    if (negated) return new Tally(priority, NO_VALUES, values, !exclusive, false);
    const real = value !== NONE && (value.kind !== "set" || value.members.length > 0);
    return new Tally(priority, values, NO_VALUES, !exclusive, exclusive && real);
  }

  static merge(tallies: readonly Tally[]): Tally {
    let best = Tally.NOTHING;
    let drawn = 0;
    for (const tally of tallies) {
      if (tally.priority !== Infinity) drawn++;
      if (tally.priority < best.priority) best = tally;
    }
    if (drawn < 2) return best;
    const values: Value[] = [];
    const ruledOut: Value[] = [];
    let hasNonExclusive = false;
    let hasExclusive = false;
    for (const tally of tallies) {
      if (tally.priority === Infinity) continue;
      hasExclusive ||= tally.hasExclusive;
      for (const value of tally.ruledOut) ruledOut.push(value);
      if (tally.priority > best.priority) continue;
      hasNonExclusive ||= tally.hasNonExclusive;
      for (const value of tally.values) values.push(value);
    }
    return new Tally(best.priority, values, ruledOut, hasNonExclusive, hasExclusive);
  }

  /** As `merge`. Cached groundings meet again and again, so the result is kept if the cache has room for it. */
  mergedWith(next: Tally, cache: { admitToCache(): boolean }): Tally {
    if (this === Tally.NOTHING) return next;
    if (next === Tally.NOTHING) return this;
    const known = this.merges?.get(next.key);
    if (known) return known;
    const merged = Tally.merge([this, next]);
    if (cache.admitToCache()) this.merges = (this.merges ?? new Map()).set(next.key, merged);
    return merged;
  }

  get size(): number {
    return this.values.length + this.ruledOut.length;
  }

  get key(): string {
    this.cachedKey ??= `${this.priority}${this.hasNonExclusive ? "g" : ""}${this.hasExclusive ? "e" : ""}${idsOf(this.values)}\t${idsOf(this.ruledOut)}`;
    return this.cachedKey;
  }

  /** The variable's new value. Null if that is left to chance. */
  get value(): Value | null {
    if (this.cachedValue === undefined) this.cachedValue = this.resolve();
    return this.cachedValue;
  }

  /** The distribution of the variable's new value. */
  get outcomes(): Outcomes<Value> {
    const { value } = this;
    this.cachedOutcomes ??= value ? [[value, 1]] : this.remaining().map((each, _, all) => [each, 1 / all.length]);
    return this.cachedOutcomes;
  }

  private resolve(): Value | null {
    const remaining = this.remaining();
    if (remaining.length === 0) return NONE;
    if (this.hasNonExclusive && !this.hasExclusive) return setValue(remaining);
    for (const value of remaining) if (!areEqual(value, remaining[0])) return null;
    return remaining[0];
  }

  private remaining(): readonly Value[] {
    if (this.ruledOut.length === 0) return this.values;
    const ruledOut = new Set<string>();
    for (const value of this.ruledOut) {
      ruledOut.add(value.key);
      if (value.kind === "set") for (const { key } of value.members) ruledOut.add(key);
    }
    const stays = ({ key }: Value) => !ruledOut.has(key);
    return this.values
      .filter(stays)
      .map((value) => (value.kind === "set" ? setValue(value.members.filter(stays)) : value));
  }
}

export function tallyKey(tally: Tally): string {
  return tally.key;
}
