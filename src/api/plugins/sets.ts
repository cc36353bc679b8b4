// Functions on sets, which keep the order in which their members were added.

import { splitOutsideBrackets } from "../../base/text.ts";
import { itemsOf, NONE, numberValue } from "../../base/value.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";

/** The first member of the first argument that has one. */
export const firstOf: DomainFunction = {
  pure: true,
  call(args) {
    for (const arg of args) {
      const items = itemsOf(arg);
      if (items.length > 0) return items[0];
    }
    return NONE;
  },
};

export const lastOf: DomainFunction = {
  pure: true,
  call: ([set = NONE]) => itemsOf(set).at(-1) ?? NONE,
};

/** Counted from 1. */
export const memberAt: DomainFunction = {
  pure: true,
  call: ([set = NONE, place]) => (place?.kind === "number" ? itemsOf(set)[place.number - 1] : undefined) ?? NONE,
};

/** The members of a set, or the words of a text, where a term is one word. */
export const sizeOf: DomainFunction = {
  pure: true,
  call: ([value = NONE]) =>
    numberValue(value.kind === "text" ? splitOutsideBrackets(value.text, " ").length : itemsOf(value).length),
};

/** The only member of a set by itself, and None for none. A larger set stays as it is. */
export const oneOrAll: DomainFunction = {
  pure: true,
  call([set = NONE]) {
    const items = itemsOf(set);
    return items.length > 1 ? set : (items[0] ?? NONE);
  },
};
