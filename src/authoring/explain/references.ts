import { fail, type Span } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Binding } from "../../engine/grounding/binding.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import type { Case, Model, Rule, Slot } from "../../language/rules/rule.ts";
import type { CaseRef, Named, RuleRef } from "./explanation.ts";

export interface Found {
  readonly model: Model;
  readonly rule: Rule;
  /** Set if the place that was named lies in one case. */
  readonly only: Case | undefined;
}

export function ruleRef({ id, span }: Rule | Model): RuleRef {
  return { id, span };
}

export function caseRef({ cases }: Rule, source: Case): CaseRef {
  return { number: cases.indexOf(source) + 1, of: cases.length, span: source.span };
}

export function boundSlots(slots: readonly Slot[], binding: Binding): Named[] {
  return slots.flatMap(({ name, index }) => (binding[index] ? { name, value: binding[index].value.text } : []));
}

/** What tells one instance of a rule from the others. Empty if it has just one. */
export function instanceRef({ slots, ranges }: Rule, binding: Binding): Named[] {
  return boundSlots(
    slots.filter((slot) => ranges.some((range) => range.slots.includes(slot))),
    binding,
  );
}

export function allRules({ models }: Definition): Found[] {
  return models.flatMap((model) => model.rules.map((rule) => ({ model, rule, only: undefined })));
}

export function ruleIds(definition: Definition): string[] {
  return [...new Set(allRules(definition).flatMap(({ rule }) => rule.id ?? []))];
}

/** A file may be named by the end of its path, as explanations print it. */
function filesNamed({ sources }: Definition, name: string): string[] {
  if (sources.has(name)) return [name];
  const ending = (path: string) => `/${path.replace(/^\.\//, "").replace(/[\\:]/g, "/")}`;
  return [...sources.keys()].filter((file) => ending(file).endsWith(ending(name)));
}

function rulesAt(definition: Definition, name: string, line: number, column = Infinity): Found[] {
  const files = filesNamed(definition, name);
  if (files.length === 0) {
    const hint = didYouMean(
      name,
      [...definition.sources.keys()].map((file) => file.replace(/.*[\\/:]/, "")),
    );
    fail("unknown-rule", `The domain has no file "${name}".`, undefined, hint);
  }
  const started = ({ span }: { span: Span }) => span.line < line || (span.line === line && span.column <= column);
  const found = files.flatMap((file) => {
    const model = definition.models.findLast((each) => each.span.file === file && started(each));
    const rule = model?.rules.findLast(started);
    if (!model || !rule) return [];
    return [{ model, rule, only: line > rule.span.line ? rule.cases.findLast(started) : undefined }];
  });
  return found.length > 0 ? found : fail("unknown-rule", `There is no rule at line ${line} of ${name}.`);
}

/** The rules with this id, those of the model with this id, or the rule that holds the place `file:line`. */
export function findRules(definition: Definition, name: string | Span): Found[] {
  if (typeof name !== "string") return rulesAt(definition, name.file, name.line, name.column);
  const all = allRules(definition);
  const byId = all.filter(({ rule }) => rule.id === name);
  const named = byId.length > 0 ? byId : all.filter(({ model }) => model.id === name);
  if (named.length > 0) return named;
  const place = /^(?:(.+?):)?(\d+)(?::(\d+))?$/.exec(name);
  if (place) return rulesAt(definition, place[1] ?? definition.file, Number(place[2]), Number(place[3] ?? Infinity));
  const hint = didYouMean(name, ruleIds(definition)) ?? "Name a rule by its id, or by its place as FILE:LINE.";
  return fail("unknown-rule", `The domain has no rule "${name}".`, undefined, hint);
}
