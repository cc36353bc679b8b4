// How an explanation refers to a rule or a variable: always as a way to get there.

import type { Named, RuleRef } from "../../../authoring/explain/explanation.ts";
import { chance } from "../../../authoring/explain/wording.ts";
import { VISIBLE } from "../../../authoring/replay/reading.ts";
import { type Moment, ruleSubject } from "../../model/subject.ts";
import type { Workbench } from "../../model/workbench.ts";
import { button, type Child, fewOf, h } from "../dom.ts";

const MOST_NAMED = 3;

/** It leads to what the rule did at that moment, in that instance. */
export function ruleMention(
  bench: Workbench,
  rule: RuleRef,
  moment?: Moment,
  instance?: readonly Named[],
): HTMLElement {
  const explain = () => bench.explain(ruleSubject(rule, moment, instance));
  return button(rule.id ?? `at line ${rule.span.line}`, explain, {
    class: "mention",
    title: "What each of its cases did",
  });
}

export function valueMention(value: string): HTMLElement {
  return h("code", { class: "value", title: value.slice(0, 2000) }, value);
}

/** Nothing if it is certain. */
export function odds(probability: number): Child {
  return (
    probability < 1 - VISIBLE && [" ", h("span", { class: "figure odds", title: "Probability" }, chance(probability))]
  );
}

/** A term of a sum, with its sign. */
export function amount(term: number): HTMLElement {
  return h("span", { class: "figure amount" }, `${term < 0 ? "−" : "+"}${Math.abs(term).toFixed(2)}`);
}

/** Names with their values. With `follow`, each name is a button. */
export function equations(lead: string, all: readonly Named[], follow?: (named: Named) => void): Child {
  const each = (named: Named) =>
    h(
      "span",
      { class: "equation" },
      follow ? button(named.name, () => follow(named), { class: "mention" }) : h("code", {}, named.name),
      "=",
      valueMention(named.value),
    );
  return (
    all.length > 0 && h("div", { class: "given" }, h("span", {}, lead), h("div", {}, fewOf(all, MOST_NAMED, each)))
  );
}

/** A statement, with its place at the right. */
export function line(statement: Child, place?: Child): HTMLElement {
  return h("div", { class: "line" }, h("span", {}, statement), place);
}
