import { fail } from "../../base/diagnostic.ts";
import { EMPTY, fitted } from "../../base/lists.ts";
import { didYouMean } from "../../base/suggest.ts";
import { splitOutsideBrackets, tidy } from "../../base/text.ts";
import { compilePattern, type Pattern } from "../patterns/pattern.ts";
import { flag, oneOf, readNumber, required } from "../syntax/attributes.ts";
import { parseBrackets } from "../syntax/brackets.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import type { Case, Condition, Effect, Model, Relation, Rule, Setter, SlotPattern } from "./rule.ts";
import { type Declarations, Scope } from "./scope.ts";

const RELATIONS = {
  "=": ["=", false],
  equal: ["=", false],
  "!=": ["=", true],
  unequal: ["=", true],
  contains: ["contains", false],
  "!contains": ["contains", true],
  in: ["in", false],
  "!in": ["in", true],
  ">": [">", false],
  "<": ["<", false],
  length: ["length", false],
} satisfies Record<string, [Relation, negated: boolean]>;
const RELATION_NAMES = Object.keys(RELATIONS) as (keyof typeof RELATIONS)[];
const CONDITION_TAGS = ["if", "and", "or", "not", "neg", "let", "collect"];
const EFFECT_TAGS = ["set", "clear", "weigh"];
const MOST_MASS = 1.02;

/** A pattern over variable names, as in a trigger. */
export function namePattern(source: string): Pattern {
  return compilePattern(source, parseBrackets(tidy(source)), "trigger");
}

function writtenValue({ attributes }: XmlElement): string | undefined {
  return attributes.value ?? (attributes.var2 === undefined ? undefined : `{${attributes.var2}}`);
}

/** The tested names with slots, apart from those inside a `<collect>`. */
function rangesOf(condition: Condition): SlotPattern[] {
  if (condition.type === "test") return condition.variable.ranging ? [condition.variable.ranging] : [];
  return "parts" in condition ? condition.parts.flatMap(rangesOf) : [];
}

function distinct(ranges: readonly SlotPattern[]): readonly SlotPattern[] {
  return ranges.length === 0 ? EMPTY : [...new Map(ranges.map((range) => [range.pattern.source, range])).values()];
}

class RuleReader {
  private readonly scope: Scope;
  private readonly utility: boolean;

  constructor(
    private readonly element: XmlElement,
    declarations: Declarations,
    private readonly problems: Problems,
  ) {
    this.scope = new Scope(declarations);
    this.utility = element.children.some(({ children }) => children.some(({ attributes }) => "util" in attributes));
  }

  rule(keep: boolean): Rule {
    const { element, problems, scope } = this;
    problems.checkShape(element, ["id", "priority", "keep", "bindings"]);
    if (element.children.length === 0) problems.warn("empty-element", "This rule has no case.", element.span);
    const cases = problems.each(problems.children(element, ["case"], "error"), (child) => this.case(child));
    const alternatives = oneOf(element, "bindings", ["independent", "alternatives"]) === "alternatives";
    if (alternatives && this.utility) fail("bad-attribute", "A utility rule draws nothing, so it has no alternatives.");
    return {
      span: element.span,
      id: element.attributes.id,
      kind: this.utility ? "utility" : "probability",
      priority: readNumber(element.attributes.priority ?? "1", "A priority", element),
      keep: flag(element, "keep", keep),
      alternatives,
      cases,
      slots: fitted(scope.slots),
      ranges: distinct(cases.flatMap(({ condition }) => rangesOf(condition))),
      volatile: scope.volatile,
    };
  }

  private case(element: XmlElement): Case {
    const { problems } = this;
    const { span } = element;
    problems.checkShape(element, ["weight"]);
    const children = problems.children(element, ["condition", "effect"], "warn");
    const [first, second] = children.filter(({ name }) => name === "condition");
    if (second)
      problems.error("second-condition", "A case has at most one condition.", second.span, "Join them in one.");
    const [condition = { type: "and", span, parts: [] }] = problems.each(first ? [first] : [], (child) =>
      this.condition(child),
    );
    const written = children.filter(({ name }) => name === "effect");
    if (children.length === 0) problems.warn("empty-element", "This case has no condition and no effect.", span);
    const effects = problems.each(written, (child) => this.effect(child));
    const mass = effects.reduce((sum, { weight }) => sum + (typeof weight === "number" ? weight : 0), 0);
    if (!this.utility && mass > MOST_MASS) {
      const message = `The probabilities of this case's effects sum to ${mass.toFixed(2)}, which is over 1.`;
      problems.error("excess-probability", message, span, "An effect without a prob counts as 1.");
    }
    return { span, condition, effects, weight: this.scope.weight(element.attributes.weight ?? "1") };
  }

  private condition(element: XmlElement): Condition {
    const { problems, scope } = this;
    const { name, span } = element;
    if (name === "if") return this.test(element);
    const binds = name === "let" || name === "collect";
    problems.checkShape(element, binds ? ["var", "value"] : name === "condition" ? ["operator"] : []);
    const tags = name === "let" ? [] : CONDITION_TAGS;
    const parts = problems.each(problems.children(element, tags, "error"), (child) => this.condition(child));
    if (binds) {
      const slot = scope.slot(required(element, "var"));
      const value = scope.value(required(element, "value"), true);
      scope.mayBind([slot]);
      if (name === "let") return { type: name, span, slot, value };
      const condition: Condition = { type: "and", span, parts };
      return { type: name, span, slot, value, condition, ranges: distinct(rangesOf(condition)) };
    }
    const operator = name === "condition" ? oneOf(element, "operator", ["and", "or", "not", "neg"]) : name;
    const type = parts.length === 0 ? "and" : operator === "neg" ? "not" : (operator as "and" | "or" | "not");
    return { type, span, parts };
  }

  private test(element: XmlElement): Condition {
    this.problems.checkShape(element, ["var", "value", "var2", "relation"]);
    this.problems.children(element, [], "error");
    const variable = this.scope.name(required(element, "var"));
    const [relation, negated] = RELATIONS[oneOf(element, "relation", RELATION_NAMES)];
    const value = this.scope.value(writtenValue(element) ?? required(element, "value"), false);
    const slot = variable.parts ? undefined : this.scope.slot(variable.source);
    this.scope.mayBind([...(variable.ranging?.slots ?? []), ...value.slots]);
    if (slot && relation === "in") this.scope.mayBind([slot]);
    return { type: "test", span: element.span, variable, slot, relation, negated, value };
  }

  private effect(element: XmlElement): Effect {
    const { problems, scope } = this;
    const { attributes, children, span } = element;
    problems.checkShape(element, ["prob", "util"]);
    if (this.utility && attributes.prob !== undefined) {
      const message = `This rule has a util, so this prob ${attributes.util === undefined ? "counts as a utility" : "is ignored"}.`;
      problems.warn("mixed-weights", message, span, "Put probabilities and utilities in rules of their own.");
    }
    const weight = scope.weight(attributes.util ?? attributes.prob ?? "1");
    if (!this.utility && typeof weight === "number" && weight < 0) {
      fail("negative-probability", "A probability cannot be negative.", span, 'Did you mean "util"?');
    }
    // An empty effect of a utility rule is a reward, and means something.
    if (children.length === 0 && !this.utility) problems.warn("empty-element", "This effect sets nothing.", span);
    const misspelt = children.filter((child) => !EFFECT_TAGS.includes(child.name) && "var" in child.attributes);
    for (const { name, span } of misspelt) {
      const hint =
        name === "remove"
          ? 'To strike a value out, write <set relation="!=">.'
          : name === "add"
            ? 'To add to a set, write <set exclusive="false">.'
            : didYouMean(name, EFFECT_TAGS);
      problems.warn("unknown-element", `<effect> cannot hold <${name}>, so it is read as <set>.`, span, hint);
    }
    const others =
      misspelt.length > 0 ? { ...element, children: children.filter((child) => !misspelt.includes(child)) } : element;
    const known = problems.children(others, EFFECT_TAGS, "warn");
    const weighs = known.filter(({ name }) => name === "weigh");
    if (weighs.length > (this.utility ? 0 : 1)) {
      fail("unknown-element", "An effect can hold one <weigh>, and only in a probability rule.", weighs[0].span);
    }
    const sets = children.filter(
      (child) => child.name !== "weigh" && (known.includes(child) || "var" in child.attributes),
    );
    const [likelihood] = problems.each(weighs, (child) => scope.weight(required(child, "likelihood")));
    return { span, weight, setters: problems.each(sets, (child) => this.setter(child)), likelihood };
  }

  private setter(element: XmlElement): Setter {
    this.problems.checkShape(element, ["var", "value", "var2", "relation", "exclusive"]);
    this.problems.children(element, [], "warn");
    const value = this.scope.value((element.name === "clear" ? undefined : writtenValue(element)) ?? "None", true);
    // Matching a utility effect against a candidate binds its slots.
    if (this.utility) this.scope.mayBind(value.slots);
    return {
      span: element.span,
      variable: this.scope.target(required(element, "var")),
      value,
      negated: RELATIONS[oneOf(element, "relation", ["=", "!=", "equal", "unequal"])][1],
      exclusive: flag(element, "exclusive", true),
    };
  }
}

export function readModel(element: XmlElement, declarations: Declarations, problems: Problems): Model {
  const { span } = element;
  problems.checkShape(element, ["trigger", "id", "blocking", "keep"]);
  if (element.children.length === 0) problems.warn("empty-element", "This model has no rule.", span);
  const keep = flag(element, "keep", false);
  const read = (child: XmlElement) => new RuleReader(child, declarations, problems).rule(keep);
  const rules = problems.each(problems.children(element, ["rule"], "error"), read);
  const ids = new Set<string>();
  for (const { id, span } of rules) {
    if (id === undefined) continue;
    if (ids.has(id)) problems.warn("repeated-rule-id", `The model has another rule "${id}". Both apply.`, span);
    ids.add(id);
  }
  const triggers = splitOutsideBrackets(required(element, "trigger"), ", \n\t").map(namePattern);
  return { span, id: element.attributes.id, triggers, blocking: flag(element, "blocking", false), rules };
}
