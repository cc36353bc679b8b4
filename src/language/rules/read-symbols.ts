import { fail } from "../../base/diagnostic.ts";
import { addTo } from "../../base/lists.ts";
import { asTerm, readValue } from "../../base/read-value.ts";
import { itemsOf, NONE } from "../../base/value.ts";
import { required } from "../syntax/attributes.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { type Declaration, Facts } from "./facts.ts";
import type { DomainFunction, Functions } from "./functions.ts";
import { LIBRARY } from "./imports.ts";
import type { Namespace } from "./namespace.ts";

export interface Providers {
  /** The host's functions. Outside a namespace they need no `<function>`. */
  readonly functions: Functions;
  readonly builtIn: (name: string) => Promise<DomainFunction | undefined>;
}

const MISSING: DomainFunction = { pure: true, call: () => NONE };

export async function readFunctions(
  elements: readonly XmlElement[],
  namespace: Namespace,
  { functions: hosts, builtIn }: Providers,
  problems: Problems,
): Promise<Functions> {
  const isOpen = namespace.name === undefined;
  const functions = new Map(isOpen ? hosts : []);
  for (const [name, { text, span }] of problems.each(elements, (each) => [required(each, "name"), each] as const)) {
    const byName = isOpen || !text.startsWith(LIBRARY) ? hosts.get(name) : undefined;
    const found = byName ?? hosts.get(text) ?? (await builtIn(text));
    functions.set(name, found ?? MISSING);
    if (found) continue;
    if (text.startsWith(LIBRARY)) problems.error("unknown-function", `There is no built-in function "${text}".`, span);
    else {
      const message = `Nothing provides the function "${name}"${text && ` (${text})`}, so it gives None.`;
      problems.warn("missing-function", message, span, "Write it in JavaScript and load it with --module.");
    }
  }
  return functions;
}

export function readDeclare(element: XmlElement, { name: namespace }: Namespace, problems: Problems): Declaration[] {
  const { text, span } = element;
  problems.checkShape({ ...element, text: "" }, []);
  problems.children(element, [], "error");
  const terms = itemsOf(readValue(text));
  if (terms.length === 0 || text.includes("{") || !terms.every(asTerm)) {
    const hint = "Write kind(day,date), or [kind(day,date), kind(hour,time)] for several.";
    fail("bad-term", "<declare> must hold a term without slots, or a set of them.", span, hint);
  }
  return terms.map((term) => ({ term, namespace, span }));
}

/** The facts that a namespace sees: its own, and those with a public functor, which a library and the author share. */
export function factsFor(reader: Namespace, all: readonly Declaration[], namespaces: readonly Namespace[]): Facts {
  const visible = all.filter(({ term, namespace }) => {
    if (namespace === reader.name) return true;
    if (namespace !== undefined && reader.name !== undefined) return false;
    const library = namespaces.find(({ name }) => name === (namespace ?? reader.name));
    return library?.isPublic(asTerm(term)?.functor.text ?? "");
  });
  return new Facts(visible.map(({ term }) => term));
}

export function readDefines(elements: readonly XmlElement[], problems: Problems): Map<string, XmlElement[]> {
  const defines = new Map<string, XmlElement[]>();
  problems.each(elements, (element) => {
    problems.checkShape(element, ["head"]);
    const name = /^([^(){}[\],|* ]+)(\(.*\))?$/s.exec(required(element, "head"))?.[1];
    if (!name) fail("bad-define", "The head of a <define> must be a name with its arguments, such as open({Q}).");
    addTo(defines, name.toLowerCase(), element);
  });
  return defines;
}
