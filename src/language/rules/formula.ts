import { fail } from "../../base/diagnostic.ts";
import { keyOf, membersOf, NONE, numberValue, setValue, textValue, type Value } from "../../base/value.ts";
import type { Expression, Operator } from "../syntax/expression.ts";
import type { FunctionContext, Functions } from "./functions.ts";

/** Numbers stay bare, since a weight is computed for thousands of parameter values. None means "no result". */
export type Operand = number | Value;

type Compute = (operands: readonly Operand[], context: FunctionContext) => Operand;

/** An expression, ready to compute from the values of its references. */
export interface Formula {
  readonly source: string;
  readonly expression: Expression;
  readonly references: readonly string[];
  readonly compute: Compute;
}

const MATHS_NAMES = "abs acos asin atan cbrt ceil cos cosh exp floor log log10 log2 sin sinh sqrt tan tanh";
export const MATHS: ReadonlyMap<string, (x: number) => number> = new Map(
  MATHS_NAMES.split(" ").map((name) => [name, Math[name as "abs"]]),
);

const ON_NUMBERS: Readonly<Record<Operator, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
};

export function toOperand(value: Value): Operand {
  return value.kind === "number" ? value.number : value;
}

export function toValue(operand: Operand): Value {
  return typeof operand === "number" ? numberValue(operand) : operand;
}

function onValues(operator: Operator, left: Value, right: Value): Value {
  if (left === NONE || right === NONE) return NONE;
  if (left.kind === "set" && operator === "+") return setValue([left, right]);
  if (left.kind === "set" && operator === "-") {
    const removed = new Set(membersOf(right).map(keyOf));
    return setValue(left.members.filter((member) => !removed.has(member.key)));
  }
  const joinable = [left, right].every(({ kind }) => kind === "text" || kind === "number");
  return operator === "+" && joinable ? textValue(`${left.text} ${right.text}`) : NONE;
}

export function compileFormula(source: string, expression: Expression, functions: Functions): Formula {
  const references: string[] = [];
  const onNumber = (apply: (x: number) => number, of: Compute): Compute => {
    return (operands, context) => {
      const x = of(operands, context);
      return typeof x === "number" ? apply(x) : NONE;
    };
  };

  const compile = (node: Expression): Compute => {
    switch (node.type) {
      case "number":
        return () => node.value;
      case "reference": {
        if (!references.includes(node.name)) references.push(node.name);
        const position = references.indexOf(node.name);
        return (operands) => operands[position];
      }
      case "minus":
        return onNumber((x) => -x, compile(node.of));
      case "element": {
        const [of, index] = [compile(node.of), compile(node.index)];
        return (operands, context) => {
          const array = of(operands, context);
          const i = index(operands, context);
          if (typeof array === "number") return i === 0 ? array : NONE;
          return (array.kind === "array" && typeof i === "number" ? array.numbers[i] : undefined) ?? NONE;
        };
      }
      case "binary": {
        const [left, right, apply] = [compile(node.left), compile(node.right), ON_NUMBERS[node.operator]];
        return (operands, context) => {
          const a = left(operands, context);
          const b = right(operands, context);
          if (typeof a === "number" && typeof b === "number") return apply(a, b);
          return onValues(node.operator, toValue(a), toValue(b));
        };
      }
      case "call": {
        const args = node.args.map(compile);
        const declared = functions.get(node.name);
        if (declared) {
          return (operands, context) => {
            const values = args.map((arg) => toValue(arg(operands, context)));
            return toOperand(declared.call(values, context));
          };
        }
        const maths = MATHS.get(node.name);
        if (!maths) fail("unknown-function", `"${node.name}" is neither a maths function nor a declared one.`);
        if (args.length !== 1) fail("bad-weight", `${node.name} takes one argument.`);
        return onNumber(maths, args[0]);
      }
    }
  };
  return { source, expression, references, compute: compile(expression) };
}

/** Whether the formula is linear in the `varying` references, so that its mean is its value at their means. */
export function isAffine({ expression }: Formula, varying: (reference: string) => boolean): boolean {
  // The polynomial degree, except that anything above 1 only means "not linear".
  const degree = (node: Expression): number => {
    switch (node.type) {
      case "number":
        return 0;
      case "reference":
        return varying(node.name) ? 1 : 0;
      case "minus":
        return degree(node.of);
      case "element":
        return degree(node.of) + 2 * degree(node.index);
      case "call":
        return 2 * Math.max(0, ...node.args.map(degree));
      case "binary": {
        const [left, right] = [degree(node.left), degree(node.right)];
        if (node.operator === "+" || node.operator === "-") return Math.max(left, right);
        return (node.operator === "^" ? 2 : 1) * left + (node.operator === "*" ? 1 : 2) * right;
      }
    }
  };
  return degree(expression) <= 1;
}
