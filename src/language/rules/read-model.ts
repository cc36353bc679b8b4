import { fail } from "../../base/diagnostic.ts";
import { EMPTY, shrinkToFit } from "../../base/lists.ts";
import { didYouMean } from "../../base/suggest.ts";
import { splitOutsideBrackets, tidy } from "../../base/text.ts";
import { compilePattern, type Pattern } from "../patterns/pattern.ts";
import { flag, oneOf, readNumber, required } from "../syntax/attributes.ts";
import { parseBrackets } from "../syntax/brackets.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { TermConditionReader } from "./read-term-condition.ts";
import { connective, RELATIONS, readTest, writtenValue } from "./read-test.ts";
import type { Case, Condition, Effect, Model, Rule, Setter, SlotPattern, Weight } from "./rule.ts";
import { Scope, type SymbolTable } from "./scope.ts";
import { TermScope } from "./term-scope.ts";
import { slotsInName } from "./usage.ts";

const CONDITION_TAGS = ["if", "and", "or", "not", "neg", "let", "collect"];
const EFFECT_TAGS = ["set", "clear", "weigh"];
const SET_HINTS = new Map([
  ["remove", 'To strike a value out, write <set relation="!=">.'],
  ["add", 'To add to a set, write <set exclusive="false">.'],
]);
const MOST_MASS = 1.02;

/** A pattern over variable names, as in a trigger. */
export function namePattern(source: string): Pattern {
  return compilePattern(source, parseBrackets(tidy(source)), "trigger");
}

/** The tested names with slots, apart from those inside a `<collect>`. */
function rangesOf(condition: Condition): SlotPattern[] {
  if (condition.type === "test") return condition.variable.ranging ? [condition.variable.ranging] : [];
  return "parts" in condition ? condition.parts.flatMap(rangesOf) : [];
}

function distinct(ranges: readonly SlotPattern[]): readonly SlotPattern[] {
  return ranges.length === 0 ? EMPTY : [...new Map(ranges.map((range) => [range.pattern.source, range])).values()];
}

/** A term rule may leave out its only `<case>`. */
function withCase(rule: XmlElement): XmlElement {
  const { children, attributes } = rule;
  if (children.length === 0 || children.some(({ name }) => name === "case")) return rule;
  const { weight, ...others } = attributes;
  const only = { ...rule, name: "case", text: "", attributes: weight === undefined ? {} : { weight } };
  return { ...rule, attributes: others, children: [only] };
}

/** Whether the element's rules are term rules. */
export function matchesTerms(element: XmlElement, inherited: boolean): boolean {
  return element.attributes.match === undefined ? inherited : oneOf(element, "match", ["text", "terms"]) === "terms";
}

class RuleReader {
  private readonly element: XmlElement;
  private readonly scope: Scope;
  private readonly utility: boolean;
  /** Set for a term rule. */
  private readonly terms: TermConditionReader | undefined;

  constructor(
    element: XmlElement,
    symbols: SymbolTable,
    terms: boolean,
    private readonly problems: Problems,
  ) {
    const termScope = terms ? new TermScope(symbols) : undefined;
    this.element = terms ? withCase(element) : element;
    this.scope = termScope ?? new Scope(symbols);
    this.terms = termScope && new TermConditionReader(termScope, problems);
    this.utility = this.element.children.some(({ children }) =>
      children.some(({ attributes }) => "util" in attributes),
    );
  }

  private each(): readonly SlotPattern[] {
    if (this.element.attributes.each === undefined) return EMPTY;
    const { ranging } = this.scope.name(required(this.element, "each"));
    if (!ranging?.slots.every(({ local }) => local)) {
      fail("bad-attribute", 'The "each" of a rule must be a name whose slots are locals, such as answer({Q}).');
    }
    this.terms?.locals.bind(ranging.slots);
    return [ranging];
  }

  rule(keep: boolean): Rule {
    const { element, problems, scope, terms } = this;
    problems.checkShape(element, ["id", "priority", "keep", "bindings", "match", ...(terms ? ["each"] : [])]);
    if (element.children.length === 0) problems.warn("empty-element", "This rule has no case.", element.span);
    const each = terms && this.each();
    const cases = problems.each(problems.children(element, ["case"], "error"), (child) =>
      terms ? terms.locals.enclosed(() => this.case(child)) : this.case(child),
    );
    const alternatives = oneOf(element, "bindings", ["independent", "alternatives"]) === "alternatives";
    if (alternatives && this.utility) fail("bad-attribute", "A utility rule draws nothing, so it has no alternatives.");
    return {
      span: element.span,
      id: element.attributes.id,
      kind: this.utility ? "utility" : "probability",
      terms: terms !== undefined,
      priority: readNumber(element.attributes.priority ?? "1", "A priority", element),
      keep: flag(element, "keep", keep),
      alternatives,
      cases,
      slots: shrinkToFit(scope.slots),
      ranges: each ?? distinct(cases.flatMap(({ condition }) => rangesOf(condition))),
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
      this.terms ? this.terms.condition(child) : this.condition(child),
    );
    const written = children.filter(({ name }) => name === "effect");
    if (children.length === 0) problems.warn("empty-element", "This case has no condition and no effect.", span);
    const effects = problems.each(written, (child) => this.effect(child));
    const mass = effects.reduce((sum, { weight }) => sum + (typeof weight === "number" ? weight : 0), 0);
    if (!this.utility && mass > MOST_MASS) {
      const message = `The probabilities of this case's effects sum to ${mass.toFixed(2)}, which is over 1.`;
      problems.error("excess-probability", message, span, "An effect without a prob counts as 1.");
    }
    return { span, condition, effects, weight: this.weight(element.attributes.weight ?? "1") };
  }

  private weight(written: string): Weight {
    const weight = this.scope.weight(written);
    if (typeof weight !== "number") this.terms?.locals.need(weight.slots);
    return weight;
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
    return { type: connective(element), span, parts };
  }

  private test(element: XmlElement): Condition {
    const test = readTest(element, this.scope, this.problems);
    this.scope.mayBind([...(test.variable.ranging?.slots ?? []), ...test.value.slots]);
    if (test.slot && test.relation === "in") this.scope.mayBind([test.slot]);
    return test;
  }

  private effect(element: XmlElement): Effect {
    const { problems } = this;
    const { attributes, children, span } = element;
    // OpenDial reads <add> as an ordinary <set>.
    const tags = this.terms ? [...EFFECT_TAGS, "add"] : EFFECT_TAGS;
    problems.checkShape(element, ["prob", "util"]);
    if (this.utility && attributes.prob !== undefined) {
      const message = `This rule has a util, so this prob ${attributes.util === undefined ? "counts as a utility" : "is ignored"}.`;
      problems.warn("mixed-weights", message, span, "Put probabilities and utilities in rules of their own.");
    }
    const weight = this.weight(attributes.util ?? attributes.prob ?? "1");
    if (!this.utility && typeof weight === "number" && weight < 0) {
      fail("negative-probability", "A probability cannot be negative.", span, 'Did you mean "util"?');
    }
    // An empty effect of a utility rule is a reward, and means something.
    if (children.length === 0 && !this.utility) problems.warn("empty-element", "This effect sets nothing.", span);
    const misspelt = children.filter((child) => !tags.includes(child.name) && "var" in child.attributes);
    for (const { name, span } of misspelt) {
      const hint = SET_HINTS.get(name) ?? didYouMean(name, tags);
      problems.warn("unknown-element", `<effect> cannot hold <${name}>, so it is read as <set>.`, span, hint);
    }
    const others =
      misspelt.length > 0 ? { ...element, children: children.filter((child) => !misspelt.includes(child)) } : element;
    const known = problems.children(others, tags, "warn");
    const weighs = known.filter(({ name }) => name === "weigh");
    if (weighs.length > (this.utility ? 0 : 1)) {
      fail("unknown-element", "An effect can hold one <weigh>, and only in a probability rule.", weighs[0].span);
    }
    const sets = children.filter(
      (child) => child.name !== "weigh" && (known.includes(child) || "var" in child.attributes),
    );
    const [likelihood] = problems.each(weighs, (child) => this.weight(required(child, "likelihood")));
    return { span, weight, setters: problems.each(sets, (child) => this.setter(child)), likelihood };
  }

  private setter(element: XmlElement): Setter {
    this.problems.checkShape(element, ["var", "value", "var2", "relation", "exclusive"]);
    this.problems.children(element, [], "warn");
    const value = this.scope.value(
      (element.name === "clear" ? undefined : writtenValue(element, this.problems)) ?? "None",
      true,
    );
    // Matching a utility effect against a candidate binds its slots.
    if (this.utility && !this.terms) this.scope.mayBind(value.slots);
    const variable = this.scope.target(required(element, "var"));
    if (this.scope.isLocal(variable.source)) {
      fail(
        "bad-attribute",
        `${variable.source} is a local, so it cannot be set.`,
        element.span,
        "A variable's name starts with a small letter here.",
      );
    }
    this.terms?.locals.needValue(value.template);
    this.terms?.locals.need(slotsInName(variable));
    return {
      span: element.span,
      variable,
      value,
      negated: RELATIONS[oneOf(element, "relation", ["=", "!=", "equal", "unequal"])][1],
      exclusive: flag(element, "exclusive", !(this.terms && element.name === "add")),
    };
  }
}

export function readModel(element: XmlElement, symbols: SymbolTable, inherited: boolean, problems: Problems): Model {
  const { span } = element;
  problems.checkShape(element, ["trigger", "id", "blocking", "keep", "match"]);
  if (element.children.length === 0) problems.warn("empty-element", "This model has no rule.", span);
  const keep = flag(element, "keep", false);
  const terms = matchesTerms(element, inherited);
  const read = (child: XmlElement) => new RuleReader(child, symbols, matchesTerms(child, terms), problems).rule(keep);
  const rules = problems.each(problems.children(element, ["rule"], "error"), read);
  const ids = new Set<string>();
  for (const { id, span } of rules) {
    if (id === undefined) continue;
    if (ids.has(id)) problems.warn("repeated-rule-id", `The model has another rule "${id}". Both apply.`, span);
    ids.add(id);
  }
  const triggers = splitOutsideBrackets(required(element, "trigger"), ", \n\t").map((name) =>
    namePattern(symbols.namespace.qualify(name)),
  );
  return { span, id: element.attributes.id, triggers, blocking: flag(element, "blocking", false), rules };
}
