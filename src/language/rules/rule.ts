import type { Span } from "../../base/diagnostic.ts";
import type { Graph } from "../../base/graph.ts";
import type { Value } from "../../base/value.ts";
import type { Pattern } from "../patterns/pattern.ts";
import type { Facts } from "./facts.ts";
import type { Formula } from "./formula.ts";
import type { DomainFunction } from "./functions.ts";

/** `{name}`: a slot of the rule, or else a state variable. */
export interface Slot {
  readonly name: string;
  /** Its position in the rule's bindings. */
  readonly index: number;
  /** Set if the name is made from other values, as in `{qud[max-qud].q}`. Such a slot is read, never bound. */
  readonly computed: Name | undefined;
  /** Some condition of the rule can bind it. Otherwise it only ever names a state variable. */
  readonly bindable: boolean;
  /** It belongs to the rule, and never names a state variable. */
  readonly local: boolean;
}

export interface IndexTerm {
  readonly sign: 1 | -1;
  readonly term: number | Slot;
}

/** The name of a variable. */
export interface Name {
  readonly source: string;
  /** Undefined if the name is just its source. A list of terms is an array index. */
  readonly parts: readonly (string | Slot | readonly IndexTerm[])[] | undefined;
  /** Set if its slots can range over the names in the state. */
  readonly ranging: SlotPattern | undefined;
}

/** A pattern, with the rule's slot for each of its own. */
export interface SlotPattern {
  readonly pattern: Pattern;
  readonly slots: readonly Slot[];
}

export interface SlotFormula {
  readonly formula: Formula;
  readonly slots: readonly Slot[];
}

/** Makes a value from the values of slots. In a term rule it is also what a value is matched against. */
export type Template =
  | { readonly type: "constant"; readonly value: Value }
  | { readonly type: "slot"; readonly slot: Slot }
  | { readonly type: "text"; readonly parts: readonly (string | Template)[] }
  | { readonly type: "set"; readonly members: readonly Template[] }
  | {
      readonly type: "call";
      readonly name: string;
      readonly target: DomainFunction;
      readonly args: readonly Template[];
    }
  | { readonly type: "arithmetic"; readonly sum: SlotFormula; readonly otherwise: Template }
  | TermTemplate;

/** What only term rules have. */
export type TermTemplate =
  | {
      readonly type: "term";
      readonly functor: Template;
      readonly args: readonly Template[];
      /** Its value, if all its parts are constants. */
      readonly constant: Value | undefined;
    }
  /** `*` */
  | { readonly type: "any" }
  /** `...` or `{Args...}`, among arguments or members. */
  | { readonly type: "rest"; readonly slot: Slot | undefined }
  | { readonly type: "either"; readonly options: readonly Template[] }
  /** A set literal, which leaves out the members that have no value. */
  | { readonly type: "members"; readonly members: readonly Template[] }
  /** Text with values filled in, which makes an atom. */
  | { readonly type: "atom"; readonly parts: readonly (string | Template)[] }
  | {
      readonly type: "sum";
      readonly formula: Formula;
      readonly operands: readonly Template[];
      readonly otherwise: Template;
    };

/** A `value` attribute, compiled both as a pattern to match and as a template to fill. */
export interface WrittenValue extends SlotPattern {
  readonly template: Template;
  /** It calls a function, so it is a value to compare with, not a pattern. */
  readonly calls: boolean;
  readonly graph: Graph<SlotPattern> | undefined;
}

export type Relation = "=" | "contains" | "in" | ">" | "<" | "length";

export interface Test {
  readonly type: "test";
  readonly span: Span;
  readonly variable: Name;
  /** The variable's name as a slot, unless it is made from other values. */
  readonly slot: Slot | undefined;
  readonly relation: Relation;
  readonly negated: boolean;
  readonly value: WrittenValue;
}

export type Condition =
  | Test
  | {
      readonly type: "and" | "or" | "not" | "first" | "optional";
      readonly span: Span;
      readonly parts: readonly Condition[];
      /** The value of the `<holds>`, if these are the `<define>`s that it calls. */
      readonly call?: string;
    }
  | { readonly type: "holds"; readonly span: Span; readonly value: WrittenValue; readonly facts: Facts }
  /** Hands an argument to a `<define>`, or back: `to` must match `from`, unless that is still open. */
  | {
      readonly type: "pass";
      readonly span: Span;
      readonly head: string;
      readonly from: Template;
      readonly to: Template;
    }
  | {
      readonly type: "likeliest";
      readonly span: Span;
      readonly variable: Name;
      readonly slot: Slot;
      readonly probability: Slot | undefined;
      /** The values to pass over. None is then passed over too. */
      readonly except: WrittenValue | undefined;
    }
  | { readonly type: "let"; readonly span: Span; readonly slot: Slot; readonly value: WrittenValue }
  | {
      readonly type: "collect";
      readonly span: Span;
      readonly slot: Slot;
      readonly value: WrittenValue;
      readonly condition: Condition;
      /** The names with slots that its condition tests. */
      readonly ranges: readonly SlotPattern[];
    };

export type Weight = number | SlotFormula;

/** A `<set>` or a `<clear>`. */
export interface Setter {
  readonly span: Span;
  readonly variable: Name;
  readonly value: WrittenValue;
  readonly negated: boolean;
  readonly exclusive: boolean;
}

export interface Effect {
  readonly span: Span;
  /** A probability or a utility, by the kind of the rule. */
  readonly weight: Weight;
  readonly setters: readonly Setter[];
  /** From `<weigh>`. */
  readonly likelihood: Weight | undefined;
}

export interface Case {
  readonly span: Span;
  readonly condition: Condition;
  readonly effects: readonly Effect[];
  /** The weight of each binding, if bindings are alternatives. */
  readonly weight: Weight;
}

export interface Rule {
  readonly span: Span;
  readonly id: string | undefined;
  readonly kind: "probability" | "utility";
  /** Its values are matched by structure, and its conditions solved from left to right. */
  readonly terms: boolean;
  readonly priority: number;
  readonly keep: boolean;
  readonly alternatives: boolean;
  readonly cases: readonly Case[];
  /** Every slot and tested name, in the order of their indices. */
  readonly slots: readonly Slot[];
  /** The names whose slots give the rule its instances: those that it tests, or the `each` of a term rule. */
  readonly ranges: readonly SlotPattern[];
  /** It draws numbers or calls a function that is not pure, so its output cannot be cached. */
  readonly volatile: boolean;
}

export interface Model {
  readonly span: Span;
  readonly id: string | undefined;
  readonly triggers: readonly Pattern[];
  readonly blocking: boolean;
  readonly rules: readonly Rule[];
}

/** How messages refer to a rule. */
export function ruleName({ id, span }: Rule): string {
  return id === undefined ? `the rule at ${span.file}:${span.line}` : `rule "${id}"`;
}

/** The condition and all inside it. */
export function subconditions(condition: Condition): Condition[] {
  const found: Condition[] = [];
  const visit = (each: Condition): void => {
    found.push(each);
    if ("parts" in each) each.parts.forEach(visit);
    else if (each.type === "collect") visit(each.condition);
  };
  visit(condition);
  return found;
}
