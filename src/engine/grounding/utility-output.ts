import { shrinkToFit } from "../../base/lists.ts";
import type { Value } from "../../base/value.ts";
import { type Fills, match } from "../../language/patterns/match.ts";
import type { Pattern } from "../../language/patterns/pattern.ts";
import type { Setter } from "../../language/rules/rule.ts";
import { isLoose } from "../../language/rules/usage.ts";
import type { Binding } from "./binding.ts";
import { fill, fillName } from "./filling.ts";
import type { Firing } from "./firing.ts";
import { Frame } from "./frame.ts";
import type { Inputs } from "./inputs.ts";
import { fillsOf } from "./matching.ts";
import { closedMatcherOf, substituted } from "./term-matching.ts";
import { type GroundWeight, groundWeight, weightKey } from "./weights.ts";

/** A ground `<set>` of a utility effect, which says what values of one action the utility applies to. */
export class Target {
  constructor(
    readonly action: string,
    readonly value: Value,
    readonly negated: boolean,
    /** Whether it offers its value to the planner as a candidate. */
    readonly proposes: boolean,
    /** Set if it can fit other values than its own. */
    readonly pattern: ((candidate: Value) => boolean) | undefined,
  ) {}
}

/** A ground effect of a utility rule. */
export class GroundUtility {
  constructor(
    readonly utility: GroundWeight,
    readonly targets: readonly Target[],
  ) {}
}

export function fits({ value, negated, pattern }: Target, candidate: Value): boolean {
  const same = value.key === candidate.key || pattern?.(candidate) === true;
  return same !== negated;
}

/** A function of its own, so that the cached test does not keep the turn's inputs alive. */
function textTest(pattern: Pattern, fills: Fills | undefined): (candidate: Value) => boolean {
  return (candidate) => match(pattern, candidate.folded, fills) !== undefined;
}

function targetOf(
  { variable, value: written, negated }: Setter,
  terms: boolean,
  binding: Binding,
  inputs: Inputs,
): Target | undefined {
  const action = fillName(variable, binding, inputs);
  const value = fill(written.template, binding, inputs);
  if (action === undefined || value === undefined) return undefined;
  if (isLoose(written.template)) {
    const pattern = substituted(written.template, new Frame(binding, inputs));
    return pattern && new Target(action, value, negated, false, closedMatcherOf(pattern));
  }
  const { pattern } = written;
  const loose = !terms && pattern.loose && value.kind === "text" && !written.calls;
  if (!loose) return new Target(action, value, negated, !negated, undefined);
  const proposes = !negated && !pattern.source.includes("*");
  return new Target(action, value, negated, proposes, textTest(pattern, fillsOf(written, binding, inputs)));
}

function utilitiesOf({ case: { source, solve }, binding }: Firing, inputs: Inputs): readonly GroundUtility[] {
  const utilities: GroundUtility[] = [];
  for (const { setters, weight } of source.effects) {
    const targets = setters
      .map((setter) => targetOf(setter, solve !== undefined, binding, inputs))
      .filter((target) => target !== undefined);
    const utility = groundWeight(weight, binding, inputs);
    if (utility !== undefined && (targets.length > 0 || setters.length === 0))
      utilities.push(new GroundUtility(utility, shrinkToFit(targets)));
  }
  return shrinkToFit(utilities);
}

function utilityKey({ utility, targets }: GroundUtility): string {
  return `${weightKey(utility)}${targets.map(({ action, negated, value }) => `\r${action}\r${negated}${value.key}`)}`;
}

/** What an instance of a utility rule adds, for one assignment of its inputs. */
export function utilityOutput(firings: readonly Firing[], inputs: Inputs): readonly GroundUtility[] {
  const each = firings.map((firing) => utilitiesOf(firing, inputs));
  if (each.length === 1) return each[0];
  // Bindings that give the same output count once.
  return [...new Map(each.map((utilities) => [utilities.map(utilityKey).join("\f"), utilities])).values()].flat();
}
