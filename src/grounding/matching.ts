import { descendants, type Graph } from "../base/graph.ts";
import { enforce } from "../base/limits.ts";
import { isVerbatim, NONE, readValue, textValue, utteranceValue, type Value } from "../base/value.ts";
import { type Captures, type Fills, match, NO_FILLS, search } from "../patterns/match.ts";
import { ANY_TEXT } from "../patterns/pattern.ts";
import type { SlotPattern, Written } from "../rules/rule.ts";
import { type Binding, bind, NO_BINDINGS } from "./binding.ts";
import { fill, slotValue } from "./filling.ts";
import type { Inputs } from "./inputs.ts";

// Each function here returns the bindings that extend `binding` so that the subject matches.

/** Undefined if a slot is None, or is to be read under a name that cannot be made. */
export function fillsOf({ slots }: SlotPattern, binding: Binding, inputs: Inputs): Fills | undefined {
  if (slots.length === 0) return NO_FILLS;
  const fills: (string | undefined)[] = [];
  for (const slot of slots) {
    const value = slotValue(slot, binding, inputs);
    if (value === NONE || (value === undefined && slot.computed)) return undefined;
    fills.push(binding[slot.index]?.spelling ?? value?.folded);
  }
  return fills;
}

function captured({ slots }: SlotPattern, captures: Captures, subject: Value, binding: Binding): Binding | undefined {
  let extended = binding;
  for (let i = 0; i < slots.length; i++) {
    const [start, end] = [captures[2 * i], captures[2 * i + 1]];
    if (start < 0) continue;
    const text = subject.text.slice(start, end);
    const value = isVerbatim(subject) ? utteranceValue(text) : readValue(text);
    if (value === NONE) return undefined;
    extended = bind(extended, slots[i].index, value, subject.folded.slice(start, end));
  }
  return extended;
}

function matchText(target: SlotPattern, subject: Value, binding: Binding, inputs: Inputs): readonly Binding[] {
  const fills = fillsOf(target, binding, inputs);
  const captures = fills && match(target.pattern, subject.folded, fills);
  const extended = captures && captured(target, captures, subject, binding);
  return extended ? [extended] : NO_BINDINGS;
}

function matchGraph(target: Graph<SlotPattern>, node: Graph, binding: Binding, inputs: Inputs): readonly Binding[] {
  const text = (pattern: SlotPattern, part: string, from: Binding) => matchText(pattern, textValue(part), from, inputs);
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

/** The relation `=`. */
export function equalling(written: Written, subject: Value, binding: Binding, inputs: Inputs): readonly Binding[] {
  const { template } = written;
  if (written.graph && subject.kind === "graph") return matchGraph(written.graph, subject.graph, binding, inputs);
  if (template.type === "constant") {
    if (template.value.key === subject.key) return [binding];
    // A user who says "None" has said something.
    if (written.pattern.source === "None") return NO_BINDINGS;
  } else if (template.type === "slot" || written.calls) {
    const value =
      template.type === "slot" ? slotValue(template.slot, binding, inputs) : fill(template, binding, inputs);
    if (subject === NONE || value === NONE) return NO_BINDINGS;
    if (value) return value.key === subject.key || value.folded === subject.folded ? [binding] : NO_BINDINGS;
    const free = template.type === "slot" && !template.slot.computed && subject.key !== "";
    return free ? [bind(binding, template.slot.index, subject)] : NO_BINDINGS;
  } else if (template.type === "set" && fill(template, binding, inputs)?.key === subject.key) {
    return [binding];
  }
  return matchText(written, subject, binding, inputs);
}

/** The relation `contains`. */
export function containing(written: Written, subject: Value, binding: Binding, inputs: Inputs): readonly Binding[] {
  if (subject === NONE) return NO_BINDINGS;
  const found: Binding[] = [];
  const { graph } = written;
  if (subject.kind === "set" || subject.kind === "array") {
    for (const member of subject.members) {
      for (const extended of equalling(written, member, binding, inputs))
        if (extended !== found[0]) found.push(extended);
    }
  } else if (graph && subject.kind === "graph") {
    return [subject.graph, ...descendants(subject.graph)].flatMap((node) => matchGraph(graph, node, binding, inputs));
  } else if (written.calls) {
    const value = fill(written.template, binding, inputs);
    if (value && value !== NONE && occursIn(value, subject)) found.push(binding);
  } else {
    const fills = fillsOf(written, binding, inputs);
    if (!fills) return NO_BINDINGS;
    for (const captures of search(written.pattern, subject.folded, fills)) {
      const extended = captured(written, captures, subject, binding);
      if (extended) found.push(extended);
    }
  }
  return found;
}

/** Whether a search for the part, taken literally, succeeds. */
export function occursIn(part: Value, whole: Value): boolean {
  return search(ANY_TEXT, whole.folded, [part.folded]).length > 0;
}
