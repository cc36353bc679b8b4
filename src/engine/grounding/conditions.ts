import { enforce } from "../../base/limits.ts";
import { areEqual, isVerbatim, membersOf, NONE, setValue, type Value } from "../../base/value.ts";
import { isWordSlot } from "../../language/patterns/words.ts";
import type { Condition, Test } from "../../language/rules/rule.ts";
import { addUnlessFirst, type Binding, bind, NO_BINDINGS } from "./binding.ts";
import { listMembers, relates } from "./comparing.ts";
import { fill, fillName, slotValue } from "./filling.ts";
import type { Inputs } from "./inputs.ts";
import { extendedByEach, fillsOf, matchContains, matchEquals } from "./matching.ts";
import { rangeOver } from "./ranging.ts";
import { memberSearch, type Occurrences, searchesText, searchFor } from "./text-selections.ts";

// The conditions of text rules. A negation cannot be decided until its slots are bound, so there are two passes:
// `searchBindings` gathers bindings, and `holds` checks those that the search could not vouch for.

type Binder = Extract<Condition, { type: "let" | "collect" }>;

/** A shorter list is quicker to try than to index. */
const LONG_LIST = 4;

/** What a test looks at: a value, or just the matches of its pattern in an utterance. */
type Subject = Value | Occurrences;

/** Whether the pattern may also match the subject with other slot values than those that were found. */
function isAmbiguous({ relation, value }: Test, subject: Subject): boolean {
  if (value.pattern.loose) return true;
  const isSearched = subject.kind === "occurrences";
  if (relation === "contains") return isSearched || !listMembers(subject);
  return value.slots.length > 1 && (isSearched ? subject.verbatim : isVerbatim(subject));
}

export interface SearchResult {
  readonly bindings: readonly Binding[];
  /** The search left a test undecided. Each binding must be checked with `holds`, and others may hold too. */
  readonly needsCheck: boolean;
  /** A pattern can match in more ways than were found, such as with a shorter stretch for a slot. */
  readonly ambiguous: boolean;
}

/** Undefined if the test looks at a free slot, or at a variable that is not in the state. */
function subjectOf(test: Test, binding: Binding, inputs: Inputs): Subject | undefined {
  const { slot, variable } = test;
  if (slot) {
    const searches = !slot.bindable && slot.name === inputs.settings.user && searchesText(test);
    const fills = searches ? fillsOf(test.value, binding, inputs) : undefined;
    return fills ? inputs.part(slot.name, searchFor(test, fills)) : slotValue(slot, binding, inputs);
  }
  const name = fillName(variable, binding, inputs);
  return name === undefined ? undefined : (inputs.value(name) ?? NONE);
}

/** Whether a text rule's condition holds under a binding. */
export function holds(condition: Condition, binding: Binding, inputs: Inputs): boolean {
  if (inputs.suspended) return false;
  switch (condition.type) {
    case "test":
      return passes(condition, binding, inputs);
    case "and":
      return !somePartIs(condition.parts, binding, false, inputs);
    case "or":
      return somePartIs(condition.parts, binding, true, inputs);
    case "not":
      return somePartIs(condition.parts, binding, false, inputs);
    case "let":
    case "collect": {
      const bound = binding[condition.slot.index];
      // Computing the value again could give another, since more slots are bound by now.
      if (bound?.by === condition) return true;
      return bound !== undefined && bound.value.key === valueToBind(condition, binding, inputs)?.key;
    }
    default:
      return false;
  }
}

function somePartIs(parts: readonly Condition[], binding: Binding, truth: boolean, inputs: Inputs): boolean {
  for (const part of parts) if (holds(part, binding, inputs) === truth) return true;
  return false;
}

function isFilled({ value }: Test, binding: Binding, inputs: Inputs): boolean {
  for (const slot of value.slots) if ((slotValue(slot, binding, inputs) ?? NONE) === NONE) return false;
  return true;
}

function passes(test: Test, binding: Binding, inputs: Inputs): boolean {
  // A plain name that is not in the state reads as None. A name with a free slot fails the test.
  const subject = subjectOf(test, binding, inputs) ?? (test.slot ? NONE : undefined);
  if (subject === undefined || !isFilled(test, binding, inputs)) return false;
  const matches = matchesOf(test, subject, binding, inputs);
  if (matches === undefined) return false;
  return test.negated ? matches.length === 0 : matches.length > 0;
}

/** Undefined if the test cannot be decided under this binding. */
function matchesOf(
  { relation, value }: Test,
  subject: Subject,
  binding: Binding,
  inputs: Inputs,
): readonly Binding[] | undefined {
  if (subject.kind === "occurrences") return extendedByEach(value, subject.found, binding);
  if (relation === "=") return matchEquals(value, subject, binding, inputs);
  if (relation === "contains") return matchContains(value, subject, binding, inputs);
  const given = fill(value.template, binding, inputs);
  return given && (relates(relation, subject, given) ? [binding] : NO_BINDINGS);
}

function valueToBind(binder: Binder, binding: Binding, inputs: Inputs): Value | undefined {
  if (binder.type === "let") {
    const value = fill(binder.value.template, binding, inputs);
    return value === NONE ? undefined : value;
  }
  const members: Value[] = [];
  for (const instance of rangeOver(binder.ranges, binding, inputs)) {
    const { bindings, needsCheck } = searchBindings(binder.condition, instance, inputs, true);
    for (const each of bindings) {
      if (needsCheck && !holds(binder.condition, each, inputs)) continue;
      members.push(fill(binder.value.template, each, inputs) ?? NONE);
    }
  }
  return setValue(members);
}

/** One search for the bindings of one condition. Its two flags start false, and are only ever set. */
class BindingSearch implements SearchResult {
  needsCheck = false;
  ambiguous = false;
  readonly bindings: readonly Binding[];

  constructor(
    condition: Condition,
    start: Binding,
    private readonly inputs: Inputs,
    private readonly prunesOnNegation: boolean,
  ) {
    this.bindings = this.extend(condition, start);
  }

  private extend(condition: Condition, binding: Binding, next?: Condition): readonly Binding[] {
    if (this.inputs.suspended) return NO_BINDINGS;
    const negative = condition.type === "not" || (condition.type === "test" && condition.negated);
    if (negative && this.prunesOnNegation && this.isFullyBound(condition, binding)) {
      return holds(condition, binding, this.inputs) ? [binding] : NO_BINDINGS;
    }
    switch (condition.type) {
      case "test":
        return this.extendByTest(condition, binding, next);
      case "and":
        return this.extendByAll(condition.parts, binding);
      case "or": {
        const united: Binding[] = [];
        for (const part of condition.parts) {
          for (const extended of this.extend(part, binding)) addUnlessFirst(united, extended);
        }
        return united;
      }
      case "not":
        return this.deferCheck(
          searchBindings({ ...condition, type: "and" }, binding, this.inputs, false).bindings,
          binding,
        );
      case "let":
      case "collect": {
        const value = valueToBind(condition, binding, this.inputs);
        const bound = binding[condition.slot.index]?.value;
        if (value === undefined || (bound && !areEqual(bound, value))) return NO_BINDINGS;
        return [bound ? binding : bind(binding, condition.slot.index, value, condition)];
      }
      default:
        return NO_BINDINGS;
    }
  }

  /** Whether all that the condition reads is known, so that no later test can change its outcome. */
  private isFullyBound(condition: Condition, binding: Binding): boolean {
    if (condition.type !== "test")
      return "parts" in condition && condition.parts.every((part) => this.isFullyBound(part, binding));
    const named = condition.slot?.bindable === false || subjectOf(condition, binding, this.inputs) !== undefined;
    return named && condition.value.slots.every((slot) => slotValue(slot, binding, this.inputs) !== undefined);
  }

  /** Leaves a test to `holds`. The search goes on with what the test matched, or else with the binding unchanged. */
  private deferCheck(bindings: readonly Binding[], binding: Binding): readonly Binding[] {
    this.needsCheck = true;
    return bindings.length > 0 ? bindings : [binding];
  }

  private extendByAll(parts: readonly Condition[], binding: Binding): readonly Binding[] {
    let bindings: readonly Binding[] = [binding];
    for (let i = 0; i < parts.length && bindings.length > 0; i++) {
      const next = i + 1 < parts.length ? parts[i + 1] : undefined;
      if (bindings.length === 1) {
        bindings = this.extend(parts[i], bindings[0], next);
        continue;
      }
      const extended: Binding[] = [];
      for (const partial of bindings) {
        for (const each of this.extend(parts[i], partial, next)) extended.push(each);
        enforce("bindings", extended.length, "This condition");
      }
      this.inputs.spend(bindings.length + extended.length);
      bindings = extended;
    }
    return bindings;
  }

  private extendByTest(test: Test, binding: Binding, next: Condition | undefined): readonly Binding[] {
    if (test.negated && (test.relation !== "=" || test.value.slots.length === 0))
      return this.deferCheck(NO_BINDINGS, binding);
    const subject = subjectOf(test, binding, this.inputs);
    if (this.inputs.suspended) return NO_BINDINGS;
    if (subject === undefined && test.slot && test.relation === "in") return this.range(test, binding, next);
    const matches = subject || test.slot ? matchesOf(test, subject ?? NONE, binding, this.inputs) : undefined;
    if (matches === undefined || test.negated) return this.deferCheck(matches ?? NO_BINDINGS, binding);
    // Another test may still bind the slot that this one looks at.
    if (!subject) this.needsCheck ||= test.slot?.bindable === true;
    else if (matches.length > 0 && matches[0] !== binding) this.ambiguous ||= isAmbiguous(test, subject);
    if (test.value.pattern.loose || test.value.calls) {
      for (const each of matches) this.needsCheck ||= !isFilled(test, each, this.inputs);
    }
    return matches;
  }

  /** Binds X to each member for `X in [...]`. If the `next` test looks for X in a text, most members can be skipped. */
  private range({ slot, value }: Test, binding: Binding, next: Condition | undefined): readonly Binding[] {
    const list = fill(value.template, binding, this.inputs);
    if (!slot || !list) return NO_BINDINGS;
    let members = listMembers(list) ?? membersOf(list);
    const looksForIt = next?.type === "test" && !next.negated && next.relation === "contains" && !next.value.calls;
    if (members.length > LONG_LIST && looksForIt && isWordSlot(next.value.pattern, slot.name)) {
      members = this.membersWorthTrying(list, next, binding) ?? members;
    }
    return members.map((member) => bind(binding, slot.index, member));
  }

  /** The members whose first word is in the text that `test` reads. Undefined if that text is not known yet. */
  private membersWorthTrying(list: Value, test: Test, binding: Binding): readonly Value[] | undefined {
    const { slot } = test;
    const search = memberSearch(list);
    if (slot?.bindable === false && !slot.computed) return this.inputs.part(slot.name, search)?.values;
    const text = subjectOf(test, binding, this.inputs) as Value | undefined;
    return text && search.of(text, this.inputs).values;
  }
}

/** The bindings by which a text rule's condition extends `start`. See `CompiledRule` for `prunesOnNegation`. */
export function searchBindings(
  condition: Condition,
  start: Binding,
  inputs: Inputs,
  prunesOnNegation: boolean,
): SearchResult {
  return new BindingSearch(condition, start, inputs, prunesOnNegation);
}
