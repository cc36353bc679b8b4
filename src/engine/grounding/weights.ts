import { arrayValue, NONE } from "../../base/value.ts";
import { type Formula, type Operand, toOperand } from "../../language/rules/formula.ts";
import type { FunctionContext } from "../../language/rules/functions.ts";
import type { Weight } from "../../language/rules/rule.ts";
import type { Point } from "../parameters/draws.ts";
import type { Binding } from "./binding.ts";
import { slotValue } from "./filling.ts";
import type { Inputs, ParameterName } from "./inputs.ts";

/** A formula in which all is filled in but the parameters. */
export interface Parametric {
  readonly formula: Formula;
  readonly operands: readonly (Operand | ParameterName)[];
  /** Equal for weights that are the same function of the parameters. */
  readonly key: string;
}

export type GroundWeight = number | Parametric;

export function isParameter(operand: Operand | ParameterName): operand is ParameterName {
  return typeof operand !== "number" && operand.kind === "parameter";
}

/** No value has this id. */
export const PARAMETER_ID = " parameter";

export function parameterName(name: string): ParameterName {
  return { kind: "parameter", name, id: PARAMETER_ID };
}

export function parametric(formula: Formula, operands: Parametric["operands"]): Parametric {
  const keys = operands.map((each) => {
    if (typeof each === "number") return each;
    return isParameter(each) ? each.name : each.id;
  });
  return { formula, operands, key: `${formula.source}\n${keys.join("\n")}` };
}

export function weightKey(weight: GroundWeight): string {
  return typeof weight === "number" ? String(weight) : weight.key;
}

function finite(result: Operand): number | undefined {
  return typeof result === "number" && Number.isFinite(result) ? result : undefined;
}

/** Undefined if the weight has no value under this binding. */
export function groundWeight(weight: Weight, binding: Binding, inputs: Inputs): GroundWeight | undefined {
  if (typeof weight === "number") return weight;
  const operands = weight.slots.map((slot) => {
    const known = slot.computed || binding[slot.index];
    const value = (known ? slotValue(slot, binding, inputs) : inputs.valueOrParameter(slot.name)) ?? NONE;
    return value.kind === "parameter" ? value : toOperand(value);
  });
  if (inputs.suspended || operands.includes(NONE)) return undefined;
  if (operands.some(isParameter)) return parametric(weight.formula, operands);
  return finite(weight.formula.compute(operands as Operand[], inputs));
}

export function pointOperand(point: Point): Operand {
  return point.length === 1 ? point[0] : arrayValue(point);
}

/** The weight at one value of each parameter, or 0 if the formula gives no finite number there. */
export function weightAt(
  weight: GroundWeight,
  pointOf: (name: string) => Point | undefined,
  context: FunctionContext,
): number {
  if (typeof weight === "number") return weight;
  const operands = new Array<Operand>(weight.operands.length);
  for (let i = 0; i < operands.length; i++) {
    const operand = weight.operands[i];
    if (isParameter(operand)) {
      const point = pointOf(operand.name);
      operands[i] = point ? pointOperand(point) : NONE;
    } else operands[i] = operand;
  }
  return finite(weight.formula.compute(operands, context)) ?? 0;
}

export function parametersIn(weights: readonly GroundWeight[]): string[] {
  const operands = weights.flatMap((weight) => (typeof weight === "number" ? [] : weight.operands));
  return [...new Set(operands.filter(isParameter).map(({ name }) => name))];
}
