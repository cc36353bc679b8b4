import { readValue } from "../../base/read-value.ts";
import { termValue, type Value } from "../../base/value.ts";
import type { Pattern } from "../../language/patterns/pattern.ts";
import { matchName } from "../../language/rules/namespace.ts";

/** The names in a state that match a pattern. Two results with the same `id` have the same names. */
export interface NameMatches {
  readonly id: string;
  /** For each name, the values of the pattern's slots. */
  readonly values: readonly (readonly Value[])[];
}

/** A part such as `04` stays text, since as a number it would print differently and name another variable. */
function partOfName(text: string): Value {
  const value = readValue(text);
  return value.text === text ? value : termValue(text);
}

/** A name with slots, such as `slot({Q})`, which ranges over the names in a state. */
export class NameRange {
  /** The values of the slots for each name that was tried. Null if it does not match. */
  private readonly tried = new Map<string, readonly Value[] | null>();
  private latest: NameMatches = { id: "", values: [] };

  constructor(
    private readonly pattern: Pattern,
    private readonly namespaces: readonly string[],
    private readonly countEntry: () => void,
  ) {}

  /** Returns the same object as last time if the same names match, so callers can compare by identity. */
  among(names: Iterable<string>): NameMatches {
    const prefix = this.pattern.start.literal;
    const values: (readonly Value[])[] = [];
    let id = "";
    for (const name of names) {
      const slots = name.startsWith(prefix) && this.slotsOf(name);
      if (!slots) continue;
      values.push(slots);
      id += `\n${name}`;
    }
    const before = this.latest.values;
    if (values.length !== before.length || values.some((slots, i) => slots !== before[i])) this.latest = { id, values };
    return this.latest;
  }

  private slotsOf(name: string): readonly Value[] | null {
    const known = this.tried.get(name);
    if (known !== undefined) return known;
    const at = matchName(this.pattern, name, this.namespaces);
    const slots = at ? this.pattern.slots.map((_, i) => partOfName(name.slice(at[2 * i], at[2 * i + 1]))) : null;
    this.tried.set(name, slots);
    this.countEntry();
    return slots;
  }
}
