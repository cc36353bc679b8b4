import { NONE, type Value } from "../../base/value.ts";
import type { Test } from "../../language/rules/rule.ts";
import { occursIn } from "./matching.ts";

export function listMembers(value: Value): readonly Value[] | undefined {
  return value.kind === "set" || value.kind === "array" ? value.members : undefined;
}

function isBefore(a: Value, b: Value): boolean {
  if (a.kind === "number" && b.kind === "number") return a.number < b.number;
  return a.kind === "text" && b.kind === "text" && a.folded < b.folded;
}

/** Decides `<`, `>`, `in` and `length`, which compare two values and match no pattern. */
export function relates(relation: Test["relation"], subject: Value, value: Value): boolean {
  if (relation === "<") return isBefore(subject, value);
  if (relation === ">") return isBefore(value, subject);
  if (relation === "in") {
    return listMembers(value)?.some(({ key }) => key === subject.key) ?? (subject !== NONE && occursIn(subject, value));
  }
  const length = subject === NONE ? 0 : (listMembers(subject) ?? [...subject.text]).length;
  return value.kind === "number" && length === value.number;
}
