import type { IToken, Lexer, TokenType } from "chevrotain";
import { enforce } from "../../base/limits.ts";
import { lexerOf, token } from "./lexer.ts";

type Plain = "text" | "space" | "star" | "bar" | "comma";
type Bracketed = "round" | "square" | "slot";

/** Patterns, terms and names share one grammar: text with nested brackets. What a piece means is decided later. */
export type Piece =
  | { readonly type: Plain; readonly source: string }
  | { readonly type: Bracketed; readonly source: string; readonly inside: readonly Piece[] };

/** Words in a row are one piece, so a `space` stands next to something else. */
const WORDS = /[^ *|,()[\]{}]+(?: [^ *|,()[\]{}]+)*/;
const ONLY_WORDS = new RegExp(`^${WORDS.source}$`);
const PLAIN = new Map<TokenType, Plain>([
  [token("text", WORDS), "text"],
  [token("space", / /), "space"],
  [token("star", /\*/), "star"],
  [token("bar", /\|/), "bar"],
  [token("comma", /,/), "comma"],
]);
const OPENERS = new Map<TokenType, Bracketed>([
  [token("openRound", /\(/), "round"],
  [token("openSquare", /\[/), "square"],
  [token("openSlot", /\{/), "slot"],
]);
const CLOSERS = new Map<TokenType, Bracketed>([
  [token("closeRound", /\)\??/), "round"],
  [token("closeSquare", /\]/), "square"],
  [token("closeSlot", /\}/), "slot"],
]);
const TOKENS = [...PLAIN.keys(), ...OPENERS.keys(), ...CLOSERS.keys()];

/** A bracket is text until its partner is found, so every input parses. */
function nest(tokens: readonly IToken[], text: string): Piece[] {
  const pieces: Piece[] = [];
  const open: { readonly type: Bracketed; readonly index: number; readonly offset: number }[] = [];
  for (const { tokenType, image, startOffset } of tokens) {
    const opened = OPENERS.get(tokenType);
    if (opened) {
      open.push({ type: opened, index: pieces.length, offset: startOffset });
      enforce("nesting", open.length, "This value");
    }
    const closed = CLOSERS.get(tokenType);
    const partner = closed ? open.findLastIndex(({ type }) => type === closed) : -1;
    if (partner < 0) {
      pieces.push({ type: PLAIN.get(tokenType) ?? "text", source: image });
    } else {
      const [{ type, index, offset }] = open.splice(partner);
      const source = text.slice(offset, startOffset + image.length);
      const inside = pieces.splice(index).slice(1);
      pieces.push(source === "{}" ? { type: "text", source } : { type, source, inside });
    }
  }
  return pieces;
}

let lexer: Lexer | undefined;

/** `text` must be tidy. */
export function parseBrackets(text: string): readonly Piece[] {
  if (ONLY_WORDS.test(text)) return [{ type: "text", source: text }];
  lexer ??= lexerOf(TOKENS);
  return nest(lexer.tokenize(text).tokens, text);
}

export function sourceOf(pieces: readonly Piece[]): string {
  return pieces.map((piece) => piece.source).join("");
}

/** What stands between a slot's braces. */
export function slotName(slot: Piece): string {
  return slot.source.slice(1, -1).trim();
}

export function isOptional(piece: Piece): boolean {
  return piece.type === "round" && piece.source.endsWith("?");
}

/** The stretches between the pieces of one type, without the spaces at their ends. */
export function splitPieces(pieces: readonly Piece[], at: "bar" | "comma"): Piece[][] {
  const parts: Piece[][] = [[]];
  for (const piece of pieces) {
    if (piece.type === at) parts.push([]);
    else if (piece.type !== "space" || parts[parts.length - 1].length > 0) parts[parts.length - 1].push(piece);
  }
  for (const part of parts) if (part.at(-1)?.type === "space") part.pop();
  return parts;
}
