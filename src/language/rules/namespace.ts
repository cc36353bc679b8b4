import { tidy } from "../../base/text.ts";
import { matchesWildcard } from "../../base/wildcard.ts";
import { type Captures, match } from "../patterns/match.ts";
import type { Pattern } from "../patterns/pattern.ts";
import { type Piece, parseBrackets } from "../syntax/brackets.ts";

/** The name with `*` for each slot. */
function outline(pieces: readonly Piece[]): string {
  const of = (piece: Piece): string => {
    if (piece.type === "slot") return "*";
    if (piece.type !== "round" && piece.type !== "square") return piece.source;
    return piece.source[0] + outline(piece.inside) + (piece.type === "round" ? ")" : "]");
  };
  return pieces.map(of).join("");
}

/** The `ns:` that makes a name private, if it has one of `namespaces`. */
export function privatePrefix(name: string, namespaces: readonly string[]): string | undefined {
  const prefix = name.slice(0, name.indexOf(":") + 1);
  return prefix && namespaces.includes(prefix.slice(0, -1)) ? prefix : undefined;
}

/** As `match`, but a private name is matched only by a pattern that spells out its namespace. */
export function matchName(pattern: Pattern, name: string, namespaces: readonly string[]): Captures | undefined {
  return pattern.source.startsWith(privatePrefix(name, namespaces) ?? "") ? match(pattern, name) : undefined;
}

/** Decides under which name the variables of some files are stored. */
export class Namespace {
  /** Caches `qualify`, since rules repeat their names often. */
  private readonly qualified = new Map<string, string>();

  constructor(
    /** Undefined for the author's own files, where every name is public. */
    readonly name: string | undefined,
    private readonly publics: readonly string[],
    /** The names of all the domain's namespaces. */
    private readonly namespaces: readonly string[],
  ) {}

  /** `x^p` is public if `x` is. */
  isPublic(name: string): boolean {
    const shape = name.includes("{") ? outline(parseBrackets(name)) : name;
    const predicted = shape.replace(/\^p$/, "");
    return this.publics.some((each) => matchesWildcard(each, shape) || matchesWildcard(each, predicted));
  }

  /** The full name of a variable or a pattern of names. One that starts with a slot gets no prefix. */
  qualify(written: string): string {
    if (this.name === undefined) return tidy(written);
    const known = this.qualified.get(written);
    if (known) return known;
    const name = tidy(written);
    const stays = name.startsWith("{") || privatePrefix(name, this.namespaces) || this.isPublic(name);
    const full = stays ? name : `${this.name}:${name}`;
    this.qualified.set(written, full);
    return full;
  }

  /** The name as this namespace's files write it. */
  shorten(name: string): string {
    return name.slice(privatePrefix(name, this.namespaces)?.length);
  }
}
