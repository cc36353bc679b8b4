import { fail } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import { atom } from "../../base/value.ts";
import { required } from "../syntax/attributes.ts";
import { slotName } from "../syntax/brackets.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { FUNCTOR } from "./facts.ts";
import { Locals } from "./locals.ts";
import { connective, readTest } from "./read-test.ts";
import type { Condition, Name, Slot, Template } from "./rule.ts";
import type { TermScope } from "./term-scope.ts";
import { isLoose, slotsInTemplate } from "./usage.ts";

const TAGS = ["if", "and", "or", "not", "neg", "none", "first", "optional", "let", "collect", "holds", "likeliest"];

/** Reads the conditions of a term rule. A `<define>` is read anew at each call, and becomes part of the rule. */
export class TermConditionReader {
  readonly locals = new Locals();
  private collecting = false;
  private readonly calling: XmlElement[] = [];
  private calls = 0;

  constructor(
    private readonly scope: TermScope,
    private readonly problems: Problems,
  ) {}

  condition(element: XmlElement): Condition {
    const { name, span } = element;
    if (name === "if") return this.test(element);
    if (name === "let" || name === "collect") return this.binder(element);
    if (name === "holds") return this.holds(element);
    if (name === "likeliest") return this.likeliest(element);
    this.problems.checkShape(element, name === "condition" ? ["operator"] : []);
    const type = name === "first" || name === "optional" ? name : connective(element);
    if (type === "not") return { type, span, parts: this.locals.enclosed(() => this.parts(element)) };
    if (type === "and" || type === "optional") return { type, span, parts: this.parts(element) };
    return { type, span, parts: this.locals.branches((branch) => this.parts(element, branch)) };
  }

  private parts(element: XmlElement, branch = (read: () => Condition) => read()): readonly Condition[] {
    const children = this.problems.children(element, TAGS, "error");
    return this.problems.each(children, (child) => branch(() => this.condition(child)));
  }

  private local(element: XmlElement, attribute: string): Slot {
    const name = required(element, attribute);
    if (this.scope.isLocal(name)) return this.scope.slot(name);
    return fail("bad-attribute", `<${element.name}> binds a local, so "${name}" must be one word with a capital.`);
  }

  private lookUp(name: Name): void {
    if (this.collecting && name.ranging) this.locals.bind(name.ranging.slots);
    this.locals.needName(name);
  }

  private test(element: XmlElement): Condition {
    const { locals } = this;
    const test = readTest(element, this.scope, this.problems);
    const { relation, negated, slot, value } = test;
    this.lookUp(test.variable);
    if (relation !== "=" && relation !== "contains") locals.needValue(value.template);
    if (slot && relation === "in" && !negated) locals.bind([slot]);
    if (slot) locals.need([slot]);
    if (negated) locals.enclosed(() => locals.match(value.template));
    else locals.match(value.template);
    return test;
  }

  private binder(element: XmlElement): Condition {
    const { span } = element;
    this.problems.checkShape(element, ["var", "value"]);
    const slot = this.local(element, "var");
    const value = this.scope.value(required(element, "value"));
    const { collecting } = this;
    try {
      if (element.name === "let") {
        this.problems.children(element, [], "error");
        this.locals.needValue(value.template);
        return { type: "let", span, slot, value };
      }
      this.collecting = true;
      return this.locals.enclosed(() => {
        const condition: Condition = { type: "and", span, parts: this.parts(element) };
        this.locals.needValue(value.template);
        return { type: "collect", span, slot, value, condition, ranges: [] };
      });
    } finally {
      this.collecting = collecting;
      this.locals.bind([slot]);
    }
  }

  private likeliest(element: XmlElement): Condition {
    this.problems.checkShape(element, ["var", "of", "probability", "except"]);
    this.problems.children(element, [], "error");
    const slot = this.local(element, "var");
    const probability = element.attributes.probability === undefined ? undefined : this.local(element, "probability");
    const variable = this.scope.name(required(element, "of"));
    this.lookUp(variable);
    const except = element.attributes.except === undefined ? undefined : this.scope.value(required(element, "except"));
    if (except) this.locals.needValue(except.template);
    this.locals.bind(probability ? [slot, probability] : [slot]);
    return { type: "likeliest", span: element.span, variable, slot, probability, except };
  }

  private holds(element: XmlElement): Condition {
    const { scope, locals } = this;
    const { span } = element;
    this.problems.checkShape(element, ["value"]);
    this.problems.children(element, [], "error");
    const written = required(element, "value");
    const { facts, defines } = scope.symbols;
    const declared = (): Condition => {
      const value = scope.value(written);
      locals.match(value.template);
      return { type: "holds", span, value, facts };
    };
    const goal = scope.goal(written);
    const named = goal && defines.get(goal.name);
    if (!goal || !named) return declared();
    const args = goal.args.map((arg) => scope.argument(arg));
    const fitting = named.filter((define) => scope.goal(required(define, "head"))?.args.length === args.length);
    const isDeclared = facts.having(FUNCTOR, atom(goal.name)).terms.length > 0;
    if (fitting.length === 0 && !isDeclared) {
      fail(
        "bad-define",
        `No <define> of "${goal.name}" has as many arguments as this.`,
        span,
        `There is ${named[0].attributes.head}.`,
      );
    }
    const parts = locals.branches((branch) => [
      ...(isDeclared ? [branch(declared)] : []),
      ...fitting.map((define) => branch(() => this.call(define, args, element))),
    ]);
    return { type: parts.length > 1 ? "or" : "and", span, parts, call: written };
  }

  /** Checks a `<define>` that nothing calls, by reading it as if all its arguments were bound. */
  inspect(define: XmlElement): void {
    const head = this.scope.goal(required(define, "head"))?.args ?? [];
    for (const parameter of head) this.locals.match(this.scope.argument(parameter));
    this.collecting = true;
    this.calling.push(define);
    this.parts(define);
  }

  /** The conditions of a `<define>`, between those that hand the arguments in and out. */
  private call(define: XmlElement, args: readonly Template[], { span }: XmlElement): Condition {
    const { scope, locals } = this;
    const head = required(define, "head");
    this.scope.symbols.called.add(define);
    if (this.calling.includes(define))
      fail("bad-define", `${head} is defined by itself.`, span, "A <define> cannot be recursive.");
    enforce("pattern size", ++this.calls, "This rule, with the <define>s that it calls,");
    const parameters = scope.goal(head)?.args ?? [];
    // A local passed for a local parameter becomes the same slot, and needs no `pass`.
    const shared = new Map<string, Slot>();
    const handed = args.flatMap((arg, i) => {
      const [only, more] = parameters[i];
      const name = only?.type === "slot" && !more ? slotName(only) : "";
      if (arg.type !== "slot" || !arg.slot.local || !scope.isLocal(name) || shared.has(name)) return [i];
      shared.set(name, arg.slot);
      return [];
    });
    const pass = (from: Template, to: Template): Condition[] => {
      if (isLoose(from) || !slotsInTemplate(from).every((slot) => locals.has(slot))) return [];
      locals.needValue(from);
      locals.match(to);
      return [{ type: "pass", span, head, from, to }];
    };
    this.calling.push(define);
    try {
      return scope.within(shared, () => {
        const pairs = handed.map((i) => [args[i], scope.argument(parameters[i])]);
        const parts = [
          ...pairs.flatMap(([arg, parameter]) => pass(arg, parameter)),
          ...this.parts(define),
          ...pairs.flatMap(([arg, parameter]) => pass(parameter, arg)),
        ];
        return { type: "and", span: define.span, parts };
      });
    } finally {
      this.calling.pop();
    }
  }
}
