import { oneOf, required } from "../syntax/attributes.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import type { Relation, Test } from "./rule.ts";
import type { Scope } from "./scope.ts";

export const RELATIONS = {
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

/** PyOpenDial calls Python with `@name(…)`. Here that is text, which the system would say as it stands. */
export function warnOfPythonCall(text: string, { span }: XmlElement, problems: Problems): void {
  const name = /(?<![\w@])@([A-Za-z_][\w.]*)\(/.exec(text)?.[1];
  if (name === undefined) return;
  const hint = "Write the function in JavaScript, load it with --module, and call it without the @.";
  problems.warn("missing-function", `@${name}(…) is a call in PyOpenDial, but here it is only text.`, span, hint);
}

export function writtenValue(element: XmlElement, problems: Problems): string | undefined {
  const { attributes } = element;
  warnOfPythonCall(attributes.value ?? "", element, problems);
  return attributes.value ?? (attributes.var2 === undefined ? undefined : `{${attributes.var2}}`);
}

/** An `<if>`. */
export function readTest(element: XmlElement, scope: Scope, problems: Problems): Test {
  problems.checkShape(element, ["var", "value", "var2", "relation"]);
  problems.children(element, [], "error");
  const variable = scope.name(required(element, "var"));
  const [relation, negated] = RELATIONS[oneOf(element, "relation", RELATION_NAMES)];
  const value = scope.value(writtenValue(element, problems) ?? required(element, "value"), false);
  const slot = variable.parts ? undefined : scope.slot(variable.source);
  return { type: "test", span: element.span, variable, slot, relation, negated, value };
}

/** What a `<condition>`, `<and>`, `<or>` or `<not>` does with its parts. */
export function connective(element: XmlElement): "and" | "or" | "not" {
  const { name, children } = element;
  const operator = name === "condition" ? oneOf(element, "operator", ["and", "or", "not", "neg"]) : name;
  if (children.length === 0 || operator === "and") return "and";
  return operator === "or" ? "or" : "not";
}
