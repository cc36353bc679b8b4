// The phrases and the layout that both kinds of explanation share.
import type { Span } from "../../base/diagnostic.ts";
import { type Style, uniformStyle } from "../../base/style.ts";
import { tidy } from "../../base/text.ts";
import type { Outcome } from "../../engine/dialogue/module.ts";
import type { CaseRef, Link, Named, RuleRef } from "./explanation.ts";

export const PLAIN: Style = uniformStyle((text) => text, 110);

/** The width of a value that is only mentioned in passing. */
export const BRIEF = 40;
const SURE = 0.995;

export function clipped(text: string, width: number): string {
  const characters = [...tidy(text.slice(0, 4 * width))];
  return characters.length > width ? `${characters.slice(0, width - 1).join("")}…` : characters.join("");
}

/** Words are put in quotes, so that they stand apart from the explanation's own. */
export function shown(value: string, width: number): string {
  const isTerm = /^(\[.*\]|[^\s,]+|[^\s(]+\(.*\))$/s.test(value);
  return isTerm ? clipped(value, width) : `"${clipped(value, width)}"`;
}

export function equation({ name, value }: Named, width: number): string {
  return `${name} = ${shown(value, width)}`;
}

export function chance(probability: number): string {
  return probability > 0 && probability < 0.005 ? "<0.01" : probability.toFixed(2);
}

/** Nothing if it is certain. */
export function unlessSure(probability: number): string {
  return probability < SURE ? ` (${chance(probability)})` : "";
}

export function during(turn: number): string {
  return turn === 0 ? "at start-up" : `in turn ${turn}`;
}

export function place({ file, line }: Span): string {
  return `${file}:${line}`;
}

export function ruleLabel({ id, span }: RuleRef): string {
  return id ?? place(span);
}

export function titled(noun: "rule" | "model", { id }: RuleRef): string {
  return id === undefined ? noun : `${noun} ${id}`;
}

export function caseOf(rule: RuleRef, { number, of }: CaseRef): string {
  return `${titled("rule", rule)}${of > 1 ? `, case ${number}` : ""}`;
}

/** How a variable that rules updated came by a value that none of them gave. */
export function withoutCause({ value, outcomes, revisions }: Link, keeps: boolean): string {
  const had = (revisions[0]?.before ?? outcomes).some((each) => each.value === value);
  if (!had) return `no rule made it ${shown(value, BRIEF)}`;
  return keeps ? "kept from before, where no rule set it" : "left None, where no rule set it";
}

/** The first few, and how many more there are. */
export function listed(items: readonly string[], most: number, separator = ", "): string {
  const rest = items.length > most ? [`${items.length - most} more`] : [];
  return [...items.slice(0, most), ...rest].join(separator);
}

/** As many as fit in `width`, and at least one. */
export function fitted(items: readonly string[], width: number, separator = ", "): string {
  let count = 1;
  while (count < items.length && listed(items, count + 1, separator).length <= width) count++;
  return listed(items, count, separator);
}

export function distribution(outcomes: readonly Outcome[], width: number): string {
  const each = outcomes.map(({ value, probability }) => shown(value, width - 8) + unlessSure(probability));
  return fitted(each, width, " | ");
}

export function signed(amount: number): string {
  return `${amount < 0 ? "-" : "+"}${Math.abs(amount).toFixed(2)}`;
}
