// Functions on terms. They go by structure, so an atom is never looked into.
import { enforce } from "../../base/limits.ts";
import { asTerm, verbatimPiece } from "../../base/read-value.ts";
import { NONE, setValue, term, type Value } from "../../base/value.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";

export function argumentsOf(value: Value): readonly Value[] {
  return asTerm(value)?.args ?? [];
}

function replaced(value: Value, old: Value, replacement: Value, depth: number): Value {
  enforce("nesting", depth, "A term");
  const inside = (part: Value) => replaced(part, old, replacement, depth + 1);
  if (value.kind === "set") return setValue(value.members.map(inside));
  if (value.folded === old.folded) return replacement;
  const parts = value.folded.includes(old.folded) ? asTerm(value) : undefined;
  return parts ? term(parts.functor, parts.args.map(inside)) : value;
}

export const substitute: DomainFunction = {
  pure: true,
  call([value = NONE, old = NONE, replacement = NONE]) {
    if (value === NONE || old === NONE) return value;
    if (replacement === NONE) return value.kind === "set" ? setValue([]) : NONE;
    return replaced(value, old, replacement, 0);
  },
};

export const functorOf: DomainFunction = { pure: true, call: ([value = NONE]) => asTerm(value)?.functor ?? NONE };

export const allArguments: DomainFunction = { pure: true, call: ([value = NONE]) => setValue(argumentsOf(value)) };

export const argument: DomainFunction = {
  pure: true,
  call: ([value = NONE, position]) => (position?.kind === "number" && argumentsOf(value)[position.number - 1]) || NONE,
};

export const fresh: DomainFunction = {
  call: ([prefix = NONE, key = NONE], context) =>
    prefix === NONE ? NONE : verbatimPiece(`${prefix.text}${context.fresh(prefix.text, key.key)}`),
};
