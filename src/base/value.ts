import type { Graph } from "./graph.ts";
import { enforce } from "./limits.ts";
import { shrinkToFit } from "./lists.ts";
import { fold, formatNumber, tidy, wordsOf } from "./text.ts";

abstract class BaseValue {
  /** The value as it prints. */
  abstract readonly text: string;
  /** Equal values have equal keys. */
  abstract readonly key: string;
  /** Also tells apart equal values that rules could treat differently, such as two spellings. */
  abstract readonly id: string;
  /** `text` as patterns see it. */
  abstract readonly folded: string;
  private cachedWords: readonly string[] | undefined = undefined;

  get words(): readonly string[] {
    this.cachedWords ??= shrinkToFit(wordsOf(this.folded));
    return this.cachedWords;
  }
}

/** None or a truth value. They share a class, because V8 slows down where code meets more than four classes. */
class Constant<Kind> extends BaseValue {
  readonly folded: string;
  readonly key: string;
  readonly id: string;

  constructor(
    readonly kind: Kind,
    readonly text: string,
    readonly truth: boolean,
  ) {
    super();
    this.folded = fold(text);
    // Keys and ids of all kinds but text start with a space, which tidy text never does.
    this.key = this.id = ` ${this.folded}`;
  }
}

/** Computes its text on first use, since most such values are never printed. */
abstract class LazilyPrinted extends BaseValue {
  private cachedText: string | undefined = undefined;
  private cachedFolded: string | undefined = undefined;
  protected abstract print(): string;

  get text(): string {
    this.cachedText ??= this.print();
    return this.cachedText;
  }

  get folded(): string {
    this.cachedFolded ??= fold(this.text);
    return this.cachedFolded;
  }
}

class NumberValue extends LazilyPrinted {
  readonly kind = "number";
  private cachedKey: string | undefined = undefined;
  private cachedId: string | undefined = undefined;

  constructor(readonly number: number) {
    super();
  }

  protected print(): string {
    return formatNumber(this.number);
  }

  get key(): string {
    this.cachedKey ??= ` ${this.text}`;
    return this.cachedKey;
  }

  get id(): string {
    this.cachedId ??= ` ${this.number}`;
    return this.cachedId;
  }
}

/** The author's pattern behind a predicted value, with the text that filled its slots. */
export interface PredictedPattern {
  readonly source: string;
  readonly fills: readonly (readonly [slot: string, text: string])[];
}

/** A functor with its arguments. The functor may be a term too, as in `Neg(go)(ann,oslo)`. */
export interface Term {
  readonly functor: Value;
  readonly args: readonly Value[];
}

/** Text, an atom or a term. Code that does not call `asTerm` sees a term as the text that it prints as. */
export class TextValue extends BaseValue {
  readonly kind = "text";
  readonly key: string;
  readonly folded: string;
  /** Null if it is no term, and undefined until `asTerm` has looked. */
  structure: Term | null | undefined = undefined;
  /** The nesting depth of a value that `term` built. 0 if it was made from text. */
  depth = 0;
  private cachedId: string | undefined = undefined;

  constructor(
    readonly text: string,
    /** No piece of it is ever read as None, a truth value, a set or a graph. */
    readonly verbatim: boolean,
    readonly pattern: PredictedPattern | undefined,
    folded = fold(text),
    /** The text with `_` over its atoms, so that their commas and brackets are not parsed as a term's. */
    readonly mask: string | undefined = undefined,
  ) {
    super();
    this.key = this.folded = folded;
  }

  get id(): string {
    this.cachedId ??= this.identify();
    return this.cachedId;
  }

  private identify(): string {
    const { text, structure, mask } = this;
    if (this.depth > 0 && structure) return ` (${structure.functor.id}${idsOf(structure.args)}\v`;
    if (this.pattern) return ` *${text}`;
    if (mask) return ` '${text}\t${mask}`;
    return this.verbatim ? ` "${text}` : text;
  }
}

/** Equal for two lists just if their values have the same ids, in the same order. */
export function idsOf(values: readonly Value[]): string {
  let ids = "";
  for (const value of values) ids += `\n${value.id}`;
  return ids;
}

class ArrayValue extends LazilyPrinted {
  readonly kind = "array";

  constructor(readonly numbers: readonly number[]) {
    super();
  }

  protected print(): string {
    return `[${this.numbers.map(formatNumber).join(",")}]`;
  }

  get members(): readonly Value[] {
    return this.numbers.map((number) => numberValue(number));
  }

  get key(): string {
    return ` ${this.text}`;
  }

  get id(): string {
    return ` [${this.numbers.join(",")}]`;
  }
}

class SetValue extends LazilyPrinted {
  readonly kind = "set";
  private cachedKey: string | undefined = undefined;
  private cachedId: string | undefined = undefined;

  constructor(readonly members: readonly Value[]) {
    super();
  }

  protected print(): string {
    return `[${this.members.map((member) => member.text).join(", ")}]`;
  }

  get key(): string {
    this.cachedKey ??= ` {${this.members.map(keyOf).sort().join("\n")}`;
    return this.cachedKey;
  }

  get id(): string {
    this.cachedId ??= ` {${idsOf(this.members)}\v`;
    return this.cachedId;
  }
}

export class GraphValue extends BaseValue {
  readonly kind = "graph";
  readonly folded: string;
  readonly key: string;
  readonly id: string;

  constructor(
    readonly text: string,
    readonly graph: Graph,
  ) {
    super();
    this.folded = fold(text);
    this.key = ` >${this.folded}`;
    this.id = ` >${text}`;
  }
}

export type Value =
  Constant<"none"> | Constant<"boolean"> | NumberValue | TextValue | ArrayValue | SetValue | GraphValue;

export const NONE: Value = new Constant("none" as const, "None", false);
const TRUE = new Constant("boolean" as const, "true", true);
const FALSE = new Constant("boolean" as const, "false", false);
const EMPTY_SET = new SetValue([]);
const MAY_READ_AS_NON_TEXT = /\[|none|true|false/;
const LOOKS_STRUCTURED = /[(),[\]{}]|^(none|true|false)$/;

export function keyOf(value: Value): string {
  return value.key;
}

/** Whether the keys are equal. A set's key is costly to build, so sizes are compared first. */
export function areEqual(a: Value, b: Value): boolean {
  if (a.kind === "set")
    return b.kind === "set" && a.members.length === b.members.length && (a === b || a.key === b.key);
  return a.kind === b.kind && a.key === b.key;
}

export function booleanValue(truth: boolean): Value {
  return truth ? TRUE : FALSE;
}

export function numberValue(number: number): Value {
  return new NumberValue(number);
}

export function arrayValue(numbers: readonly number[]): Value {
  return new ArrayValue(numbers);
}

/** Text, whatever it looks like. */
export function textValue(text: string, pattern?: PredictedPattern): Value {
  const value = new TextValue(tidy(text), false, pattern);
  return MAY_READ_AS_NON_TEXT.test(value.folded) ? new TextValue(value.text, true, pattern, value.folded) : value;
}

/** Text that is never taken for a term, a set or None, such as a user's words, a wording or a value from a list. */
export function atom(text: string): Value {
  const tidied = tidy(text);
  const folded = fold(tidied);
  const mask = LOOKS_STRUCTURED.test(folded) ? "_".repeat(tidied.length) : undefined;
  return new TextValue(tidied, MAY_READ_AS_NON_TEXT.test(folded), undefined, folded, mask);
}

function depthOf(value: Value): number {
  if (value.kind === "text") return value.depth;
  return value.kind === "set" ? value.members.reduce((most, member) => Math.max(most, depthOf(member)), 0) : 0;
}

/** `functor(args)`. A functor that is given as a string is an atom. */
export function term(name: Value | string, args: readonly Value[]): Value {
  const functor = typeof name === "string" ? atom(name) : name;
  let text = `${functor.text}(`;
  let folded = `${functor.folded}(`;
  let verbatim = isVerbatim(functor);
  let hasMask = maskOf(functor) !== undefined;
  let depth = depthOf(functor);
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    text += i > 0 ? `,${arg.text}` : arg.text;
    folded += i > 0 ? `,${arg.folded}` : arg.folded;
    verbatim ||= isVerbatim(arg);
    hasMask ||= maskOf(arg) !== undefined;
    depth = Math.max(depth, depthOf(arg));
  }
  const shape = (part: Value) => maskOf(part) ?? part.text;
  const mask = hasMask ? `${shape(functor)}(${args.map(shape).join(",")})` : undefined;
  const value = new TextValue(`${text})`, verbatim, undefined, `${folded})`, mask);
  value.structure = { functor, args };
  value.depth = depth + 1;
  enforce("nesting", value.depth, "A term");
  return value;
}

/** The value's text with its atoms blanked out. Undefined if none of them could be misread. */
export function maskOf(value: Value): string | undefined {
  return value.kind === "text" ? value.mask : undefined;
}

/** The same text, in which what `mask` blanks out stays an atom. */
export function masked(value: Value, mask: string): Value {
  if (value.kind !== "text" || mask === value.text || mask.length !== value.text.length) return value;
  return new TextValue(value.text, value.verbatim, undefined, value.folded, mask);
}

/** Whether the value was made by `term`, so that its text may not tell its structure. */
export function isBuilt(value: Value): boolean {
  return value.kind === "text" && value.depth > 0;
}

/** Text whose pieces are read as values when slots bind them, as the arguments of a term are. */
export function termValue(text: string, pattern?: PredictedPattern): Value {
  return new TextValue(text, false, pattern);
}

/** Flattens nested sets, and leaves out None and repeats. */
export function setValue(values: readonly Value[]): Value {
  if (values.length === 0) return EMPTY_SET;
  if (values.length === 1) return values[0].kind === "set" ? values[0] : new SetValue(membersOf(values[0]));
  const members = new Map<string, Value>();
  for (const value of values) {
    for (const member of membersOf(value)) if (!members.has(member.key)) members.set(member.key, member);
  }
  return new SetValue([...members.values()]);
}

/** A set's members. None has none, and any other value is its own only member. */
export function membersOf(value: Value): readonly Value[] {
  if (value.kind === "set") return value.members;
  return value === NONE ? [] : [value];
}

/** As `membersOf`, but the numbers of an array are members too. */
export function itemsOf(value: Value): readonly Value[] {
  return value.kind === "array" ? value.members : membersOf(value);
}

export function isVerbatim(value: Value): boolean {
  return value.kind === "text" ? value.verbatim : value.kind === "set" && value.members.some(isVerbatim);
}
