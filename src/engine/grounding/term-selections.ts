// What the tests of a term rule read of a variable.
import { addTo, EMPTY } from "../../base/lists.ts";
import { memoised } from "../../base/memoised.ts";
import { booleanValue, itemsOf, NONE, setValue, type Value } from "../../base/value.ts";
import type { Slot, Template, Test } from "../../language/rules/rule.ts";
import type { Binding } from "./binding.ts";
import { Selection } from "./selection.ts";
import { closedMatcherOf } from "./term-matching.ts";

/** Reduces a value to whether it matches. It serves `=` and `contains` with a pattern that has no slots or calls. */
export class Verdict extends Selection<Value> {
  private readonly matches: (value: Value) => boolean;
  private readonly ofMembers: boolean;

  constructor({ relation, value }: Test) {
    super(`${relation} ${value.pattern.source}`);
    this.matches = closedMatcherOf(value.template);
    this.ofMembers = relation === "contains";
  }

  of(value: Value): Value {
    return booleanValue(this.ofMembers ? itemsOf(value).some(this.matches) : this.matches(value));
  }
}

/** A value's head is its folded text up to the first `(`. A term has the same head as its functor. */
function headOf({ folded }: Value): string {
  const open = folded.indexOf("(");
  return open < 0 ? folded : folded.slice(0, open);
}

/** Up to this many members, a scan is quicker than an index. */
const FEW_MEMBERS = 16;

const byHead = memoised((set: Value): ReadonlyMap<string, readonly Value[]> => {
  const members = new Map<string, Value[]>();
  for (const member of itemsOf(set)) addTo(members, headOf(member), member);
  return members;
});

/** The value if it has one of the heads, or those of its members that do. */
class HeadFilter extends Selection<Value> {
  constructor(
    private readonly heads: readonly string[],
    private readonly ofMembers: boolean,
  ) {
    super(`${ofMembers ? "members" : "value"} ${heads.join("(")}`);
  }

  of(value: Value): Value {
    if (!this.ofMembers || value.kind === "text") return this.admits(value) ? value : NONE;
    const all = itemsOf(value);
    const members =
      all.length > FEW_MEMBERS && this.heads.length === 1
        ? (byHead(value).get(this.heads[0]) ?? EMPTY)
        : all.filter((member) => this.admits(member));
    return members.length > 1 ? setValue(members) : (members[0] ?? NONE);
  }

  private admits({ folded }: Value): boolean {
    for (const head of this.heads) {
      if (folded.startsWith(head) && (folded.length === head.length || folded[head.length] === "(")) return true;
    }
    return false;
  }
}

/** Any match has the head of one of these constants and locals. Undefined if the pattern allows any head. */
function headSourcesOf(pattern: Template): readonly (Value | Slot)[] | undefined {
  if (pattern.type === "term") return headSourcesOf(pattern.functor);
  if (pattern.type === "constant") return [pattern.value];
  if (pattern.type === "slot") return pattern.slot.local ? [pattern.slot] : undefined;
  const options = pattern.type === "either" ? pattern.options.map(headSourcesOf) : undefined;
  return options?.every((option) => option !== undefined) ? options.flat() : undefined;
}

/** For each binding, a selection that drops what the test cannot match, or undefined to read the whole value. */
export function selectorOf({ relation, value }: Test): (binding: Binding) => Selection<Value> | undefined {
  const sources = relation === "=" || relation === "contains" ? headSourcesOf(value.template) : undefined;
  if (!sources) return () => undefined;
  const select = (binding: Binding): Selection<Value> | undefined => {
    const heads: string[] = [];
    for (const source of sources) {
      const known = "kind" in source ? source : binding[source.index]?.value;
      // Other kinds of value can be equal and print differently.
      if (known?.kind !== "text") return undefined;
      heads.push(headOf(known));
    }
    return new HeadFilter(heads, relation === "contains");
  };
  const fixed = select([]);
  return fixed ? () => fixed : select;
}
