import { enforce } from "../../base/limits.ts";
import { asTerm } from "../../base/read-value.ts";
import { NONE, type Value } from "../../base/value.ts";
import type { Template } from "../../language/rules/rule.ts";
import { slotsInTemplate, subtemplates } from "../../language/rules/usage.ts";
import { argumentList, spliced } from "./filling.ts";
import { type Frame, isSame } from "./frame.ts";

/** Binds the pattern's free locals so that the value matches. It may leave some of them bound when it fails. */
export type Matcher = (value: Value, frame: Frame) => boolean;

type ListMatcher = (values: readonly Value[], frame: Frame) => boolean;

const ANYTHING: Matcher = () => true;

function fixedList(patterns: readonly Template[]): ListMatcher {
  const matchers = patterns.map((pattern) => (pattern.type === "any" ? ANYTHING : matcherOf(pattern)));
  return (values, frame) => {
    if (values.length !== matchers.length) return false;
    for (let i = 0; i < matchers.length; i++) if (!matchers[i](values[i], frame)) return false;
    return true;
  };
}

function restOfList(pattern: Template & { type: "rest" }): ListMatcher {
  const { slot } = pattern;
  return (values, frame) => {
    if (!slot) return true;
    if (frame.isOpen(pattern)) return frame.unify(slot, argumentList(values));
    const given = frame.fill(pattern);
    const expected = given && spliced(given);
    return expected?.length === values.length && expected.every((each, i) => isSame(each, values[i]));
  };
}

function listMatcherOf(patterns: readonly Template[]): ListMatcher {
  const rest = patterns.find((pattern) => pattern.type === "rest");
  if (!rest) return fixedList(patterns);
  const start = patterns.indexOf(rest);
  const [before, among, after] = [
    fixedList(patterns.slice(0, start)),
    restOfList(rest),
    fixedList(patterns.slice(start + 1)),
  ];
  return (values, frame) => {
    const end = start + values.length - (patterns.length - 1);
    if (end < start) return false;
    return (
      before(values.slice(0, start), frame) && among(values.slice(start, end), frame) && after(values.slice(end), frame)
    );
  };
}

/** A choice stops at its first option that fits. To backtrack over the options, apply `withoutChoices` first. */
export function matcherOf(pattern: Template): Matcher {
  if (pattern.type === "any") return (value) => value !== NONE;
  if (pattern.type === "constant") {
    const expected = pattern.value;
    return (value) => isSame(expected, value);
  }
  if (pattern.type === "either") {
    const options = pattern.options.map(matcherOf);
    return (value, frame) => options.some((option) => option(value, frame));
  }
  if (pattern.type === "term") {
    const [functor, args, key] = [matcherOf(pattern.functor), listMatcherOf(pattern.args), pattern.constant?.key];
    return (value, frame) => {
      const found = asTerm(value);
      // An atom that prints like the term is equal to it.
      return found
        ? functor(found.functor, frame) && args(found.args, frame)
        : value.kind === "text" && value.key === key;
    };
  }
  if (pattern.type === "slot" && pattern.slot.local) {
    const { slot } = pattern;
    return (value, frame) => frame.unify(slot, value);
  }
  return (value, frame) => {
    const given = value === NONE ? undefined : frame.fill(pattern);
    return given !== undefined && isSame(given, value);
  };
}

/** Whether the pattern has nothing but constants, wildcards and choices. */
export function isClosed(pattern: Template): boolean {
  if (pattern.type === "term" || pattern.type === "either") return subtemplates(pattern).every(isClosed);
  return pattern.type === "constant" || pattern.type === "any" || (pattern.type === "rest" && !pattern.slot);
}

export function closedMatcherOf(pattern: Template): (value: Value) => boolean {
  const matches = matcherOf(pattern);
  // Only slots and computed parts look at the frame.
  return (value) => matches(value, undefined as never);
}

/** Replaces slots and calls by their values, so that the pattern needs no frame. Undefined if one has no value. */
export function substituted(pattern: Template, frame: Frame): Template | undefined {
  if (pattern.type === "any" || (pattern.type === "rest" && !pattern.slot)) return pattern;
  if (pattern.type === "either") {
    return { type: "either", options: pattern.options.flatMap((option) => substituted(option, frame) ?? []) };
  }
  if (pattern.type !== "term") {
    const value = frame.fill(pattern);
    return value && { type: "constant", value };
  }
  const [functor, ...args] = [pattern.functor, ...pattern.args].flatMap((part): (Template | undefined)[] => {
    const list = part.type === "rest" && part.slot && frame.fill(part);
    return list ? spliced(list).map((value) => ({ type: "constant", value })) : [substituted(part, frame)];
  });
  return functor && args.every((arg) => arg !== undefined) ? { ...pattern, functor, args } : undefined;
}

function hasChoice(pattern: Template): boolean {
  return pattern.type === "term"
    ? hasChoice(pattern.functor) || pattern.args.some(hasChoice)
    : pattern.type === "either";
}

/** Expands the choices of a pattern with locals into separate patterns, so that each option can give a solution. */
export function withoutChoices(pattern: Template): Template[] {
  if (!hasChoice(pattern) || !slotsInTemplate(pattern).some(({ local }) => local)) return [pattern];
  if (pattern.type === "either") return pattern.options.flatMap(withoutChoices);
  if (pattern.type !== "term") return [pattern];
  let lists: Template[][] = [[]];
  for (const part of [pattern.functor, ...pattern.args]) {
    const options = withoutChoices(part);
    enforce("pattern size", lists.length * options.length, "This pattern, with its choices written out,");
    lists = lists.flatMap((list) => options.map((option) => [...list, option]));
  }
  return lists.map(([functor, ...args]) => ({ ...pattern, functor, args }));
}
