import { createToken, type IToken, Lexer, type TokenType } from "chevrotain";
import { enforce } from "../../base/limits.ts";
import { bracketStep } from "../../base/text.ts";
import { lexerOf, token } from "./lexer.ts";

export type Operator = "+" | "-" | "*" | "/" | "^";

export type Expression =
  | { readonly type: "number"; readonly value: number }
  /** `{name}`, or a bare `name`. */
  | { readonly type: "reference"; readonly name: string; readonly bare: boolean }
  | { readonly type: "element"; readonly of: Expression; readonly index: Expression }
  | { readonly type: "minus"; readonly of: Expression }
  | { readonly type: "binary"; readonly operator: Operator; readonly left: Expression; readonly right: Expression }
  | { readonly type: "call"; readonly name: string; readonly args: readonly Expression[] };

const SPACE = createToken({ name: "space", pattern: / /, group: Lexer.SKIPPED });
const NUMBER = token("number", /(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?/);
const NAME = token("name", /[A-Za-z_\u00C0-\uFFFF][\w.\u00C0-\uFFFF]*/);
const SLOT = token("slot", /\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})+\}/);
const SIGN = token("sign", /[-+]/);
const TIMES = token("times", /[*/]/);
const POWER = token("power", /\^/);
const OPEN = token("open", /\(/);
const CLOSE = token("close", /\)/);
const OPEN_INDEX = token("openIndex", /\[/);
const CLOSE_INDEX = token("closeIndex", /\]/);
const COMMA = token("comma", /,/);
const TOKENS = [SPACE, NUMBER, NAME, SLOT, SIGN, TIMES, POWER, OPEN, CLOSE, OPEN_INDEX, CLOSE_INDEX, COMMA];

/** One method for each level of precedence. Chevrotain's parser would add 16 kB, gzipped, to every page. */
class ExpressionParser {
  private next = 0;
  private failed = false;

  constructor(private readonly tokens: readonly IToken[]) {}

  parse(): Expression | undefined {
    const expression = this.sum();
    return this.failed || this.next < this.tokens.length ? undefined : expression;
  }

  /** Consumes the next token if it is of this type, and gives its text. */
  private accept(type: TokenType): string | undefined {
    return !this.failed && this.tokens[this.next]?.tokenType === type ? this.tokens[this.next++].image : undefined;
  }

  /** Sets `failed` instead of throwing, since much of the text that is tried as a formula is not one. */
  private expect(type: TokenType): string {
    const image = this.accept(type);
    this.failed ||= image === undefined;
    return image ?? "";
  }

  private chain(operators: TokenType, operand: () => Expression): Expression {
    let left = operand();
    for (let operator = this.accept(operators); operator; operator = this.accept(operators)) {
      left = { type: "binary", operator: operator as Operator, left, right: operand() };
    }
    return left;
  }

  private sum(): Expression {
    return this.chain(SIGN, () => this.product());
  }

  private product(): Expression {
    return this.chain(TIMES, () => this.signed());
  }

  /** `^` binds tighter than a leading minus. */
  private signed(): Expression {
    const sign = this.accept(SIGN);
    let of = this.atom();
    if (this.accept(OPEN_INDEX)) of = { type: "element", of, index: this.sumUntil(CLOSE_INDEX) };
    if (this.accept(POWER)) of = { type: "binary", operator: "^", left: of, right: this.signed() };
    return sign === "-" ? { type: "minus", of } : of;
  }

  private sumUntil(close: TokenType): Expression {
    const inside = this.sum();
    this.expect(close);
    return inside;
  }

  private atom(): Expression {
    const number = this.accept(NUMBER);
    if (number) return { type: "number", value: Number(number) };
    const slot = this.accept(SLOT);
    if (slot) return { type: "reference", name: slot.slice(1, -1).trim(), bare: false };
    if (this.accept(OPEN)) return this.sumUntil(CLOSE);
    const name = this.expect(NAME);
    return this.accept(OPEN) ? { type: "call", name, args: this.args() } : { type: "reference", name, bare: true };
  }

  private args(): Expression[] {
    if (this.accept(CLOSE)) return [];
    const args = [this.sum()];
    while (this.accept(COMMA)) args.push(this.sum());
    this.expect(CLOSE);
    return args;
  }
}

let lexer: Lexer | undefined;

/** Undefined if the tidy `text` is no expression. */
export function parseExpression(text: string): Expression | undefined {
  lexer ??= lexerOf(TOKENS);
  const { tokens, errors } = lexer.tokenize(text);
  if (errors.length > 0) return undefined;
  enforce("pattern size", tokens.length, "This expression");
  let depth = 0;
  for (const { image, tokenType } of tokens) {
    if (tokenType !== SLOT) depth += tokenType === POWER ? 1 : bracketStep(image[0]);
    enforce("nesting", depth, "This expression");
  }
  return new ExpressionParser(tokens).parse();
}

/** As in OpenDial, a weight may also be a variable of any name, such as `theta_(a_m=Ask)[0]`. */
export function parseWeight(text: string, isVariable: (name: string) => boolean): Expression | undefined {
  const [, name = text, index] = /^(.+)\[(\d+)\]$/.exec(text) ?? [];
  if (!isVariable(name)) return parseExpression(text);
  const of: Expression = { type: "reference", name, bare: true };
  return index === undefined ? of : { type: "element", of, index: { type: "number", value: Number(index) } };
}

/** The expression and all inside it. */
export function subexpressions(expression: Expression): Expression[] {
  switch (expression.type) {
    case "element":
      return [expression, ...subexpressions(expression.of), ...subexpressions(expression.index)];
    case "minus":
      return [expression, ...subexpressions(expression.of)];
    case "binary":
      return [expression, ...subexpressions(expression.left), ...subexpressions(expression.right)];
    case "call":
      return [expression, ...expression.args.flatMap(subexpressions)];
    default:
      return [expression];
  }
}
