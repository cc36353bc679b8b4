import { fitted } from "../../base/lists.ts";
import type { Value } from "../../base/value.ts";
import { type Fills, match } from "../../language/patterns/match.ts";
import type { Pattern } from "../../language/patterns/pattern.ts";
import type { Setter } from "../../language/rules/rule.ts";
import type { Binding } from "./binding.ts";
import { fill, fillName } from "./filling.ts";
import type { Firing } from "./firing.ts";
import type { Inputs } from "./inputs.ts";
import { fillsOf } from "./matching.ts";
import { type GroundWeight, groundWeight, weightKey } from "./weights.ts";

/** A `<set>` of a utility effect: the candidates of one action that it fits. */
export class Target {
  constructor(
    readonly action: string,
    readonly value: Value,
    readonly negated: boolean,
    /** Its value is a candidate. */
    readonly proposes: boolean,
    /** Set if it can fit other values than its own. */
    readonly pattern: Pattern | undefined,
    readonly fills: Fills | undefined,
  ) {}
}

/** A ground effect of a utility rule. */
export class Term {
  constructor(
    readonly utility: GroundWeight,
    readonly targets: readonly Target[],
  ) {}
}

export function fits({ value, negated, pattern, fills }: Target, candidate: Value): boolean {
  const same = value.key === candidate.key || (pattern !== undefined && !!match(pattern, candidate.folded, fills));
  return same !== negated;
}

function targetOf({ variable, value: written, negated }: Setter, binding: Binding, inputs: Inputs): Target | undefined {
  const action = fillName(variable, binding, inputs);
  const value = fill(written.template, binding, inputs);
  if (action === undefined || value === undefined) return undefined;
  const loose = written.pattern.loose && value.kind === "text" && !written.calls;
  const proposes = !negated && !(loose && written.pattern.source.includes("*"));
  const fills = loose ? fillsOf(written, binding, inputs) : undefined;
  return new Target(action, value, negated, proposes, loose ? written.pattern : undefined, fills);
}

function termsOf({ case: { source }, binding }: Firing, inputs: Inputs): readonly Term[] {
  const terms: Term[] = [];
  for (const { setters, weight } of source.effects) {
    const targets = setters.map((setter) => targetOf(setter, binding, inputs)).filter((target) => target !== undefined);
    const utility = groundWeight(weight, binding, inputs);
    if (utility !== undefined && (targets.length > 0 || setters.length === 0))
      terms.push(new Term(utility, fitted(targets)));
  }
  return fitted(terms);
}

function termKey({ utility, targets }: Term): string {
  return `${weightKey(utility)}${targets.map(({ action, negated, value }) => `\r${action}\r${negated}${value.key}`)}`;
}

/** What an instance of a utility rule adds, for one assignment of its inputs. */
export function utilityOutput(firings: readonly Firing[], inputs: Inputs): readonly Term[] {
  const each = firings.map((firing) => termsOf(firing, inputs));
  if (each.length === 1) return each[0];
  // Bindings that give the same output count once.
  return [...new Map(each.map((terms) => [terms.map(termKey).join("\f"), terms])).values()].flat();
}
