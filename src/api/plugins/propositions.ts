// Functions on terms as the NSU library uses them: propositions, questions with variables, and records.
import { remembered } from "../../base/remembered.ts";
import { membersOf, NONE, readValue, setValue, termValue, type Value } from "../../base/value.ts";
import type { DomainFunction } from "../../language/rules/functions.ts";

const NEGATIVE = /^Neg\(([^()]*)\)(?=\()/i;
const VARIABLE = /(?<=[(,] ?)X\d+(?= ?[,)])/g;

/** `p(args)` for `Neg(p)(args)`. A positive proposition stays as it is. */
export const affirm: DomainFunction = {
  pure: true,
  call: ([term = NONE]) => (NEGATIVE.test(term.text) ? termValue(term.text.replace(NEGATIVE, "$1")) : term),
};

/** `name(a,b)` for the set `[a, b]`. One member stands for itself, as in a conjunction of one. */
export const termOf: DomainFunction = {
  pure: true,
  call([name = NONE, set = NONE]) {
    const members = membersOf(set);
    if (members.length < 2) return members[0] ?? NONE;
    return termValue(`${name.text}(${members.map(({ text }) => text).join(",")})`);
  },
};

/** The arguments `X1`, `X2`, … at any depth, which make a term a wh-question. */
export const variablesOf: DomainFunction = {
  pure: true,
  call: ([term = NONE]) => setValue((term.text.match(VARIABLE) ?? []).map((name) => termValue(name))),
};

/** A variable that the term does not have. */
export const newVariable: DomainFunction = {
  pure: true,
  call([term = NONE]) {
    const numbers = (term.text.match(VARIABLE) ?? []).map((name) => Number(name.slice(1)));
    return termValue(`X${Math.max(0, ...numbers) + 1}`);
  },
};

const fieldsOf = remembered((record: Value): ReadonlyMap<string, Value> => {
  const fields = new Map<string, Value>();
  for (const { text, folded } of membersOf(record)) {
    const open = text.indexOf("(");
    if (open > 0 && text.endsWith(")")) fields.set(folded.slice(0, open), readValue(text.slice(open + 1, -1)));
  }
  return fields;
});

/** `date` for the name `kind` in the set `[kind(date), …]`. */
export const fieldOf: DomainFunction = {
  pure: true,
  call: ([record = NONE, name = NONE]) => fieldsOf(record).get(name.folded) ?? NONE,
};
