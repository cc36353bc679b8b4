// Reading the library's variables from a module.
import { asTerm } from "../../base/read-value.ts";
import { membersOf, NONE, type Value } from "../../base/value.ts";
import type { ModuleContext } from "../../engine/dialogue/module.ts";

/** The full name of one of the library's private variables. */
export const own = (name: string): string => `probdial:${name}`;

export function likeliest(context: Pick<ModuleContext, "values">, name: string): Value {
  return context.values(name)[0]?.[0] ?? NONE;
}

export function setSurely(context: Pick<ModuleContext, "setGiven">, name: string, value: Value): void {
  context.setGiven(name, [], () => [[value, 1]]);
}

/** The arguments of those members of a set that have this functor. */
export function argumentsOf(set: Value, functor: string): (readonly Value[])[] {
  return membersOf(set).flatMap((member) => {
    const parts = asTerm(member);
    return parts?.functor.text === functor ? [parts.args] : [];
  });
}

/** Each member of a set such as `belief`, `[day(2027-03-05)]`, as its name and value. */
export function entriesOf(set: Value): [string, Value][] {
  return membersOf(set).flatMap((member): [string, Value][] => {
    const parts = asTerm(member);
    return parts ? [[parts.functor.text, parts.args[0]]] : [];
  });
}
