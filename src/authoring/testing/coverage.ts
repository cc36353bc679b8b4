import { formatSpan, type Span } from "../../base/diagnostic.ts";
import type { Style } from "../../base/style.ts";
import type { RoundTrace } from "../../engine/runtime/trace.ts";
import { LIBRARY } from "../../language/rules/imports.ts";
import type { Definition } from "../../language/rules/read-domain.ts";

/** The cases of a rule, and which of them held for some possible input. Plain data, so that threads can pool it. */
export interface RuleCoverage {
  readonly id: string | undefined;
  readonly span: Span;
  readonly cases: readonly { readonly span: Span; readonly reached: boolean }[];
}

/** Adds the cases that held in a turn, by their places. */
export function noteReached(trace: readonly RoundTrace[], reached: Set<Span>): void {
  for (const { groundings } of trace.flatMap(({ applied }) => applied)) {
    for (const { grounding } of groundings.values) {
      for (const firing of grounding?.firings ?? []) reached.add(firing.case.source.span);
    }
  }
}

/** The library's rules are not the author's to test. */
export function coverageOf({ models }: Definition, reached: ReadonlySet<Span>): RuleCoverage[] {
  return models
    .flatMap(({ rules }) => rules)
    .filter(({ span, cases }) => cases.length > 0 && !span.file.startsWith(LIBRARY))
    .map(({ id, span, cases }) => ({
      id,
      span,
      cases: cases.map(({ span }) => ({ span, reached: reached.has(span) })),
    }));
}

/** One entry for each rule, with all that any of `rules` reached. */
function pooled(rules: readonly RuleCoverage[]): RuleCoverage[] {
  const byPlace = new Map<string, RuleCoverage>();
  for (const rule of rules) {
    const known = byPlace.get(formatSpan(rule.span));
    const cases = rule.cases.map(({ span, reached }, i) => ({ span, reached: reached || !!known?.cases[i].reached }));
    byPlace.set(formatSpan(rule.span), { ...rule, cases });
  }
  return [...byPlace.values()];
}

function gapsOf({ id, span, cases }: RuleCoverage): [Span, string][] {
  const name = id === undefined ? "this rule" : `rule "${id}"`;
  if (cases.every(({ reached }) => !reached)) return [[span, name]];
  return cases.flatMap(({ span, reached }, i): [Span, string][] =>
    reached ? [] : [[span, `case ${i + 1} of ${name}`]],
  );
}

export function describeCoverage(all: readonly RuleCoverage[], style: Style): string {
  const rules = pooled(all);
  const cases = rules.flatMap((rule) => rule.cases);
  const share = (reached: number, total: number, what: string) => `${reached} of ${total} ${what}`;
  const ruleShare = share(
    rules.filter((rule) => rule.cases.some(({ reached }) => reached)).length,
    rules.length,
    "rules",
  );
  const caseShare = share(cases.filter(({ reached }) => reached).length, cases.length, "cases");
  const gaps = rules
    .flatMap(gapsOf)
    .map(([span, what]) => `  ${style.faint(formatSpan(span))}  ${style.plain(what)}\n`);
  return `The tests reach ${ruleShare} and ${caseShare}.${gaps.length > 0 ? " Never reached:" : ""}\n${gaps.join("")}`;
}
