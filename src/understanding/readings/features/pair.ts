// The features of two moves that one reading makes.

import type { Analysis } from "../analysis/analysis.ts";
import type { Candidate, Role } from "../analysis/candidates.ts";
import { tagsBetween } from "./surroundings.ts";
import type { Emit } from "./templates.ts";

/** A candidate in one of its roles. */
export interface RoleAssignment {
  readonly candidate: Candidate;
  readonly role: Role;
}

function relationOf(first: Candidate, second: Candidate): string {
  const [a, b] = [first.profile, second.profile];
  if (!a || !b) return "a-position";
  if (a.question.kind !== b.question.kind) return "two-kinds";
  const isSameValue = first.value === second.value;
  if (a !== b) return isSameValue ? "one-value" : "two-rivals";
  if (isSameValue) return "the-same";
  return a.question.many ? "one-set" : "one-question";
}

const nameOf = ({ candidate, role }: RoleAssignment): string =>
  candidate.type === "value" ? role : `${candidate.type}-${role}`;

export function pairFeatures(analysis: Analysis, earlier: RoleAssignment, later: RoleAssignment, emit: Emit): void {
  const [first, second] = [earlier.candidate, later.candidate];
  const roles = `${nameOf(earlier)}+${nameOf(later)}`;
  const relation = relationOf(first, second);
  const links = tagsBetween(analysis, first.to, second.from);
  emit("pair", roles, relation);
  for (const link of links) emit("link", roles, relation, link);
  const [a, b] = [first.profile, second.profile];
  if (!a || !b || roles !== "answer+answer") return;
  emit("pair", roles, relation, `${a.sort}+${b.sort}`);
  if (relation !== "two-rivals") return;
  const sides = a.side === b.side ? "side-by-side" : a.side === "EARLY" ? "in-order" : "reversed";
  const isOrdered = (a.sort === "date" || a.sort === "time") && first.value !== undefined && second.value !== undefined;
  const order = !isOrdered ? links[0] : (first.value as string) < (second.value as string) ? "rising" : "falling";
  emit("pair-order", a.sort, sides);
  emit("pair-order", a.sort, sides, order);
}
