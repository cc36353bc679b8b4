import { descendants, type Graph } from "../../base/graph.ts";
import { enforce } from "../../base/limits.ts";
import type { Spender } from "../../base/meter.ts";
import { pieceOf } from "../../base/read-value.ts";
import { areEqual, NONE, textValue, type Value } from "../../base/value.ts";
import { type Captures, type Fills, match, NO_FILLS, search } from "../../language/patterns/match.ts";
import { ANY_TEXT } from "../../language/patterns/pattern.ts";
import type { SlotPattern, Template, WrittenValue } from "../../language/rules/rule.ts";
import { addUnlessFirst, type Binding, Bound, bind, NO_BINDINGS } from "./binding.ts";
import { fill, slotValue } from "./filling.ts";
import type { Inputs } from "./inputs.ts";

// Pattern matching for text rules. A function that takes a `binding` and returns a list gives each extension of that
// binding under which the subject matches.

/** The text that each slot must match. Undefined if a slot is None, or has a computed name that cannot be filled in. */
export function fillsOf({ slots }: SlotPattern, binding: Binding, inputs: Inputs): Fills | undefined {
  if (slots.length === 0) return NO_FILLS;
  const fills = new Array<string | undefined>(slots.length);
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i];
    const value = slotValue(slot, binding, inputs);
    if (value === NONE || (value === undefined && slot.computed)) return undefined;
    fills[i] = binding[slot.index]?.spelling ?? value?.folded;
  }
  return fills;
}

/** The slots that one match binds, by their positions in the pattern. Undefined if one would be None. */
function captured({ slots }: SlotPattern, captures: Captures, subject: Value): Binding | undefined {
  const found = new Array<Bound | undefined>(slots.length);
  for (let i = 0; i < slots.length; i++) {
    const start = captures[2 * i];
    if (start < 0) continue;
    const end = captures[2 * i + 1];
    const value = pieceOf(subject, start, end);
    if (value === NONE) return undefined;
    found[i] = new Bound(value, subject.folded.slice(start, end), undefined);
  }
  return found;
}

/** For each match in the subject's text, the slots that it binds, by their positions in the pattern. */
export function findAll(
  target: SlotPattern,
  subject: Value,
  fills: Fills,
  whole: boolean,
  work: Spender,
): readonly Binding[] {
  if (whole) {
    const captures = match(target.pattern, subject.folded, fills, work);
    const bound = captures && captured(target, captures, subject);
    return bound ? [bound] : NO_BINDINGS;
  }
  const matches = search(target.pattern, subject.folded, fills, work);
  if (matches.length === 0) return NO_BINDINGS;
  const found: Binding[] = [];
  for (const captures of matches) {
    const bound = captured(target, captures, subject);
    if (bound) addUnlessFirst(found, bound);
  }
  return found;
}

/** Adds the slots that one match has `captured` to the binding. */
function extendedBy({ slots }: SlotPattern, found: Binding, binding: Binding): Binding {
  if (slots.length === 0) return binding;
  const extended = binding.slice();
  for (let i = 0; i < slots.length; i++) if (found[i]) extended[slots[i].index] = found[i];
  return extended;
}

/** One extended binding for each result of `findAll`. */
export function extendedByEach(target: SlotPattern, found: readonly Binding[], binding: Binding): readonly Binding[] {
  if (found.length === 0) return NO_BINDINGS;
  return target.slots.length === 0 ? [binding] : found.map((each) => extendedBy(target, each, binding));
}

function matchText(
  target: SlotPattern,
  subject: Value,
  binding: Binding,
  inputs: Inputs,
  whole = true,
): readonly Binding[] {
  const fills = subject.folded.includes(target.pattern.required) ? fillsOf(target, binding, inputs) : undefined;
  return fills ? extendedByEach(target, findAll(target, subject, fills, whole, inputs), binding) : NO_BINDINGS;
}

/** As `matchText` for each of the members, most of which do not match. */
function matchMembers(
  target: SlotPattern,
  members: readonly Value[],
  binding: Binding,
  inputs: Inputs,
): readonly Binding[] {
  let fills: Fills | undefined;
  const found: Binding[] = [];
  for (const member of members) {
    if (!fills && !member.folded.includes(target.pattern.required)) continue;
    fills ??= fillsOf(target, binding, inputs);
    if (!fills) break;
    const captures = match(target.pattern, member.folded, fills, inputs);
    const bound = captures && captured(target, captures, member);
    if (bound) addUnlessFirst(found, extendedBy(target, bound, binding));
  }
  return found;
}

const STEPS_PER_NODE = 25;

function matchGraph(target: Graph<SlotPattern>, node: Graph, binding: Binding, inputs: Inputs): readonly Binding[] {
  const text = (pattern: SlotPattern, part: string, from: Binding) => matchText(pattern, textValue(part), from, inputs);
  inputs.spend(STEPS_PER_NODE);
  let bindings = text(target.head, node.head, binding);
  const narrow = (extend: (from: Binding) => readonly Binding[]) => {
    bindings = bindings.flatMap(extend);
    enforce("bindings", bindings.length, "This graph pattern");
  };
  for (const [name, value] of target.attributes) {
    narrow((from) =>
      node.attributes.flatMap(([n, v]) => text(name, n, from).flatMap((named) => text(value, v, named))),
    );
  }
  for (const [label, child] of target.edges) {
    narrow((from) =>
      label.pattern.source === "+"
        ? descendants(node).flatMap((below) => matchGraph(child, below, from, inputs))
        : node.edges.flatMap(([l, below]) =>
            text(label, l, from).flatMap((on) => matchGraph(child, below, on, inputs)),
          ),
    );
  }
  return bindings;
}

/** What a slot or a call stands for. Undefined if it is free. */
function comparedValue(template: Template, binding: Binding, inputs: Inputs): Value | undefined {
  return template.type === "slot" ? slotValue(template.slot, binding, inputs) : fill(template, binding, inputs);
}

function bindOrCompare(
  template: Template,
  value: Value | undefined,
  subject: Value,
  binding: Binding,
): readonly Binding[] {
  if (subject === NONE || value === NONE) return NO_BINDINGS;
  if (value) return areEqual(value, subject) || value.folded === subject.folded ? [binding] : NO_BINDINGS;
  const free = template.type === "slot" && !template.slot.computed && subject.key !== "";
  return free ? [bind(binding, template.slot.index, subject)] : NO_BINDINGS;
}

/** `matchEquals` for each of the members. What does not depend on the member is worked out once. */
function amongMembers(
  written: WrittenValue,
  members: readonly Value[],
  binding: Binding,
  inputs: Inputs,
): readonly Binding[] {
  const { template, calls, graph } = written;
  if (members.length === 0) return NO_BINDINGS;
  if (template.type === "text" && !calls && !graph) return matchMembers(written, members, binding, inputs);
  const compares = (template.type === "slot" || calls) && !graph;
  const value = compares ? comparedValue(template, binding, inputs) : undefined;
  const found: Binding[] = [];
  for (const member of members) {
    const each = compares
      ? bindOrCompare(template, value, member, binding)
      : matchEquals(written, member, binding, inputs);
    for (const extended of each) addUnlessFirst(found, extended);
  }
  return found;
}

/** Decides `=` without the matcher where it can. Undefined if the pattern has to be matched. */
export function equalsConstant({ template, pattern }: WrittenValue, subject: Value): boolean | undefined {
  if (template.type !== "constant") return undefined;
  if (areEqual(template.value, subject)) return true;
  // The pattern `None` matches only the value None, and not a user's word "None".
  return pattern.source === "None" ? false : undefined;
}

/** The relation `=`. */
export function matchEquals(
  written: WrittenValue,
  subject: Value,
  binding: Binding,
  inputs: Inputs,
): readonly Binding[] {
  const { template } = written;
  if (written.graph && subject.kind === "graph") return matchGraph(written.graph, subject.graph, binding, inputs);
  const verdict = equalsConstant(written, subject);
  if (verdict !== undefined) return verdict ? [binding] : NO_BINDINGS;
  if (template.type === "slot" || written.calls) {
    return bindOrCompare(template, comparedValue(template, binding, inputs), subject, binding);
  }
  if (template.type === "set" && fill(template, binding, inputs)?.key === subject.key) return [binding];
  return matchText(written, subject, binding, inputs);
}

/** The relation `contains`. */
export function matchContains(
  written: WrittenValue,
  subject: Value,
  binding: Binding,
  inputs: Inputs,
): readonly Binding[] {
  if (subject === NONE) return NO_BINDINGS;
  if (subject.kind === "set" || subject.kind === "array")
    return amongMembers(written, subject.members, binding, inputs);
  const { graph } = written;
  if (graph && subject.kind === "graph") {
    return [subject.graph, ...descendants(subject.graph)].flatMap((node) => matchGraph(graph, node, binding, inputs));
  }
  if (!written.calls) return matchText(written, subject, binding, inputs, false);
  const value = fill(written.template, binding, inputs);
  return value && value !== NONE && occursIn(value, subject) ? [binding] : NO_BINDINGS;
}

/** Whether the text of `part` occurs in that of `whole`, as whole words. */
export function occursIn(part: Value, whole: Value): boolean {
  return search(ANY_TEXT, whole.folded, [part.folded]).length > 0;
}
