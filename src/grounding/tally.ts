import { NONE, setValue, type Value } from "../base/value.ts";
import type { Outcomes } from "../network/variable.ts";

const NO_VALUES: readonly Value[] = [];

function joined(a: readonly Value[], b: readonly Value[]): readonly Value[] {
  return a.length === 0 ? b : b.length === 0 ? a : a.concat(b);
}

/** All that matters about the `<set>`s drawn for one variable (docs/language.md). */
export class Tally {
  private knownKey: string | undefined = undefined;
  private knownOutcomes: Outcomes<Value> | undefined = undefined;

  private constructor(
    readonly priority: number,
    /** The values set at that priority, apart from None. */
    private readonly values: readonly Value[],
    private readonly struck: readonly Value[],
    /** A set of that priority is not exclusive. */
    private readonly gathers: boolean,
    /** An exclusive set of any priority has a real value. */
    private readonly excludes: boolean,
    /** The ids of the values and of those struck, joined as they are merged. */
    private readonly valueIds = "",
    private readonly struckIds = "",
  ) {}

  static readonly NOTHING = new Tally(Infinity, NO_VALUES, NO_VALUES, false, false);

  static of(value: Value, priority: number, negated: boolean, exclusive: boolean): Tally {
    const values = value === NONE ? NO_VALUES : [value];
    const id = value === NONE ? "" : `\n${value.id}`;
    if (negated) return new Tally(priority, NO_VALUES, values, !exclusive, false, "", id);
    const real = value !== NONE && (value.kind !== "set" || value.members.length > 0);
    return new Tally(priority, values, NO_VALUES, !exclusive, exclusive && real, id);
  }

  static merge(a: Tally, b: Tally): Tally {
    if (a === Tally.NOTHING) return b;
    if (b === Tally.NOTHING) return a;
    const best = b.priority < a.priority ? b : a;
    const tied = a.priority === b.priority;
    const values = tied ? joined(a.values, b.values) : best.values;
    const ids = tied ? a.valueIds + b.valueIds : best.valueIds;
    const gathers = tied ? a.gathers || b.gathers : best.gathers;
    return new Tally(
      best.priority,
      values,
      joined(a.struck, b.struck),
      gathers,
      a.excludes || b.excludes,
      ids,
      a.struckIds + b.struckIds,
    );
  }

  get size(): number {
    return this.values.length + this.struck.length;
  }

  get key(): string {
    const flags = `${this.gathers ? "g" : ""}${this.excludes ? "e" : ""}`;
    this.knownKey ??= `${this.priority}${flags}${this.valueIds}\t${this.struckIds}`;
    return this.knownKey;
  }

  /** The distribution of the variable's new value. */
  get outcomes(): Outcomes<Value> {
    this.knownOutcomes ??= this.resolve();
    return this.knownOutcomes;
  }

  private resolve(): Outcomes<Value> {
    const remaining = this.remaining();
    if (remaining.length === 0) return [[NONE, 1]];
    if (this.gathers && !this.excludes) return [[setValue(remaining), 1]];
    if (remaining.every(({ key }) => key === remaining[0].key)) return [[remaining[0], 1]];
    return remaining.map((value) => [value, 1 / remaining.length]);
  }

  private remaining(): readonly Value[] {
    if (this.struck.length === 0) return this.values;
    const struck = new Set<string>();
    for (const value of this.struck) {
      struck.add(value.key);
      if (value.kind === "set") for (const { key } of value.members) struck.add(key);
    }
    const stays = ({ key }: Value) => !struck.has(key);
    return this.values
      .filter(stays)
      .map((value) => (value.kind === "set" ? setValue(value.members.filter(stays)) : value));
  }
}

export function tallyKey(tally: Tally): string {
  return tally.key;
}
