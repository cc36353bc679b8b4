// A test often looks at a small part of a variable's value. Reading just that part lets worlds that differ elsewhere
// share one grounding, within a turn and from turn to turn.
import { booleanValue, itemsOf, NONE, setValue, type Value } from "../../base/value.ts";
import type { Slot, Template, Test } from "../../language/rules/rule.ts";
import type { Binding } from "./binding.ts";

/** What a value prints before its first bracket. Equal texts have equal heads, and a term has its functor's. */
function headOf({ folded }: Value): string {
  const open = folded.indexOf("(");
  return open < 0 ? folded : folded.slice(0, open);
}

/** Reduces a value to one on which a certain test gives the same solutions. */
export class Selection {
  /** Equal for selections that keep the same. */
  readonly key: string;

  constructor(
    /** Keeps only whether it is None, the value if it has one of the heads, or those members that do. */
    private readonly keeps: "presence" | "value" | "members",
    private readonly heads: readonly string[],
  ) {
    this.key = `${keeps}(${heads.join("(")}`;
  }

  of(value: Value): Value {
    if (value === NONE) return NONE;
    if (this.keeps === "presence") return booleanValue(true);
    if (this.keeps === "value" || value.kind === "text") return this.admits(value) ? value : NONE;
    const members = itemsOf(value).filter((member) => this.admits(member));
    return members.length > 1 ? setValue(members) : (members[0] ?? NONE);
  }

  private admits({ folded }: Value): boolean {
    for (const head of this.heads) {
      if (folded.startsWith(head) && (folded.length === head.length || folded[head.length] === "(")) return true;
    }
    return false;
  }
}

const PRESENCE = new Selection("presence", []);

/** The constants and locals of which a match must have one's head. Undefined if the pattern does not tell. */
function leadersOf(pattern: Template): readonly (Value | Slot)[] | undefined {
  if (pattern.type === "term") return leadersOf(pattern.functor);
  if (pattern.type === "constant") return [pattern.value];
  if (pattern.type === "slot") return pattern.slot.local ? [pattern.slot] : undefined;
  const options = pattern.type === "either" ? pattern.options.map(leadersOf) : undefined;
  return options?.every((option) => option !== undefined) ? options.flat() : undefined;
}

/** For a test of a term rule: all that it needs of its variable under a binding, or undefined for the whole value. */
export function selectorOf({ relation, value: { template } }: Test): (binding: Binding) => Selection | undefined {
  const isPresence = template.type === "any" || (template.type === "constant" && template.value === NONE);
  if (relation === "=" && isPresence) return () => PRESENCE;
  const leaders = relation === "=" || relation === "contains" ? leadersOf(template) : undefined;
  if (!leaders) return () => undefined;
  const select = (binding: Binding): Selection | undefined => {
    const heads: string[] = [];
    for (const leader of leaders) {
      const value = "kind" in leader ? leader : binding[leader.index]?.value;
      // Other kinds of value can be equal and print differently.
      if (value?.kind !== "text") return undefined;
      heads.push(headOf(value));
    }
    return new Selection(relation === "=" ? "value" : "members", heads);
  };
  const fixed = select([]);
  return fixed ? () => fixed : select;
}
