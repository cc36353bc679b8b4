// The conditions of term rules, solved from left to right with backtracking.
import { enforce } from "../../base/limits.ts";
import { booleanValue, itemsOf, NONE, setValue, type Value } from "../../base/value.ts";
import { FUNCTOR } from "../../language/rules/facts.ts";
import type { Condition, Name, Slot, SlotPattern, Template, Test } from "../../language/rules/rule.ts";
import type { Binding } from "./binding.ts";
import { relates } from "./comparing.ts";
import { fillName, slotValue } from "./filling.ts";
import { Frame, isSame } from "./frame.ts";
import type { Inputs } from "./inputs.ts";
import { isClosed, matcherOf, withoutChoices } from "./term-matching.ts";
import { selectorOf, Verdict } from "./term-selections.ts";

/**
 * A condition in continuation-passing style: it calls the `next` goal that it was compiled with on each solution, and
 * leaves the frame as it found it. It returns true to stop the search, which does not mean success.
 */
type Goal = (frame: Frame) => boolean;

type Of<Type> = Extract<Condition, { type: Type }>;

/** As the `next` of a goal, it makes that goal tell whether it has a solution. */
const STOP: Goal = () => true;

/** Runs `next` if `fits`, and then unbinds all that was bound since `mark`. */
function attempt(frame: Frame, mark: number, fits: boolean, next: Goal): boolean {
  const stops = fits && next(frame);
  frame.undo(mark);
  return stops;
}

/** Goes on with each way in which a value matches the pattern. */
function matching(pattern: Template, next: Goal): (frame: Frame, value: Value) => boolean {
  const options = withoutChoices(pattern).map(matcherOf);
  return (frame, value) => {
    const { mark } = frame;
    for (let i = 0; i < options.length; i++) if (attempt(frame, mark, options[i](value, frame), next)) return true;
    return false;
  };
}

function matchingAny(pattern: Template, next: Goal): (frame: Frame, values: readonly Value[]) => boolean {
  const tryOn = matching(pattern, next);
  return (frame, values) => {
    if (values.length > 1) frame.inputs.spend(values.length);
    for (let i = 0; i < values.length; i++) if (tryOn(frame, values[i])) return true;
    return false;
  };
}

function rangingOver(range: SlotPattern, next: Goal): Goal {
  return (frame) => {
    const { binding, inputs, mark } = frame;
    if (range.slots.every(({ local, index }) => !local || binding[index])) return next(frame);
    const matches = inputs.matches(range);
    inputs.spend(matches.length);
    return matches.some((values) => {
      const fits = range.slots.every((slot, i) =>
        slot.local ? frame.unify(slot, values[i]) : isSame(slotValue(slot, binding, inputs) ?? NONE, values[i]),
      );
      return attempt(frame, mark, fits, next);
    });
  };
}

/** Reads the value that a test looks at, or as much of it as matters to the test. */
function readerOf(test: Test): (frame: Frame) => Value {
  const { slot, variable } = test;
  if (slot?.local) return ({ binding }) => binding[slot.index]?.value ?? NONE;
  const select = selectorOf(test);
  return ({ binding, inputs }) => {
    const name = fillName(variable, binding, inputs);
    if (name === undefined) return NONE;
    const selection = select(binding);
    return (selection ? inputs.part(name, selection) : inputs.value(name)) ?? NONE;
  };
}

function constantTest(test: Test, next: Goal): Goal {
  const verdict = new Verdict(test);
  const ifAbsent = verdict.of(NONE);
  return (frame) => {
    const name = fillName(test.variable, frame.binding, frame.inputs);
    const holds = (name === undefined ? undefined : frame.inputs.part(name, verdict)) ?? ifAbsent;
    return frame.inputs.suspended || (holds === booleanValue(true) && next(frame));
  };
}

/** The test without its negation. */
function relation(test: Test, next: Goal): Goal {
  const { relation, slot, value } = test;
  const { template } = value;
  if ((relation === "=" || relation === "contains") && !slot?.local && isClosed(template))
    return constantTest(test, next);
  const subjectOf = readerOf(test);
  if (relation === "=") {
    const tryOn = matching(template, next);
    return (frame) => {
      const subject = subjectOf(frame);
      return frame.inputs.suspended || tryOn(frame, subject);
    };
  }
  if (relation === "contains") {
    const tryOn = matchingAny(template, next);
    return (frame) => {
      const subject = subjectOf(frame);
      return frame.inputs.suspended || tryOn(frame, itemsOf(subject));
    };
  }
  const ranging = relation === "in" && slot?.local ? matchingAny({ type: "slot", slot }, next) : undefined;
  return (frame) => {
    if (ranging && slot && !frame.binding[slot.index]) return ranging(frame, itemsOf(frame.fill(template) ?? NONE));
    const subject = subjectOf(frame);
    const given = frame.fill(template) ?? NONE;
    if (frame.inputs.suspended) return true;
    const holds =
      relation === "in" ? itemsOf(given).some((member) => isSame(member, subject)) : relates(relation, subject, given);
    return holds && next(frame);
  };
}

/** `forbidden` stops on a solution, and also on a suspension. Only the latter stops the outer search. */
function negation(forbidden: Goal, next: Goal): Goal {
  return (frame) => (forbidden(frame) ? frame.inputs.suspended : next(frame));
}

/** Tries only the declarations that agree with the known parts of the pattern. */
function factLookup({ facts, value: { template } }: Of<"holds">, next: Goal): Goal {
  const tryOn = matchingAny(template, next);
  const parts = template.type === "term" ? [template.functor, ...template.args] : [];
  const slots: { readonly position: number; readonly slot: Slot }[] = [];
  let all = facts;
  for (const [i, part] of parts.entries()) {
    if (part.type === "rest") break;
    if (part.type === "constant") all = all.having(FUNCTOR + i, part.value);
    if (part.type === "slot") slots.push({ position: FUNCTOR + i, slot: part.slot });
  }
  return (frame) => {
    let fitting = all;
    for (let i = 0; i < slots.length && fitting.terms.length > 1; i++) {
      const known = slotValue(slots[i].slot, frame.binding, frame.inputs);
      if (known) fitting = fitting.having(slots[i].position, known);
    }
    return tryOn(frame, fitting.terms);
  };
}

function likeliest({ variable, slot, probability, except }: Of<"likeliest">, next: Goal): Goal {
  return (frame) => {
    const { binding, inputs, mark } = frame;
    const name = fillName(variable, binding, inputs);
    if (name === undefined) return false;
    const passedOver = except && setValue([frame.fill(except.template) ?? NONE]);
    const fits =
      frame.unify(slot, inputs.likeliest(name, passedOver)) &&
      (!probability || frame.unify(probability, inputs.probability(name, passedOver)));
    return attempt(frame, mark, fits, next);
  };
}

/** Compiles conditions into goals. No goal runs inside itself, so each may keep state in a closure variable. */
class Compiler {
  /** Inside a `<collect>`, a name with unbound locals ranges over the state's names. */
  constructor(private readonly collecting: boolean) {}

  goal(condition: Condition, next: Goal): Goal {
    switch (condition.type) {
      case "test": {
        const test = condition.negated ? negation(relation(condition, STOP), next) : relation(condition, next);
        return this.rangingIfCollecting(condition.variable, test);
      }
      case "and":
        return this.all(condition.parts, next);
      case "or": {
        const options = condition.parts.map((part) => this.goal(part, next));
        return (frame) => options.some((option) => option(frame));
      }
      case "not":
        return negation(this.all(condition.parts, STOP), next);
      case "first":
        return this.first(condition.parts, next);
      case "optional":
        return this.optional(condition.parts, next);
      case "let": {
        const { slot, value } = condition;
        return (frame) => attempt(frame, frame.mark, frame.unify(slot, frame.fill(value.template) ?? NONE), next);
      }
      case "collect":
        return this.collect(condition, next);
      case "holds":
        return factLookup(condition, next);
      case "pass": {
        const { from, to } = condition;
        const tryOn = matching(to, next);
        return (frame) => {
          if (frame.isOpen(from)) return next(frame);
          const value = frame.fill(from);
          return value !== undefined && tryOn(frame, value);
        };
      }
      case "likeliest":
        return this.rangingIfCollecting(condition.variable, likeliest(condition, next));
    }
  }

  private rangingIfCollecting({ ranging }: Name, goal: Goal): Goal {
    return this.collecting && ranging ? rangingOver(ranging, goal) : goal;
  }

  private all(parts: readonly Condition[], next: Goal): Goal {
    return parts.reduceRight((after: Goal, part) => this.goal(part, after), next);
  }

  private first(parts: readonly Condition[], next: Goal): Goal {
    let stops = false;
    const search = this.goal({ type: "or", span: parts[0]?.span, parts }, (frame) => {
      stops = next(frame);
      return true;
    });
    return (frame) => {
      stops = false;
      search(frame);
      return stops || frame.inputs.suspended;
    };
  }

  private optional(parts: readonly Condition[], next: Goal): Goal {
    let found = false;
    const search = this.all(parts, (frame) => {
      found = true;
      return next(frame);
    });
    return (frame) => {
      found = false;
      return search(frame) || (!found && next(frame));
    };
  }

  private collect({ slot, value, condition }: Of<"collect">, next: Goal): Goal {
    let members: Value[] = [];
    const search = new Compiler(true).goal(condition, (frame) => {
      members.push(frame.fill(value.template) ?? NONE);
      enforce("bindings", members.length, "This <collect>");
      return false;
    });
    return (frame) => {
      members = [];
      return search(frame) || attempt(frame, frame.mark, frame.unify(slot, setValue(members)), next);
    };
  }
}

/** The bindings that extend `start` so that a condition holds. */
export type Solver = (start: Binding, inputs: Inputs) => readonly Binding[];

export function solverOf(condition: Condition): Solver {
  let solutions: Binding[] = [];
  const search = new Compiler(false).goal(condition, ({ binding }) => {
    solutions.push(binding.slice());
    enforce("bindings", solutions.length, "This condition");
    return false;
  });
  return (start, inputs) => {
    solutions = [];
    search(new Frame(start, inputs));
    return solutions;
  };
}
