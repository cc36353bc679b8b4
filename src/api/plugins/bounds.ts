import { atom, NONE, term, type Value } from "../../base/value.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";

/** `before(18:00)` for the time "before 18:00", and None for a time that is no bound. */
export function boundIn(time: Value): Value {
  const [side, at] = time.text.split(" ");
  return at && (side === "before" || side === "after") ? term(side, [atom(at)]) : NONE;
}

export const boundOf: DomainFunction = { pure: true, call: ([time = NONE]) => boundIn(time) };
