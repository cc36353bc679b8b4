// Many domains have variables that trigger each other and then come to rest. Only a loop with no way out is reported.

import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { cycles, endless } from "../../base/edges.ts";
import { addTo } from "../../base/lists.ts";
import { NONE, type Value } from "../../base/value.ts";
import { match } from "../../language/patterns/match.ts";
import { type Case, type Condition, type Model, type Rule, ruleName, type Setter } from "../../language/rules/rule.ts";
import { settersOf, usesInSetter } from "../../language/rules/usage.ts";
import { boundBy } from "./binders.ts";
import type { Stage, Survey } from "./survey.ts";

/** An update. Without a value, it is of some value other than None. */
interface Update {
  readonly name: string;
  readonly value: Value | undefined;
}

type Truth = boolean | undefined;

/** The budget of cases to try, for each case in the domain. It keeps the check linear. */
const STEPS_PER_CASE = 100;

function truthOf(condition: Condition, update: Update, survey: Survey): Truth {
  if ("parts" in condition) {
    if (condition.type === "optional") return true;
    const each = condition.parts.map((part) => truthOf(part, update, survey));
    const decisive = condition.type === "or" || condition.type === "first";
    const truth = each.includes(decisive) ? decisive : each.includes(undefined) ? undefined : !decisive;
    return condition.type === "not" && truth !== undefined ? !truth : truth;
  }
  if (condition.type !== "test" || condition.variable.source !== update.name || condition.relation !== "=")
    return undefined;
  const { template, pattern, slots, calls } = condition.value;
  if (calls || slots.some(({ name }) => survey.supplied.has(name)) || (condition.negated && slots.length > 0))
    return undefined;
  // Its pattern is not the text that it looks like.
  if (template.type === "term" && !template.constant) return undefined;
  const { value } = update;
  if (value === NONE && slots.length > 0) return false;
  if (value) return (match(pattern, value.folded) !== undefined) !== condition.negated;
  if (template.type === "constant" && template.value === NONE) return condition.negated;
  return template.type === "slot" ? true : undefined;
}

/** The cases of which one is sure to apply. None if the rule may do nothing. */
function sureCases({ cases }: Rule, update: Update, survey: Survey): Case[] {
  const possible: Case[] = [];
  for (const each of cases) {
    const truth = truthOf(each.condition, update, survey);
    if (truth !== false) possible.push(each);
    if (truth) return possible;
  }
  return [];
}

/** The `<set>`s whose slots are sure to have values. */
function sureSetters(source: Case, { name, value }: Update): Setter[] {
  const bound = boundBy(source.condition);
  const isFilled = (setter: Setter) =>
    usesInSetter(setter).every(({ slot }) => slot && (bound.includes(slot) || (slot.name === name && value !== NONE)));
  return settersOf(source).filter((setter) => !setter.variable.parts && isFilled(setter));
}

function constantOf({ value: { template }, negated, exclusive }: Setter): Value | undefined {
  return template.type === "constant" && !negated && exclusive ? template.value : undefined;
}

/** What the rule is sure to update in answer to `update`. */
function consequences(rule: Rule, update: Update, survey: Survey): Update[] {
  const each = sureCases(rule, update, survey).map((source) => sureSetters(source, update));
  const names = new Set(each[0]?.map(({ variable }) => variable.source));
  return [...names].flatMap((name) => {
    const setters = each.map((all) => all.filter(({ variable }) => variable.source === name));
    if (setters.some(({ length }) => length === 0)) return [];
    const [only, other] = setters.flat();
    return [{ name, value: other || rule.kind === "utility" ? undefined : constantOf(only) }];
  });
}

const keyOf = ({ name, value }: Update): string => (value ? `${name} = ${value.text}` : name);

export function checkLoops(survey: Survey): Diagnostic[] {
  const { entries, flow } = survey;
  const circling = endless(flow);
  const rulesOf = new Map<Stage, Rule[]>();
  const updates = new Map<string, Update>();
  let steps = 0;
  for (const { model, rule, writes } of entries) {
    steps += STEPS_PER_CASE * rule.cases.length;
    if (!writes.some((name) => circling.has(name))) continue;
    addTo(rulesOf, model, rule);
    for (const name of writes) if (circling.has(name)) updates.set(name, { name, value: undefined });
    for (const setter of rule.cases.flatMap(settersOf)) {
      const update = { name: setter.variable.source, value: constantOf(setter) };
      if (circling.has(update.name)) updates.set(keyOf(update), update);
    }
  }

  const order = new Map(survey.definition.models.map((model, i) => [model, i]));
  const edges = new Map<string, string[]>();
  const causes = new Map<string, Rule>();
  for (const [from, update] of updates) {
    const models = survey.triggeredBy(update.name).filter((stage): stage is Model => "rules" in stage);
    steps -= models.length;
    // What comes after a blocking model may not run.
    const end = Math.min(...models.filter(({ blocking }) => blocking).map((model) => order.get(model) ?? 0));
    for (const rule of models.flatMap((model) => ((order.get(model) ?? 0) <= end && rulesOf.get(model)) || [])) {
      steps -= rule.cases.length;
      for (const to of consequences(rule, update, survey).map(keyOf)) {
        addTo(edges, from, to);
        causes.set(`${from}\n${to}`, rule);
      }
    }
    if (steps < 0) break;
  }

  const byRule = new Map<Rule, Diagnostic>();
  for (const cycle of cycles(edges)) {
    const rules = [...new Set(cycle.map((from, i) => causes.get(`${from}\n${cycle[(i + 1) % cycle.length]}`) as Rule))];
    const message = `These updates trigger each other without end: ${[...cycle, cycle[0]].join(" → ")}.`;
    const through = rules.length > 1 ? `The loop runs through ${rules.map(ruleName).join(", ")}. ` : "";
    const hint = `${through}Add a condition that ends it, or set another variable.`;
    if (!byRule.has(rules[0])) byRule.set(rules[0], warning("trigger-loop", message, rules[0].span, hint));
  }
  return [...byRule.values()];
}
