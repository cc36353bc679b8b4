import { fail } from "../../base/diagnostic.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { Namespace } from "./namespace.ts";
import { matchesTerms } from "./read-model.ts";
import { namesIn } from "./settings.ts";

const NAMESPACE = /^\p{Ll}[\p{L}\p{N}_-]*$/u;

interface Header {
  readonly namespace: string | undefined;
  readonly terms: boolean;
}

function readHeader(root: XmlElement): Header {
  const namespace = root.attributes.namespace?.trim();
  if (namespace !== undefined && !NAMESPACE.test(namespace)) {
    fail("bad-attribute", `A namespace is one word that starts with a small letter, not "${namespace}".`);
  }
  return { namespace, terms: matchesTerms(root, namespace !== undefined) };
}

/** The top-level elements of a domain, with what the root of each one's file says about it. */
export class Files {
  /** The author's own comes first. */
  readonly namespaces: readonly Namespace[];
  /** The names of all namespaces but the author's, which has none. */
  readonly names: readonly string[];
  private readonly headers = new Map<XmlElement, Header>();

  constructor(
    roots: readonly XmlElement[],
    private readonly elements: readonly XmlElement[],
    problems: Problems,
  ) {
    problems.each(
      roots.filter(({ name }) => name === "domain"),
      (root) => {
        const header = readHeader(root);
        for (const child of root.children) this.headers.set(child, header);
      },
    );
    this.names = [...new Set([...this.headers.values()].flatMap(({ namespace }) => namespace ?? []))];
    this.namespaces = [undefined, ...this.names].map((name) => {
      const publics = this.named("public").filter((element) => this.headers.get(element)?.namespace === name);
      for (const { span } of name === undefined ? publics : []) {
        const message = "This file has no namespace, so all its names are public already.";
        problems.warn("unknown-element", message, span, 'Write <domain namespace="NAME">.');
      }
      return new Namespace(name, publics.flatMap(namesIn), this.names);
    });
  }

  named(...names: string[]): XmlElement[] {
    return this.elements.filter(({ name }) => names.includes(name));
  }

  namedIn(namespace: Namespace, name: string): XmlElement[] {
    return this.named(name).filter((element) => this.namespaceOf(element) === namespace);
  }

  namespaceOf(element: XmlElement): Namespace {
    const own = this.headers.get(element)?.namespace;
    return this.namespaces.find(({ name }) => name === own) ?? this.namespaces[0];
  }

  matchesTerms(element: XmlElement): boolean {
    return this.headers.get(element)?.terms ?? false;
  }
}
