import { fail } from "../../base/diagnostic.ts";
import { readValue } from "../../base/read-value.ts";
import { atom, term } from "../../base/value.ts";
import { isOptional, type Piece, slotName, sourceOf, splitPieces } from "../syntax/brackets.ts";
import { parseExpression } from "../syntax/expression.ts";
import { compileFormula, MATHS } from "./formula.ts";
import type { Slot, Template, WrittenValue } from "./rule.ts";
import { CALLED_NAME, isArithmetic, isRandom, Scope, type SymbolTable } from "./scope.ts";
import { slotsInTemplate } from "./usage.ts";

const REST = "...";
const OF_A_SUM = /^[-+*/^.\d ]*$/;

function constantOf(template: Template) {
  if (template.type === "constant") return template.value;
  return template.type === "term" ? template.constant : undefined;
}

function constantFrom(text: string): Template {
  const value = readValue(text);
  return { type: "constant", value: value.kind === "text" ? atom(value.text) : value };
}

/** Reads the values of a term rule, by their structure. */
export class TermScope extends Scope {
  constructor(symbols: SymbolTable) {
    super(symbols, true);
  }

  /** Reads the inside of a `<define>`, whose locals are its own apart from the `shared` ones. */
  within<T>(shared: ReadonlyMap<string, Slot>, read: () => T): T {
    const outer = this.byName;
    this.byName = new Map(shared);
    try {
      return read();
    } finally {
      this.byName = outer;
    }
  }

  override value(written: string): WrittenValue {
    const { pieces, pattern } = this.parse(written);
    const callsBefore = this.calls;
    const template = this.argument(pieces);
    const slots = pattern.slots.map((name) => this.slot(name.endsWith(REST) ? name.slice(0, -REST.length) : name));
    this.volatile ||= slotsInTemplate(template).some(isRandom);
    return { pattern, slots, template, calls: this.calls > callsBefore, graph: undefined };
  }

  /** A term whose functor is a plain name, even if a function has that name too. */
  goal(written: string): { readonly name: string; readonly args: readonly (readonly Piece[])[] } | undefined {
    const [name, args, more] = this.parse(written).pieces;
    if (name?.type !== "text" || more || (args && args.type !== "round")) return undefined;
    const inside = args?.type === "round" ? args.inside : [];
    return { name: name.source.toLowerCase(), args: inside.length > 0 ? splitPieces(inside, "comma") : [] };
  }

  override argument(pieces: readonly Piece[]): Template {
    const [first] = pieces;
    const last = pieces.at(-1);
    if (pieces.length === 1) {
      if (first.type === "text") return constantFrom(first.source);
      if (first.type === "star") return { type: "any" };
      if (first.type === "square") return { type: "members", members: this.list(first.inside) };
      if (first.type === "slot") return this.slotTemplate(slotName(first));
      if (first.type === "round" && !isOptional(first) && first.inside.some(({ type }) => type === "bar")) {
        return { type: "either", options: splitPieces(first.inside, "bar").map((option) => this.argument(option)) };
      }
    }
    const sum = this.sum(pieces);
    if (sum) return sum;
    const head = pieces.slice(0, -1);
    const isHead = head.length > 0 && head.every(({ type }) => type !== "space" && type !== "comma");
    if (last?.type !== "round" || isOptional(last) || !isHead) return this.text(pieces);
    if (head.length === 1 && this.symbols.functions.has(first.source)) return this.call(first.source, last.inside);
    const functor = this.argument(head);
    const args = this.list(last.inside);
    const [name, ...values] = [functor, ...args].map(constantOf);
    const constant = name && values.every((value) => value !== undefined) ? term(name, values) : undefined;
    return { type: "term", functor, args, constant };
  }

  private slotTemplate(name: string): Template {
    if (name.endsWith(REST)) fail("bad-term", `{${name}} can only stand among arguments or members.`);
    return { type: "slot", slot: this.slot(name) };
  }

  private list(inside: readonly Piece[]): Template[] {
    if (inside.every(({ type }) => type === "space")) return [];
    return splitPieces(inside, "comma").map((item): Template => {
      if (item.length !== 1) return this.argument(item);
      if (item[0].source === REST) return { type: "rest", slot: undefined };
      const name = item[0].type === "slot" ? slotName(item[0]) : "";
      return name.endsWith(REST) ? { type: "rest", slot: this.slot(name.slice(0, -REST.length)) } : this.argument(item);
    });
  }

  private text(pieces: readonly Piece[]): Template {
    const parts = this.textParts(pieces);
    return parts.every((part) => typeof part === "string") ? constantFrom(parts.join("")) : { type: "atom", parts };
  }

  /** Arithmetic, whose operands are numbers, slots, calls and set literals. */
  private sum(pieces: readonly Piece[]): Template | undefined {
    if (!pieces.some(({ type, source }) => type === "star" || (type === "text" && /[-+/^]/.test(source))))
      return undefined;
    const found: (readonly Piece[])[] = [];
    const source = this.withOperands(pieces, found);
    const expression = source !== undefined && found.length > 0 ? parseExpression(source) : undefined;
    if (!expression || !isArithmetic(expression)) return undefined;
    const formula = compileFormula(sourceOf(pieces), expression, new Map());
    const operands = formula.references.map((position) => this.argument(found[Number(position)]));
    return { type: "sum", formula, operands, otherwise: this.text(pieces) };
  }

  /** The source with `{0}`, `{1}`, … for the operands, which go to `found`. Undefined if it is no sum. */
  private withOperands(pieces: readonly Piece[], found: (readonly Piece[])[]): string | undefined {
    let source = "";
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i];
      if (piece.type === "slot" || piece.type === "square") {
        source += `{${found.push([piece]) - 1}}`;
      } else if (piece.type === "round") {
        const inside = this.withOperands(piece.inside, found);
        if (inside === undefined) return undefined;
        source += `(${inside})`;
      } else {
        const name = (pieces[i + 1]?.type === "round" && CALLED_NAME.exec(piece.source)?.[0]) || "";
        const before = piece.source.slice(0, piece.source.length - name.length);
        if (!OF_A_SUM.test(before)) return undefined;
        if (this.symbols.functions.has(name)) {
          source += `${before}{${found.push([{ type: "text", source: name }, pieces[++i]]) - 1}}`;
        } else if (name === "" || MATHS.has(name)) source += piece.source;
        else return undefined;
      }
    }
    return source;
  }
}
