import { createToken, EmbeddedActionsParser, Lexer, type TokenType } from "chevrotain";
import { enforce } from "../../base/limits.ts";
import { bracketStep } from "../../base/text.ts";

export type Operator = "+" | "-" | "*" | "/" | "^";

export type Expression =
  | { readonly type: "number"; readonly value: number }
  /** `{name}`, or a bare `name`. */
  | { readonly type: "reference"; readonly name: string; readonly bare: boolean }
  | { readonly type: "element"; readonly of: Expression; readonly index: Expression }
  | { readonly type: "minus"; readonly of: Expression }
  | { readonly type: "binary"; readonly operator: Operator; readonly left: Expression; readonly right: Expression }
  | { readonly type: "call"; readonly name: string; readonly args: readonly Expression[] };

const token = (name: string, pattern: RegExp): TokenType => createToken({ name, pattern, line_breaks: false });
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

class ExpressionParser extends EmbeddedActionsParser {
  constructor() {
    super(TOKENS, { maxLookahead: 1, skipValidations: true });
    this.performSelfAnalysis();
  }

  private chain(operators: TokenType, operand: () => Expression): Expression {
    let left = this.SUBRULE(operand);
    this.MANY(() => {
      const operator = this.CONSUME(operators).image as Operator;
      left = { type: "binary", operator, left, right: this.SUBRULE2(operand) };
    });
    return left;
  }

  readonly sum: () => Expression = this.RULE("sum", () => this.chain(SIGN, this.product));

  private readonly product: () => Expression = this.RULE("product", () => this.chain(TIMES, this.signed));

  /** `^` binds tighter than a leading minus. */
  private readonly signed: () => Expression = this.RULE("signed", (): Expression => {
    const sign = this.OPTION(() => this.CONSUME(SIGN));
    let of = this.SUBRULE(this.atom);
    this.OPTION2(() => {
      this.CONSUME(OPEN_INDEX);
      of = { type: "element", of, index: this.SUBRULE(this.sum) };
      this.CONSUME(CLOSE_INDEX);
    });
    this.OPTION3(() => {
      this.CONSUME(POWER);
      of = { type: "binary", operator: "^", left: of, right: this.SUBRULE(this.signed) };
    });
    return sign?.image === "-" ? { type: "minus", of } : of;
  });

  private readonly atom: () => Expression = this.RULE("atom", () =>
    this.OR<Expression>([
      { ALT: () => ({ type: "number", value: Number(this.CONSUME(NUMBER).image) }) },
      { ALT: () => ({ type: "reference", name: this.CONSUME(SLOT).image.slice(1, -1).trim(), bare: false }) },
      { ALT: () => this.SUBRULE(this.named) },
      {
        ALT: () => {
          this.CONSUME(OPEN);
          const inside = this.SUBRULE(this.sum);
          this.CONSUME(CLOSE);
          return inside;
        },
      },
    ]),
  );

  private readonly named: () => Expression = this.RULE("named", (): Expression => {
    const name = this.CONSUME(NAME).image;
    const args: Expression[] = [];
    const called = this.OPTION(() => {
      this.CONSUME(OPEN);
      this.MANY_SEP({ SEP: COMMA, DEF: () => args.push(this.SUBRULE(this.sum)) });
      return this.CONSUME(CLOSE);
    });
    return called ? { type: "call", name, args } : { type: "reference", name, bare: true };
  });
}

let grammar: { readonly lexer: Lexer; readonly parser: ExpressionParser } | undefined;

/** Undefined if the tidy `text` is no expression. */
export function parseExpression(text: string): Expression | undefined {
  grammar ??= {
    lexer: new Lexer(TOKENS, { positionTracking: "onlyOffset", skipValidations: true, safeMode: true }),
    parser: new ExpressionParser(),
  };
  const { tokens, errors } = grammar.lexer.tokenize(text);
  if (errors.length > 0) return undefined;
  enforce("pattern size", tokens.length, "This expression");
  let depth = 0;
  for (const { image, tokenType } of tokens) {
    if (tokenType !== SLOT) depth += tokenType === POWER ? 1 : bracketStep(image.charCodeAt(0));
    enforce("nesting", depth, "This expression");
  }
  grammar.parser.input = tokens;
  const expression = grammar.parser.sum();
  return grammar.parser.errors.length === 0 ? expression : undefined;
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
