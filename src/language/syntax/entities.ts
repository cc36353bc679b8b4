import { EntityDecoder } from "@nodable/entities";
import { fail, type Span } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";

// The parser's own expansion skips any entity whose text has a reference in it, and leaves the name in its place.

const DECLARATION = /\s+|<!--.*?-->|<\?.*?\?>|<!(\w+)\b([^"'>]*(?:(?:"[^"]*"|'[^']*')[^"'>]*)*)>|%[^\s;]+;/gsy;
const ENTITY = /^\s+([^\s%]+)\s+(?:"([^"]*)"|'([^']*)')\s*$/;
const REFERENCE = /&([^\s&;]+);/g;
const PREDEFINED = /^(#|(amp|lt|gt|quot|apos)$)/;

/** The entities that a file declares in its DOCTYPE. */
export class Entities {
  private readonly declared = new Map<string, string>();
  private readonly expanded = new Map<string, string>();
  private readonly predefined = new EntityDecoder();
  private total = 0;

  /** `subset` is what stands between the DOCTYPE's square brackets. */
  constructor(
    subset: string,
    private readonly span: Span,
  ) {
    let read = 0;
    for (const [whole, keyword, rest] of subset.matchAll(DECLARATION)) {
      read += whole.length;
      if (whole[0] === "%") this.refuse("it uses a parameter entity");
      if (keyword === "ATTLIST" && /["']/.test(rest)) this.refuse("its <!ATTLIST> gives an attribute a default value");
      if (keyword !== "ENTITY") continue;
      const [, name, double, single] =
        ENTITY.exec(rest) ?? this.refuse("external entities and parameter entities are not read");
      // Character references are replaced at once, and the first declaration of a name binds.
      const text = (double ?? single).replace(/&#\w+;/g, (reference) => this.predefined.decode(reference));
      if (!this.declared.has(name)) this.declared.set(name, text);
    }
    if (read < subset.length) this.refuse("a declaration in its DOCTYPE is malformed");
  }

  /** Undefined if it is not declared. Each use counts toward the limit. */
  use(name: string): string | undefined {
    if (!this.declared.has(name)) return undefined;
    const text = this.textOf(name, []);
    this.total += text.length;
    enforce("entity expansion", this.total, "The XML", this.span);
    return text;
  }

  /** Text or an attribute of a file whose every reference has passed `use`. */
  decode(text: string, within: readonly string[] = []): string {
    if (!text.includes("&")) return text;
    let added = 0;
    return text.replace(REFERENCE, (reference, name: string) => {
      const replacement = PREDEFINED.test(name) ? this.predefined.decode(reference) : this.textOf(name, within);
      added += replacement.length;
      if (within.length > 0) enforce("entity expansion", added, "The XML", this.span);
      return replacement;
    });
  }

  private textOf(name: string, within: readonly string[]): string {
    const known = this.expanded.get(name);
    if (known !== undefined) return known;
    const source = this.declared.get(name) ?? this.refuse(`the entity &${name}; is not declared`);
    if (within.includes(name)) this.refuse(`the entity &${name}; refers to itself`);
    if (source.includes("<"))
      this.refuse(`the entity &${name}; holds markup`, "Share elements with <import>, or write &lt;.");
    enforce("nesting", within.length, "The XML", this.span);
    const text = this.decode(source, [...within, name]);
    this.expanded.set(name, text);
    return text;
  }

  private refuse(reason: string, hint?: string): never {
    return fail("malformed-xml", `This XML is refused: ${reason}.`, this.span, hint);
  }
}
