// What rules read and set, as far as their text tells.
import type { Span } from "../../base/diagnostic.ts";
import {
  type Case,
  type Condition,
  type Name,
  type Rule,
  type Setter,
  type Slot,
  subconditions,
  type Template,
  type Weight,
} from "./rule.ts";

/** A slot or a tested name, at the element that has it. */
export interface Use {
  readonly name: Name;
  /** Undefined for a tested name that is made from other values. */
  readonly slot: Slot | undefined;
  readonly span: Span;
  readonly role: "subject" | "pattern" | "value" | "name" | "weight";
}

/** The parts of a conjunction, however it is nested. */
export function conjuncts(condition: Condition): readonly Condition[] {
  return condition.type === "and" ? condition.parts.flatMap(conjuncts) : [condition];
}

export function slotsInName({ parts = [] }: Name): Slot[] {
  return parts.flatMap((part) => {
    if (typeof part === "string") return [];
    return "computed" in part ? [part] : part.flatMap(({ term }) => (typeof term === "number" ? [] : [term]));
  });
}

/** The templates directly inside one. */
export function subtemplates(template: Template): readonly Template[] {
  switch (template.type) {
    case "text":
    case "atom":
      return template.parts.filter((part) => typeof part !== "string");
    case "set":
    case "members":
      return template.members;
    case "call":
      return template.args;
    case "term":
      return [template.functor, ...template.args];
    case "either":
      return template.options;
    case "sum":
      return template.operands;
    default:
      return [];
  }
}

function addSlots(template: Template, slots: Slot[]): Slot[] {
  if (template.type === "slot" || template.type === "rest") {
    if (template.slot) slots.push(template.slot);
  } else if (template.type === "arithmetic") slots.push(...template.sum.slots);
  else for (const part of subtemplates(template)) addSlots(part, slots);
  return slots;
}

export function slotsInTemplate(template: Template): readonly Slot[] {
  return addSlots(template, []);
}

/** Whether a term rule's template has a wildcard or a choice, and so stands for more than one value. */
export function isLoose(template: Template): boolean {
  if (template.type === "term") return subtemplates(template).some(isLoose);
  return template.type === "any" || template.type === "either" || (template.type === "rest" && !template.slot);
}

function usesOf(slots: readonly Slot[], span: Span, role: Use["role"]): Use[] {
  return slots.flatMap((slot) => {
    const name = slot.computed ?? { source: slot.name, parts: undefined, ranging: undefined };
    return [{ name, slot, span, role }, ...usesOf(slotsInName(name), span, "name")];
  });
}

function usesInWeight(weight: Weight | undefined, span: Span): Use[] {
  return typeof weight === "object" ? usesOf(weight.slots, span, "weight") : [];
}

export function usesInCondition(condition: Condition): Use[] {
  return subconditions(condition).flatMap((part): Use[] => {
    if ("parts" in part) return [];
    const { span } = part;
    if (part.type === "pass") return usesOf(slotsInTemplate(part.from), span, "value");
    if (part.type === "likeliest") {
      const subject: Use = { name: part.variable, slot: undefined, span, role: "subject" };
      return [
        subject,
        ...usesOf(slotsInName(part.variable), span, "name"),
        ...usesOf(part.except?.slots ?? [], span, "value"),
      ];
    }
    const { value } = part;
    if (part.type === "holds") return usesOf(value.slots, span, "pattern");
    if (part.type !== "test") return usesOf(slotsInTemplate(value.template), span, "value");
    const matches = !value.calls && (part.relation === "=" || part.relation === "contains");
    return [
      { name: part.variable, slot: part.slot, span, role: "subject" },
      ...usesOf(slotsInName(part.variable), span, "name"),
      ...usesOf(value.slots, span, matches ? "pattern" : "value"),
    ];
  });
}

export function usesInSetter({ variable, value, span }: Setter): Use[] {
  return [...usesOf(slotsInTemplate(value.template), span, "value"), ...usesOf(slotsInName(variable), span, "name")];
}

export function usesInEffects({ effects, weight, span }: Case): Use[] {
  return [
    ...effects.flatMap((effect) => [
      ...effect.setters.flatMap(usesInSetter),
      ...usesInWeight(effect.weight, effect.span),
      ...usesInWeight(effect.likelihood, effect.span),
    ]),
    ...usesInWeight(weight, span),
  ];
}

/** Each slot and tested name. Those that no condition binds are state variables. */
export function readsOf({ cases }: Rule): Use[] {
  return cases.flatMap((each) => [...usesInCondition(each.condition), ...usesInEffects(each)]);
}

export function settersOf({ effects }: Case): Setter[] {
  return effects.flatMap(({ setters }) => setters);
}

export function writesOf({ cases }: Rule): Setter[] {
  return cases.flatMap(settersOf);
}

/** The name with `*` for each part that is filled in: `qud[*].q`. */
export function outlineOf({ source, parts }: Name): string {
  return parts ? parts.map((part) => (typeof part === "string" ? part : "*")).join("") : source;
}
