import { fail } from "../../base/diagnostic.ts";
import { closest, didYouMean } from "../../base/suggest.ts";
import type { XmlElement } from "./xml.ts";

export function required({ name, attributes, span }: XmlElement, attribute: string): string {
  const value = attributes[attribute]?.trim();
  if (value) return value;
  if (value === "") fail("missing-attribute", `The "${attribute}" of <${name}> is empty.`, span);
  const misspelt = closest(attribute, Object.keys(attributes));
  const hint = misspelt && `Is "${misspelt}" a misspelling of it?`;
  return fail("missing-attribute", `<${name}> needs a "${attribute}".`, span, hint);
}

/** The attribute's value in lower case, which must be one of `options`. The first is the default. */
export function oneOf<T extends string>(element: XmlElement, attribute: string, options: readonly T[]): T {
  const value = (element.attributes[attribute]?.trim().toLowerCase() ?? options[0]) as T;
  if (options.includes(value)) return value;
  const meant = value === "partial" ? 'Write "contains" to match a part.' : didYouMean(value, options);
  const hint = meant ?? `Write one of: ${options.join(", ")}.`;
  const code = attribute === "relation" ? "unknown-relation" : "bad-attribute";
  return fail(code, `"${value}" is not a valid ${attribute} for <${element.name}>.`, element.span, hint);
}

export function flag(element: XmlElement, attribute: string, fallback: boolean): boolean {
  return element.attributes[attribute] === undefined
    ? fallback
    : oneOf(element, attribute, ["true", "false"]) === "true";
}

export function readNumber(text: string, what: string, { span }: XmlElement): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  const hint = /\d,\d/.test(text) ? "Write decimals with a point." : undefined;
  return fail("bad-number", `${what} must be a number, not "${text}".`, span, hint);
}
