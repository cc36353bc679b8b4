import { NONE, type Value } from "../base/value.ts";
import type { Variable } from "../network/variable.ts";
import type { Condition, Rule } from "../rules/rule.ts";
import { ascending, WordIndex } from "./word-index.ts";

/** A condition can hold only if one of these variables has its word. */
type Guard = readonly (readonly [variable: string, word: string])[];

/** Fewer rules are quicker to try than to look up. */
const WORTH_INDEXING = 6;

/** Each of these guards must pass for the condition to hold. */
function guardsOf(condition: Condition, best: (guards: Guard[]) => Guard | undefined): Guard[] {
  if (condition.type === "and") return condition.parts.flatMap((part) => guardsOf(part, best));
  if (condition.type === "or") return anyOf(condition.parts, best);
  if (condition.type !== "test" || condition.negated || !condition.slot || condition.slot.bindable) return [];
  const { relation, value, slot } = condition;
  const { template } = value;
  // A number or a set can equal a value that is spelt otherwise.
  const textual = template.type === "constant" ? template.value.kind === "text" : template.type === "text";
  if ((relation !== "=" && relation !== "contains") || !textual || value.calls || value.graph) return [];
  return value.pattern.needs.map((words) => words.map((word) => [slot.name, word]));
}

function anyOf(conditions: readonly Condition[], best: (guards: Guard[]) => Guard | undefined): Guard[] {
  if (conditions.length === 1) return guardsOf(conditions[0], best);
  const each = conditions.map((condition) => best(guardsOf(condition, best)));
  return each.every((guard) => guard !== undefined) ? [each.flat()] : [];
}

/** Indexes a model's rules by their rarest required word, so that a turn costs the same with ten rules or 10,000. */
export class RuleIndex {
  private readonly always: number[] = [];
  private readonly byVariable = new Map<string, WordIndex>();

  constructor(rules: readonly Rule[]) {
    const conditions = rules.map(({ cases }) =>
      cases.filter(({ effects }) => effects.length > 0).map((c) => c.condition),
    );
    const counts = new Map<string, number>();
    const count = (guards: Guard[]) => {
      for (const guard of guards) for (const [, word] of guard) counts.set(word, (counts.get(word) ?? 0) + 1);
      return guards[0];
    };
    const cost = (guard: Guard) => guard.reduce((sum, [, word]) => sum + (counts.get(word) ?? 1) + 1 / word.length, 0);
    const rarest = (guards: Guard[]) => guards.reduce((a, b) => (cost(b) < cost(a) ? b : a), guards[0]);
    if (rules.length >= WORTH_INDEXING) for (const each of conditions) count(anyOf(each, count));

    conditions.forEach((each, position) => {
      const guard = rules.length >= WORTH_INDEXING ? rarest(anyOf(each, rarest)) : undefined;
      if (!guard) this.always.push(position);
      for (const [variable, word] of guard ?? []) {
        const index = this.byVariable.get(variable) ?? new WordIndex();
        index.add(word, position);
        this.byVariable.set(variable, index);
      }
    });
  }

  /** The positions of the rules that may have an effect in this state, in file order. */
  applicable(variables: ReadonlyMap<string, Variable<Value>>): readonly number[] {
    if (this.byVariable.size === 0) return this.always;
    const found = new Set<number>();
    for (const [name, index] of this.byVariable) {
      for (const value of variables.get(name)?.values ?? [NONE]) index.find(value, found);
    }
    if (found.size === 0) return this.always;
    const guarded = ascending(found);
    const positions: number[] = [];
    let next = 0;
    for (const position of this.always) {
      while (next < guarded.length && guarded[next] < position) positions.push(guarded[next++]);
      positions.push(position);
    }
    while (next < guarded.length) positions.push(guarded[next++]);
    return positions;
  }
}
