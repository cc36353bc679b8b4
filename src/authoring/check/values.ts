// The values that a domain gives each variable, and those that it looks for.
import type { Span } from "../../base/diagnostic.ts";
import { fold } from "../../base/text.ts";
import { PREDICTION } from "../../engine/runtime/agreement.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import { type Rule, subconditions, type WrittenValue } from "../../language/rules/rule.ts";
import { isLoose, outlineOf, writesOf } from "../../language/rules/usage.ts";
import { outlineOfPattern } from "./outlines.ts";

export const ANYTHING = "*";

export interface ValueMention {
  /** The outline of its name. A prediction counts as the variable that it predicts. */
  readonly variable: string;
  /** As it is written. */
  readonly source: string;
  readonly outline: string;
  /** It is set or declared. Otherwise it is tested, predicted or ruled out, or a utility speaks of all that fit it. */
  readonly isGiven: boolean;
  readonly span: Span;
}

/** Spaces are left out, since a wildcard may take one along. */
export const outlineOfText = (text: string): string => fold(text).replaceAll(" ", "");

export function outlineOfValue({ template, pattern, calls }: WrittenValue): string {
  if (calls || ["arithmetic", "sum", "set", "members"].includes(template.type)) return ANYTHING;
  const isConstant = template.type === "constant" && !pattern.loose;
  const outline = outlineOfText(isConstant ? template.value.text : outlineOfPattern(pattern));
  return template.type === "term" ? outline.replace(/,?(\.\.\.|\*),?/g, ANYTHING) : outline;
}

function mentionsInRule(rule: Rule): ValueMention[] {
  const tests = rule.cases.flatMap(({ condition }) => subconditions(condition).filter((part) => part.type === "test"));
  const given = writesOf(rule).map((setter) => ({
    ...setter,
    isGiven: !setter.negated && !setter.value.pattern.loose && !isLoose(setter.value.template),
  }));
  return [...tests.map((test) => ({ ...test, isGiven: false })), ...given].map(({ variable, value, isGiven, span }) => {
    return {
      variable: outlineOf(variable),
      source: value.pattern.source,
      outline: outlineOfValue(value),
      isGiven,
      span,
    };
  });
}

export function valueMentions({ variables, models }: Definition): ValueMention[] {
  const declared = [...variables.values()].flatMap((each) =>
    (each.kind === "discrete" ? each.outcomes : []).map(([{ text }]) => {
      return { variable: each.name, source: text, outline: outlineOfText(text), isGiven: true, span: each.span };
    }),
  );
  return [...declared, ...models.flatMap(({ rules }) => rules.flatMap(mentionsInRule))].map((mention) =>
    mention.variable.endsWith(PREDICTION)
      ? { ...mention, variable: mention.variable.slice(0, -PREDICTION.length), isGiven: false }
      : mention,
  );
}
