import { NONE } from "../../base/value.ts";
import type { Binding } from "../../engine/grounding/binding.ts";
import { holds, searchBindings } from "../../engine/grounding/conditions.ts";
import { fillName } from "../../engine/grounding/filling.ts";
import type { Inputs } from "../../engine/grounding/inputs.ts";
import { solverOf } from "../../engine/grounding/solving.ts";
import type { Condition, Rule, Setter } from "../../language/rules/rule.ts";
import { conjuncts, type Use, usesInCondition, usesInSetter } from "../../language/rules/usage.ts";
import type { Failure } from "./explanation.ts";

/** A failure, and how many tests were passed before it. */
export interface FirstFailure {
  readonly failure: Failure;
  readonly passed: number;
}

function written(condition: Condition, nested = false): string {
  if (condition.type === "test") {
    const { variable, negated, relation, value } = condition;
    return `${variable.source} ${negated ? "!" : ""}${relation} "${value.pattern.source}"`;
  }
  if (condition.type === "holds") return `holds "${condition.value.pattern.source}"`;
  if (condition.type === "likeliest") return `likeliest ${condition.slot.name} of ${condition.variable.source}`;
  if (condition.type === "pass") return `the head "${condition.head}"`;
  if (!("parts" in condition)) return `${condition.type} ${condition.slot.name} = "${condition.value.pattern.source}"`;
  const { type, parts, call } = condition;
  if (call !== undefined) return `holds "${call}"`;
  const text = parts
    .map((part) => written(part, parts.length > 1))
    .join(type === "or" || type === "first" ? " or " : " and ");
  if (type !== "and" && type !== "or") return `${type} (${text})`;
  return nested && parts.length > 1 ? `(${text})` : text;
}

/** What the uses stand for under the bindings. A slot that a pattern was about to bind stands for nothing yet. */
function foundFor(uses: readonly Use[], bindings: readonly Binding[], inputs: Inputs): Failure["found"] {
  const found = new Map<string, Set<string>>();
  for (const { name, slot, role } of uses) {
    for (const binding of bindings) {
      const filled = fillName(name, binding, inputs);
      if (filled === undefined) continue;
      const value = (slot && binding[slot.index]?.value) ?? (slot?.local ? undefined : inputs.value(filled));
      if (value === undefined && role === "pattern" && !name.parts) continue;
      found.set(filled, (found.get(filled) ?? new Set<string>()).add((value ?? NONE).text));
    }
  }
  return [...found].map(([name, values]) => ({ name, values: [...values] }));
}

/** The test at which the last binding was lost. Undefined if the condition holds. */
export function firstFailure(
  rule: Rule,
  condition: Condition,
  instance: Binding,
  inputs: Inputs,
): FirstFailure | undefined {
  const tests = conjuncts(condition);
  let bindings: readonly Binding[] = [instance];
  const failed = (passed: number): FirstFailure => {
    const test = tests[passed];
    const found = foundFor(usesInCondition(test), bindings, inputs);
    return { passed, failure: { span: test.span, test: written(test), found } };
  };
  for (const [i, test] of tests.entries()) {
    const extended = bindings.flatMap((binding) =>
      rule.terms ? solverOf(test)(binding, inputs) : searchBindings(test, binding, inputs, true).bindings,
    );
    if (extended.length === 0) return failed(i);
    bindings = extended;
  }
  if (rule.terms) return undefined;
  // Some tests can only be decided once all slots are bound.
  for (const [i, test] of tests.entries()) {
    const holding = bindings.filter((binding) => holds(test, binding, inputs));
    if (holding.length === 0) return failed(i);
    bindings = holding;
  }
  return undefined;
}

/** For a `<set>` that was left out: the slots that had no value. */
export function droppedSet(setter: Setter, binding: Binding, inputs: Inputs): Failure {
  const found = foundFor(usesInSetter(setter), [binding], inputs).filter(({ values }) => values[0] === NONE.text);
  return { span: setter.span, test: `${setter.variable.source} = "${setter.value.pattern.source}"`, found };
}
