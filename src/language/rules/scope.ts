import { fail } from "../../base/diagnostic.ts";
import { mapGraph, readGraph } from "../../base/graph.ts";
import { shrinkToFit } from "../../base/lists.ts";
import { readValue } from "../../base/read-value.ts";
import { tidy } from "../../base/text.ts";
import { compilePattern, type Dialect, type Pattern } from "../patterns/pattern.ts";
import { isOptional, type Piece, parseBrackets, slotName, sourceOf, splitPieces } from "../syntax/brackets.ts";
import { type Expression, parseExpression, parseWeight, subexpressions } from "../syntax/expression.ts";
import type { XmlElement } from "../syntax/xml.ts";
import type { Facts } from "./facts.ts";
import { compileFormula, MATHS } from "./formula.ts";
import type { DomainFunction, Functions } from "./functions.ts";
import type { Namespace } from "./namespace.ts";
import type { IndexTerm, Name, Slot, SlotFormula, SlotPattern, Template, Weight, WrittenValue } from "./rule.ts";
import { slotsInName } from "./usage.ts";

interface Parsed {
  readonly pieces: readonly Piece[];
  readonly pattern: Pattern;
}

/** What the rules of one namespace can see of their domain. */
export interface SymbolTable {
  readonly namespace: Namespace;
  readonly facts: Facts;
  /** The `<define>`s, by the functors of their heads in lower case. */
  readonly defines: ReadonlyMap<string, readonly XmlElement[]>;
  /** The `<define>`s that some rule has called so far. */
  readonly called: Set<XmlElement>;
  readonly functions: Functions;
  readonly arrays: ReadonlySet<string>;
  /** The names of the initial state and the parameters. */
  readonly variables: ReadonlySet<string>;
  /** Caches parsed values, since rules repeat them. */
  readonly parsed: Map<string, Parsed>;
}

const MOST_PARSED = 2000;
const LOCAL = /^\p{Lu}[\p{L}\p{N}_]*$/u;
export const CALLED_NAME = /(?<![\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*$/u;
// A hyphen between two letters belongs to a name.
const INDEX_TERM = /([-+]?) ?(\d+|\{(?:[^{}]|\{[^{}]*\})+\}|[^-+ {}]+(?:-[^-+ {}\d][^-+ {}]*)*) ?/gy;

export function isRandom(slot: Slot): boolean {
  return slot.name.startsWith("random");
}

/** A quick test that saves parsing most values: arithmetic has no spaces, and an operator outside its slots. */
function mayBeArithmetic(pieces: readonly Piece[]): boolean {
  const outside = (each: readonly Piece[]): string =>
    each
      .map((piece) => (piece.type === "slot" ? "" : piece.type === "round" ? outside(piece.inside) : piece.source))
      .join("");
  const text = outside(pieces);
  return /[-+*/^]/.test(text) && !/[^-+*/^.\da-zE]/.test(text);
}

export function isArithmetic(expression: Expression): boolean {
  const nodes = subexpressions(expression);
  const allowed = (node: Expression) => {
    if (node.type === "reference") return !node.bare;
    return node.type === "call" ? MATHS.has(node.name) : node.type !== "element";
  };
  return nodes.every(allowed) && nodes.some(({ type }) => type === "binary" || type === "minus");
}

/** Reads the names, values and weights of one rule, and numbers its slots. */
export class Scope {
  readonly slots: (Slot & { bindable: boolean })[] = [];
  volatile = false;
  protected byName = new Map<string, Slot>();
  protected calls = 0;

  /** With `hasLocals`, a slot whose name starts with a capital belongs to the rule. */
  constructor(
    readonly symbols: SymbolTable,
    private readonly hasLocals = symbols.namespace.name !== undefined,
  ) {}

  isLocal(name: string): boolean {
    return this.hasLocals && LOCAL.test(name);
  }

  slot(written: string): Slot {
    const local = this.isLocal(written);
    const name = local || written.startsWith("random") ? written : this.symbols.namespace.qualify(written);
    const known = this.byName.get(name);
    if (known) return known;
    const inner = this.name(name);
    const slot = { name, index: this.slots.length, computed: inner.parts && inner, bindable: local, local };
    this.slots.push(slot);
    this.byName.set(name, slot);
    return slot;
  }

  mayBind(slots: readonly Slot[]): void {
    for (const { index } of slots) this.slots[index].bindable = true;
  }

  name(written: string): Name {
    const source = this.isLocal(written) ? written : this.symbols.namespace.qualify(written);
    if (!/[{[]/.test(source)) return { source, parts: undefined, ranging: undefined };
    const pieces = this.parse(source).pieces;
    const parts = this.nameParts(pieces);
    if (parts.every((part) => typeof part === "string")) return { source, parts: undefined, ranging: undefined };
    const ranges = parts.every((part) => typeof part === "string" || ("computed" in part && !part.computed));
    return { source, parts, ranging: ranges ? this.pattern(source, pieces, "name") : undefined };
  }

  /** The name of a variable to set, in which random numbers are drawn. */
  target(written: string): Name {
    const name = this.name(written);
    this.volatile ||= slotsInName(name).some(isRandom);
    return name;
  }

  private nameParts(pieces: readonly Piece[]): (string | Slot | IndexTerm[])[] {
    return pieces.flatMap((piece, i) => {
      if (piece.type === "slot") return [this.slot(slotName(piece))];
      if (piece.type !== "round" && piece.type !== "square") return [piece.source];
      const bare = piece.inside.length === 1 && /^(\d+|\{[^{}[\]]*\})$/.test(piece.inside[0].source);
      const before = pieces[i - 1]?.source.split(" ").pop() ?? "";
      const indexed =
        piece.type === "square" && !bare && this.symbols.arrays.has(this.symbols.namespace.shorten(before));
      const inside = indexed ? [this.index(sourceOf(piece.inside).trim())] : this.nameParts(piece.inside);
      return [piece.source[0], ...inside, piece.source.slice(isOptional(piece) ? -2 : -1)];
    });
  }

  private index(source: string): IndexTerm[] {
    const terms = [...source.matchAll(INDEX_TERM)];
    if (terms.map(([text]) => text).join("") !== source || terms.some(([, sign], i) => i > 0 && !sign) || !source) {
      fail("bad-index", `The index "${source}" is not a sum of numbers, slots and variables.`);
    }
    return terms.map(([, sign, term]) => ({
      sign: sign === "-" ? -1 : 1,
      term: /^\d+$/.test(term) ? Number(term) : this.slot(term[0] === "{" ? term.slice(1, -1).trim() : term),
    }));
  }

  private pattern(source: string, pieces: readonly Piece[], dialect: Dialect): SlotPattern {
    const pattern = compilePattern(source, pieces, dialect);
    return { pattern, slots: pattern.slots.map((name) => this.slot(name)) };
  }

  /** `computes` is true for a value to set, in which arithmetic is evaluated and random numbers are drawn. */
  value(written: string, computes: boolean): WrittenValue {
    const { pieces, pattern } = this.parse(written);
    const { source } = pattern;
    const slots = shrinkToFit(pattern.slots.map((name) => this.slot(name)));
    const callsBefore = this.calls;
    const template = computes ? this.computed(source, pieces) : this.template(pieces);
    if (computes && slots.some(isRandom)) this.volatile = true;
    const shape = readGraph(source);
    const graph = shape && mapGraph(shape, (part) => this.pattern(part, parseBrackets(part), "value"));
    return { pattern, slots, template, calls: this.calls > callsBefore, graph };
  }

  protected parse(written: string): Parsed {
    let parsed = this.symbols.parsed.get(written);
    if (!parsed) {
      const source = tidy(written);
      const pieces = parseBrackets(source);
      parsed = { pieces, pattern: compilePattern(source, pieces) };
      if (this.symbols.parsed.size < MOST_PARSED) this.symbols.parsed.set(written, parsed);
    }
    return parsed;
  }

  private computed(source: string, pieces: readonly Piece[]): Template {
    const otherwise = this.template(pieces);
    const candidate = otherwise.type === "text" && mayBeArithmetic(pieces);
    const expression = candidate ? parseExpression(source) : undefined;
    if (!expression || !isArithmetic(expression)) return otherwise;
    return { type: "arithmetic", sum: this.formula(source, expression), otherwise };
  }

  private template(pieces: readonly Piece[]): Template {
    const parts = this.textParts(pieces);
    if (parts.every((part) => typeof part === "string")) return { type: "constant", value: readValue(parts.join("")) };
    if (parts.length === 1) return parts[0] as Template;
    const [only] = pieces;
    // Built member by member, so that a comma in what fills a slot splits nothing.
    if (pieces.length === 1 && only.type === "square" && !readGraph(only.source)) {
      return { type: "set", members: splitPieces(only.inside, "comma").map((member) => this.template(member)) };
    }
    return { type: "text", parts };
  }

  protected textParts(pieces: readonly Piece[], parts: (string | Template)[] = []): (string | Template)[] {
    const add = (text: string) => {
      if (typeof parts.at(-1) === "string") parts[parts.length - 1] += text;
      else if (text) parts.push(text);
    };
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i];
      const next = pieces[i + 1];
      const name = piece.type === "text" && next?.type === "round" ? CALLED_NAME.exec(piece.source)?.[0] : undefined;
      if (name !== undefined && next.type === "round" && this.symbols.functions.has(name)) {
        add(piece.source.slice(0, -name.length));
        parts.push(this.call(name, next.inside));
        add(isOptional(pieces[++i]) ? "?" : "");
      } else if (piece.type === "slot") {
        parts.push({ type: "slot", slot: this.slot(slotName(piece)) });
      } else if (piece.type === "round" || piece.type === "square") {
        add(piece.source[0]);
        this.textParts(piece.inside, parts);
        add(piece.source.slice(isOptional(piece) ? -2 : -1));
      } else {
        add(piece.source);
      }
    }
    return parts;
  }

  protected argument(pieces: readonly Piece[]): Template {
    return this.computed(sourceOf(pieces), pieces);
  }

  protected call(name: string, inside: readonly Piece[]): Template {
    const target = this.symbols.functions.get(name) as DomainFunction;
    this.calls++;
    this.volatile ||= !target.pure;
    const args = inside.length === 0 ? [] : splitPieces(inside, "comma");
    return { type: "call", name, target, args: args.map((arg) => this.argument(arg)) };
  }

  weight(written: string): Weight {
    const source = tidy(written);
    if (source !== "" && Number.isFinite(Number(source))) return Number(source);
    const expression = parseWeight(source, (name) => this.symbols.variables.has(this.symbols.namespace.qualify(name)));
    if (expression) return this.formula(source, expression);
    const hint = /^-?\d+,\d+$/.test(source) ? "Write decimals with a point." : undefined;
    return fail("bad-weight", `"${source}" is neither a number nor an expression.`, undefined, hint);
  }

  private formula(source: string, expression: Expression): SlotFormula {
    const { functions } = this.symbols;
    const impure = (node: Expression) =>
      node.type === "call" && functions.has(node.name) && !functions.get(node.name)?.pure;
    this.volatile ||= subexpressions(expression).some(impure);
    const formula = compileFormula(source, expression, functions);
    return { formula, slots: formula.references.map((name) => this.slot(name)) };
  }
}
