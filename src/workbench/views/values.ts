import { isEnclosed, splitOutsideBrackets } from "../../base/text.ts";
import { type Child, h } from "./dom.ts";

// More would not fit in the lines that a value gets.
const MOST_CHARACTERS = 600;
const MOST_MEMBERS = 40;

/** Undefined if the value is no set. */
function membersIn(value: string | undefined): string[] | undefined {
  return value?.[0] === "[" && isEnclosed(value) ? splitOutsideBrackets(value.slice(1, -1)) : undefined;
}

/** A long term is broken at a bracket or a comma, and not inside a word. */
export function breakable(text: string): Child {
  return text
    .slice(0, MOST_CHARACTERS)
    .split(/(?=\()|(?<=,)/)
    .map((piece, i) => [i > 0 && h("wbr"), piece]);
}

/**
 * How to write the values of one variable. Sets mostly differ in a few members, so those that all have are `shared`.
 * If the sets kept some members of `was`, the new ones stand out.
 */
export function valueTexts(values: readonly string[], was: string | undefined) {
  const sets = values.flatMap((value) => {
    const members = membersIn(value);
    return members ? [new Set(members)] : [];
  });
  const common = new Set(sets.length > 1 ? [...sets[0]].filter((member) => sets.every((set) => set.has(member))) : []);
  const old = new Set(membersIn(was));
  const grew = sets.some((set) => [...set].some((member) => old.has(member)));
  const listed = (members: readonly string[]): Child => [
    members
      .slice(0, MOST_MEMBERS)
      .map((member, i) => [i > 0 && ", ", grew && !old.has(member) ? h("ins", {}, member) : member]),
    members.length > MOST_MEMBERS && ` and ${members.length - MOST_MEMBERS} more`,
  ];

  const textOf = (value: string): Child => {
    const own = membersIn(value)?.filter((member) => !common.has(member));
    if (!own) return breakable(value);
    return common.size === 0 ? ["[", listed(own), "]"] : own.length > 0 ? ["+ ", listed(own)] : "(only those)";
  };
  return { shared: common.size > 0 && listed([...common]), textOf };
}
