import { createToken, Lexer, type TokenType } from "chevrotain";

export const token = (name: string, pattern: RegExp): TokenType => createToken({ name, pattern, line_breaks: false });

/** The bundles lack the code that other options would run: see scripts/slim-parsers.mjs. */
export function lexerOf(tokens: TokenType[]): Lexer {
  return new Lexer(tokens, { positionTracking: "onlyOffset", skipValidations: true, safeMode: true });
}
