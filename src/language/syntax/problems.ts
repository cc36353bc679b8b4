import { type Diagnostic, error, InputError, type Span, warning } from "../../base/diagnostic.ts";
import { shrinkToFit } from "../../base/lists.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { XmlElement } from "./xml.ts";

/** For the elements that some of OpenDial's older files have. */
export const OBSOLETE_ELEMENTS: ReadonlyMap<string, string> = new Map([
  ["state", "Write <initialstate> instead."],
  ["quantifier", "Remove it: every slot, such as {X}, is quantified already."],
  ["feature", "Make each feature a variable of its own."],
]);

/** Gathers what is wrong with a domain, so that one reading reports all of it. */
export class Problems {
  readonly diagnostics: Diagnostic[] = [];

  error(code: string, message: string, span: Span, hint?: string): void {
    this.diagnostics.push(error(code, message, span, hint));
  }

  warn(code: string, message: string, span: Span, hint?: string): void {
    this.diagnostics.push(warning(code, message, span, hint));
  }

  /** Notes an input error, with `span` as its place unless it has one. Any other error is thrown on. */
  note(cause: unknown, span: Span): undefined {
    if (!(cause instanceof InputError)) throw cause;
    this.diagnostics.push(...cause.at(span).diagnostics);
  }

  /** Reads each element, and leaves out those that fail or give nothing. */
  each<T>(elements: readonly XmlElement[], read: (element: XmlElement) => T | undefined): readonly T[] {
    const results: T[] = [];
    for (const element of elements) {
      try {
        const result = read(element);
        if (result !== undefined) results.push(result);
      } catch (cause) {
        this.note(cause, element.span);
      }
    }
    return shrinkToFit(results);
  }

  /** Warns of stray text, and of attributes other than the `known` ones. */
  checkShape({ name, attributes, text, span }: XmlElement, known: readonly string[]): void {
    if (text) this.warn("stray-text", `The text "${text.slice(0, 40)}" in <${name}> is ignored.`, span);
    for (const attribute in attributes) {
      if (known.includes(attribute) || /^(xmlns|xsi:)/.test(attribute)) continue;
      const message = `<${name}> has no attribute "${attribute}", so it is ignored.`;
      this.warn("unknown-attribute", message, span, didYouMean(attribute, known));
    }
  }

  /** The children with `known` names. Any other is an error, or a warning where OpenDial passes over it. */
  children(parent: XmlElement, known: readonly string[], severity: "error" | "warn"): XmlElement[] {
    return parent.children.filter(({ name, span }) => {
      if (known.includes(name)) return true;
      const hint =
        OBSOLETE_ELEMENTS.get(name) ??
        didYouMean(name, known) ??
        (known.length > 0 ? `It can hold <${known.join(">, <")}>.` : "Close it with />.");
      this[severity]("unknown-element", `<${parent.name}> cannot hold <${name}>.`, span, hint);
      return false;
    });
  }
}
