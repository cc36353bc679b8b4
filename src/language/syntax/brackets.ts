import { createToken, EmbeddedActionsParser, type IToken, Lexer, type TokenType } from "chevrotain";
import { enforce } from "../../base/limits.ts";

/** Patterns, terms and names share one grammar: text with nested brackets. What a piece means is decided later. */
export type Piece =
  | { readonly type: "text" | "space" | "star" | "bar" | "comma"; readonly source: string }
  | { readonly type: "round" | "square" | "slot"; readonly source: string; readonly inside: readonly Piece[] };

const token = (name: string, pattern: RegExp): TokenType => createToken({ name, pattern, line_breaks: false });
/** Words in a row are one piece, so a `space` stands next to something else. */
const WORDS = /[^ *|,()[\]{}]+(?: [^ *|,()[\]{}]+)*/;
const ONLY_WORDS = new RegExp(`^${WORDS.source}$`);
const PLAIN = {
  text: token("text", WORDS),
  space: token("space", / /),
  star: token("star", /\*/),
  bar: token("bar", /\|/),
  comma: token("comma", /,/),
};
const PAIRS = {
  round: [token("openRound", /\(/), token("closeRound", /\)\??/)],
  square: [token("openSquare", /\[/), token("closeSquare", /\]/)],
  slot: [token("openSlot", /\{/), token("closeSlot", /\}/)],
};
const TOKENS = [...Object.values(PLAIN), ...Object.values(PAIRS).flat()];
const OPENER = new Map(Object.values(PAIRS).map(([open, close]) => [close, open]));
const OPENERS = new Set(OPENER.values());

class BracketParser extends EmbeddedActionsParser {
  text = "";

  constructor() {
    super(TOKENS, { maxLookahead: 1, skipValidations: true });
    this.performSelfAnalysis();
  }

  private readonly alternatives = [
    ...Object.entries(PLAIN).map(([type, plain], i) => ({
      ALT: () => ({ type, source: this.consume(i, plain).image }) as Piece,
    })),
    ...Object.entries(PAIRS).map(([type, [open, close]], i) => ({
      ALT: () => {
        const first = this.consume(i, open);
        const inside = this.subrule(i, this.sequence);
        const last = this.consume(i, close);
        const source = this.text.slice(first.startOffset, last.startOffset + last.image.length);
        return { type: source === "{}" ? "text" : type, source, inside } as Piece;
      },
    })),
  ];

  readonly sequence: () => Piece[] = this.RULE("sequence", () => {
    const pieces: Piece[] = [];
    this.MANY(() => pieces.push(this.OR(this.alternatives)));
    return pieces;
  });
}

function makeText(bracket: IToken): void {
  bracket.tokenType = PLAIN.text;
  bracket.tokenTypeIdx = PLAIN.text.tokenTypeIdx as number;
}

/** A bracket without a partner is text, so every input parses. */
function demoteUnbalanced(tokens: readonly IToken[]): void {
  const open: IToken[] = [];
  for (const current of tokens) {
    if (OPENERS.has(current.tokenType)) {
      enforce("nesting", open.push(current), "This value");
    } else if (OPENER.has(current.tokenType)) {
      const partner = open.findLastIndex(({ tokenType }) => tokenType === OPENER.get(current.tokenType));
      if (partner < 0) makeText(current);
      else open.splice(partner).slice(1).forEach(makeText);
    }
  }
  open.forEach(makeText);
}

let grammar: { readonly lexer: Lexer; readonly parser: BracketParser } | undefined;

/** `text` must be tidy. */
export function parseBrackets(text: string): readonly Piece[] {
  if (ONLY_WORDS.test(text)) return [{ type: "text", source: text }];
  grammar ??= {
    lexer: new Lexer(TOKENS, { positionTracking: "onlyOffset", skipValidations: true, safeMode: true }),
    parser: new BracketParser(),
  };
  const { tokens } = grammar.lexer.tokenize(text);
  demoteUnbalanced(tokens);
  grammar.parser.input = tokens;
  grammar.parser.text = text;
  return grammar.parser.sequence();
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
