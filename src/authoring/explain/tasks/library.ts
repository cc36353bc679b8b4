// What explanations know of the rule library's variables.
import { own } from "../../../api/plugins/state.ts";
import type { Span } from "../../../base/diagnostic.ts";
import { LIBRARY } from "../../../language/rules/imports.ts";
import type { Definition } from "../../../language/rules/read-domain.ts";
import type { Link, Why } from "../explanation.ts";

export const TASK = "task";
export const ACT = "a_m";
export const UNDERSTANDING = own("understanding");

export const slotOf = (question: string): string => `slot(${question})`;
export const questionOf = (variable: string): string | undefined => /^slot\((.+)\)$/.exec(variable)?.[1];

/** A slot only shows this variable, which keeps a task's answer from turn to turn. */
export const isAnswer = (variable: string): boolean => variable.startsWith(own("answer("));

export const isInLibrary = (span: Span | undefined): boolean => span?.file.startsWith(LIBRARY) === true;

/** The task, and then the slots in the order of their questions. Empty if the domain has no tasks. */
export function taskVariables({ assistant: { tasks } }: Definition): string[] {
  const slots = tasks.flatMap(({ questions }) => questions.map(({ id }) => slotOf(id)));
  return tasks.length > 0 ? [...new Set([TASK, ...slots])] : [];
}

function isOwnStep({ variable, origin }: Link): boolean {
  if (variable.startsWith(LIBRARY)) return false;
  if (origin.type === "rules") return !isInLibrary(origin.causes[0].rule.span);
  if (origin.type === "module") return !origin.module.startsWith(LIBRARY);
  if (origin.type === "input") return origin.from === "outside";
  return origin.type !== "decision" && !("span" in origin && isInLibrary(origin.span));
}

/** The links that an account leaves to be told: those of the domain's own rules and modules. */
export function unfoldedLinks({ account, links }: Why): readonly Link[] {
  return account ? links.filter(isOwnStep) : links;
}
