// Functions on propositions, on questions with variables, and on records.
import { enforce } from "../../base/limits.ts";
import { asTerm } from "../../base/read-value.ts";
import { atom, membersOf, NONE, setValue, term, type Value } from "../../base/value.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";
import { argumentsOf } from "./terms.ts";

const NEG = atom("Neg");

/** `p` for `Neg(p)`. */
function underNeg(value: Value): Value | undefined {
  const parts = asTerm(value);
  return parts?.functor.key === NEG.key && parts.args.length === 1 ? parts.args[0] : undefined;
}

/** Undefined unless the proposition is negative. */
function positiveOf(proposition: Value): Value | undefined {
  const parts = asTerm(proposition);
  const predicate = parts && underNeg(parts.functor);
  return predicate ? term(predicate, parts.args) : underNeg(proposition);
}

/** `Neg(p)(args)` for `p(args)`. A negative proposition stays as it is. */
export const negate: DomainFunction = {
  pure: true,
  call([proposition = NONE]) {
    if (proposition === NONE || positiveOf(proposition)) return proposition;
    const parts = asTerm(proposition);
    return parts ? term(term(NEG, [parts.functor]), parts.args) : term(NEG, [proposition]);
  },
};

/** `p(args)` for `Neg(p)(args)`. A positive proposition stays as it is. */
export const affirm: DomainFunction = {
  pure: true,
  call: ([proposition = NONE]) => positiveOf(proposition) ?? proposition,
};

/** `name(a,b)` for the set `[a, b]`. One member stands for itself, as in a conjunction of one. */
export const termOf: DomainFunction = {
  pure: true,
  call([name = NONE, set = NONE]) {
    const members = membersOf(set);
    return members.length < 2 ? (members[0] ?? NONE) : term(name, members);
  },
};

/** 2 for `X2`, and undefined for what is no variable. */
function variableNumber({ text }: Value): number | undefined {
  const digits = text.startsWith("X") ? text.slice(1) : "";
  return digits !== "" && [...digits].every((digit) => digit >= "0" && digit <= "9") ? Number(digits) : undefined;
}

function variablesIn(value: Value, depth = 0): Value[] {
  enforce("nesting", depth, "A term");
  return membersOf(value)
    .flatMap(argumentsOf)
    .flatMap((arg) => (variableNumber(arg) === undefined ? variablesIn(arg, depth + 1) : [arg]));
}

/** The arguments `X1`, `X2`, … at any depth, which make a term a wh-question. */
export const variablesOf: DomainFunction = { pure: true, call: ([value = NONE]) => setValue(variablesIn(value)) };

/** A variable that the term does not have. */
export const newVariable: DomainFunction = {
  pure: true,
  call: ([value = NONE]) => atom(`X${Math.max(0, ...variablesIn(value).map((each) => variableNumber(each) ?? 0)) + 1}`),
};

/** `date` for the name `kind` in the set `[kind(date), …]`. Several arguments give one text. */
export const fieldOf: DomainFunction = {
  pure: true,
  call([record = NONE, name = NONE]) {
    const field = membersOf(record).findLast((member) => asTerm(member)?.functor.folded === name.folded);
    const args = argumentsOf(field ?? NONE);
    if (!field || args.length < 2) return args[0] ?? NONE;
    return atom(field.text.slice(name.text.length + 1, -1));
  },
};
