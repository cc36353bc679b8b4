import { enforce } from "../../base/limits.ts";
import { asTerm, readValue } from "../../base/read-value.ts";
import {
  arrayValue,
  atom,
  isVerbatim,
  itemsOf,
  masked,
  maskOf,
  NONE,
  setValue,
  term,
  textValue,
  type Value,
} from "../../base/value.ts";
import { type Operand, toOperand, toValue } from "../../language/rules/formula.ts";
import type { IndexTerm, Name, Slot, SlotFormula, Template } from "../../language/rules/rule.ts";
import { isRandom } from "../../language/rules/scope.ts";
import type { Binding } from "./binding.ts";
import type { Inputs } from "./inputs.ts";

/** What the slot is bound to, or else the state variable of its name. Undefined if the slot is free. */
export function slotValue(slot: Slot, binding: Binding, inputs: Inputs): Value | undefined {
  if (slot.local) return binding[slot.index]?.value;
  if (!slot.computed) return binding[slot.index]?.value ?? inputs.value(slot.name);
  const name = fillName(slot.computed, binding, inputs);
  return name === undefined ? undefined : (inputs.value(name) ?? NONE);
}

function fillIndex(terms: readonly IndexTerm[], binding: Binding, inputs: Inputs): string | undefined {
  let sum = 0;
  for (const { sign, term } of terms) {
    const value = typeof term === "number" ? term : toOperand(slotValue(term, binding, inputs) ?? NONE);
    if (typeof value === "number") sum += sign * value;
    else if (value !== NONE) return undefined;
  }
  return String(sum);
}

/** Undefined if a slot is free or None. */
export function fillName({ source, parts }: Name, binding: Binding, inputs: Inputs): string | undefined {
  if (!parts) return source;
  let name = "";
  for (const part of parts) {
    let text: string | undefined;
    if (typeof part === "string") text = part;
    else if ("computed" in part) text = filledSlot(part, binding, inputs)?.text;
    else text = fillIndex(part, binding, inputs);
    if (text === undefined) return undefined;
    name += text;
  }
  return name;
}

export function filledSlot(slot: Slot, binding: Binding, inputs: Inputs): Value | undefined {
  const value = slotValue(slot, binding, inputs) ?? (isRandom(slot) ? inputs.random(slot.name) : NONE);
  return value === NONE ? undefined : value;
}

const isNumber = (value: Value) => value.kind === "number";

const CHARACTERS_PER_STEP = 5;

function chargeForText({ length }: string, inputs: Inputs): void {
  enforce("value length", length, "A value");
  inputs.spend(Math.floor(length / CHARACTERS_PER_STEP));
}

function fillAll(templates: readonly Template[], binding: Binding, inputs: Inputs): Value[] | undefined {
  const values = new Array<Value>(templates.length);
  for (let i = 0; i < values.length; i++) {
    const value = fill(templates[i], binding, inputs);
    if (value === undefined) return undefined;
    values[i] = value;
  }
  return values;
}

function compute({ formula, slots }: SlotFormula, binding: Binding, inputs: Inputs): Value {
  const operands = slots.map((slot): Operand => toOperand(filledSlot(slot, binding, inputs) ?? NONE));
  const result = formula.compute(operands, inputs);
  return typeof result === "number" && !Number.isFinite(result) ? NONE : toValue(result);
}

const NO_FUNCTOR = atom("");
const [ANY, REST] = [atom("*"), atom("...")];

/** The value that `{Args...}` is bound to: a term with an empty functor, since a set would lose repeats. */
export function argumentList(args: readonly Value[]): Value {
  return term(NO_FUNCTOR, args);
}

/** What `{Args...}` stands for: a list's arguments, or a set's members. */
export function spliced(value: Value): readonly Value[] {
  const list = asTerm(value);
  return list?.functor === NO_FUNCTOR ? list.args : itemsOf(value);
}

/** As `fill`, but None counts as no value, unless the author wrote it literally. */
function fillPart(template: Template, binding: Binding, inputs: Inputs): Value | undefined {
  const value = fill(template, binding, inputs);
  return value === NONE && template.type !== "constant" ? undefined : value;
}

/** Adds the values of `templates` to `values`. False if one of them has none. */
function fillList(templates: readonly Template[], binding: Binding, inputs: Inputs, values: Value[]): boolean {
  let complete = true;
  for (const template of templates) {
    const value = fillPart(template, binding, inputs);
    if (value === undefined) complete = false;
    else if (template.type === "rest") values.push(...spliced(value));
    else values.push(value);
  }
  return complete;
}

/** Joins the parts and reads the text as a value. A mask keeps the atoms among them from being parsed. */
function fillText(parts: readonly (string | Template)[], binding: Binding, inputs: Inputs): Value | undefined {
  let text = "";
  let mask: string | undefined;
  let verbatim = false;
  for (const part of parts) {
    if (typeof part === "string") {
      if (mask !== undefined) mask += part;
      text += part;
      continue;
    }
    const value = fill(part, binding, inputs);
    if (value === undefined || value === NONE) return undefined;
    const own = maskOf(value);
    if (own !== undefined || mask !== undefined) mask = (mask ?? text) + (own ?? value.text);
    verbatim ||= isVerbatim(value);
    text += value.text;
  }
  chargeForText(text, inputs);
  const filled = verbatim ? textValue(text) : readValue(text);
  return mask === undefined ? filled : masked(filled, mask);
}

function fillAtom(parts: readonly (string | Template)[], binding: Binding, inputs: Inputs): Value | undefined {
  let text = "";
  for (const part of parts) {
    const filled = typeof part === "string" ? part : fillPart(part, binding, inputs)?.text;
    if (filled === undefined) return undefined;
    text += filled;
  }
  chargeForText(text, inputs);
  return atom(text);
}

/** Undefined if a slot is free or None. A function is called all the same, with None for such an argument. */
export function fill(template: Template, binding: Binding, inputs: Inputs): Value | undefined {
  switch (template.type) {
    case "constant":
      return template.value;
    case "slot":
      return filledSlot(template.slot, binding, inputs);
    case "text":
      return fillText(template.parts, binding, inputs);
    case "set": {
      const members = fillAll(template.members, binding, inputs);
      if (!members) return undefined;
      return members.every(isNumber) ? arrayValue(members.map(({ number }) => number)) : setValue(members);
    }
    case "call": {
      const args = new Array<Value>(template.args.length);
      for (let i = 0; i < args.length; i++) args[i] = fill(template.args[i], binding, inputs) ?? NONE;
      return inputs.suspended ? undefined : template.target.call(args, inputs);
    }
    case "arithmetic": {
      const result = compute(template.sum, binding, inputs);
      if (result.kind === "text") chargeForText(result.text, inputs);
      return result === NONE ? fill(template.otherwise, binding, inputs) : result;
    }
    case "term": {
      if (template.constant) return template.constant;
      const functor = fillPart(template.functor, binding, inputs);
      const args: Value[] = [];
      if (!functor || !fillList(template.args, binding, inputs, args)) return undefined;
      const built = term(functor, args);
      chargeForText(built.text, inputs);
      return built;
    }
    case "members": {
      const members: Value[] = [];
      fillList(template.members, binding, inputs, members);
      return setValue(members);
    }
    case "atom":
      return fillAtom(template.parts, binding, inputs);
    case "sum": {
      const operands = fillAll(template.operands, binding, inputs);
      if (!operands || operands.includes(NONE)) return undefined;
      const result = template.formula.compute(operands.map(toOperand), inputs);
      if (typeof result === "number") return Number.isFinite(result) ? toValue(result) : undefined;
      return result === NONE ? fill(template.otherwise, binding, inputs) : result;
    }
    // Wildcards and choices have no single value, so they become atoms that print as they were written.
    case "any":
      return ANY;
    case "rest":
      return template.slot ? filledSlot(template.slot, binding, inputs) : REST;
    case "either": {
      const options = fillAll(template.options, binding, inputs);
      return options && atom(`(${options.map(({ text }) => text).join("|")})`);
    }
  }
}
