import type { Spender } from "../../base/meter.ts";
import type { Value } from "../../base/value.ts";
import type { Variable } from "../network/variable.ts";

/** What a selection gives. Two with the same `id` are the same to the test. */
export interface Selected {
  readonly id: string;
}

const MOST_KEPT = 32;

/**
 * Reduces a value to what one test needs of it. Worlds that differ elsewhere then share one grounding, within a turn and
 * from turn to turn.
 */
export abstract class Selection<Part extends Selected = Selected> {
  /** A cache for `at`: the value last seen at each position, and its part. */
  private readonly values: Value[] = [];
  private readonly parts: Part[] = [];

  /** `key` is equal for selections that do the same. */
  constructor(readonly key: string) {}

  abstract of(value: Value, work: Spender): Part;

  /** The part of the value at `position`. It is cached, since every instance of a rule asks for the same values. */
  at(variable: Variable<Value>, position: number, work: Spender): Part {
    const value = variable.values[position];
    if (position >= MOST_KEPT) return this.of(value, work);
    if (this.values[position] !== value) {
      this.parts[position] = this.of(value, work);
      this.values[position] = value;
    }
    return this.parts[position];
  }

  /** Undefined unless all the variable's values have the same part. */
  commonTo(variable: Variable<Value>, work: Spender): Part | undefined {
    const first = this.at(variable, 0, work);
    for (let i = 1; i < variable.values.length; i++) if (this.at(variable, i, work).id !== first.id) return undefined;
    return first;
  }
}
