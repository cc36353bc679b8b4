import { mergedInOrder } from "../../base/lists.ts";
import { NONE, type Value } from "../../base/value.ts";
import { neededWords } from "../../language/patterns/words.ts";
import type { Condition, Rule } from "../../language/rules/rule.ts";
import type { Variable } from "../network/variable.ts";
import { WordIndex } from "./word-index.ts";

interface Words {
  readonly type: "words";
  readonly variable: string;
  readonly words: readonly string[];
}

/** A rule can have an effect only if one of these variables has one of its words. */
interface Guard {
  readonly options: readonly Words[];
  readonly cost: number;
}

/** Fewer rules are quicker to try than to look up. */
const WORTH_INDEXING = 6;

/** The words without which a condition cannot hold: one of some words in a variable, or all or any of its parts. */
type Requirement = { readonly type: "all" | "any"; readonly parts: readonly Requirement[] } | Words;

const NO_REQUIREMENT: Requirement = { type: "all", parts: [] };

function requirementOf(condition: Condition): Requirement {
  if (condition.type === "and") return { type: "all", parts: condition.parts.map(requirementOf) };
  if (condition.type === "or") return { type: "any", parts: condition.parts.map(requirementOf) };
  if (condition.type !== "test" || condition.negated || !condition.slot || condition.slot.bindable)
    return NO_REQUIREMENT;
  const { relation, value, slot } = condition;
  const { template } = value;
  // A number or a set can equal a value that is spelt otherwise.
  const textual = template.type === "constant" ? template.value.kind === "text" : template.type === "text";
  if ((relation !== "=" && relation !== "contains") || !textual || value.calls || value.graph) return NO_REQUIREMENT;
  return {
    type: "all",
    parts: neededWords(value.pattern).map((words) => ({ type: "words", variable: slot.name, words })),
  };
}

function countWords(requirement: Requirement, counts: Map<string, number>): void {
  if (requirement.type === "words") for (const word of requirement.words) counts.set(word, (counts.get(word) ?? 0) + 1);
  else for (const part of requirement.parts) countWords(part, counts);
}

/** The guard whose words the fewest rules share. Undefined if the requirement can be met without any word. */
function rarestGuard(requirement: Requirement, counts: ReadonlyMap<string, number>): Guard | undefined {
  if (requirement.type === "words") {
    // Of equally frequent words, the longer is less likely to be said.
    return {
      options: [requirement],
      cost: requirement.words.reduce((sum, word) => sum + (counts.get(word) ?? 0) + 1 / word.length, 0),
    };
  }
  let best: Guard | undefined;
  for (const part of requirement.parts) {
    const guard = rarestGuard(part, counts);
    if (requirement.type === "all") best = guard && (!best || guard.cost < best.cost) ? guard : best;
    else if (!guard) return undefined;
    else best = best ? { options: best.options.concat(guard.options), cost: best.cost + guard.cost } : guard;
  }
  return best;
}

/** Indexes a model's rules by their rarest required word, so that a turn costs the same with ten rules or 10,000. */
export class RuleIndex {
  private readonly always: number[] = [];
  private readonly byVariable = new Map<string, WordIndex>();

  constructor(rules: readonly Rule[]) {
    const requirements = rules.map(({ cases, terms }): Requirement => {
      if (terms || rules.length < WORTH_INDEXING) return NO_REQUIREMENT;
      return {
        type: "any",
        parts: cases.filter(({ effects }) => effects.length > 0).map(({ condition }) => requirementOf(condition)),
      };
    });
    const counts = new Map<string, number>();
    for (const requirement of requirements) countWords(requirement, counts);
    requirements.forEach((requirement, position) => {
      const guard = rarestGuard(requirement, counts);
      if (!guard) this.always.push(position);
      for (const { variable, words } of guard?.options ?? []) {
        const index = this.byVariable.get(variable) ?? new WordIndex();
        for (const word of words) index.add(word, position);
        this.byVariable.set(variable, index);
      }
    });
  }

  /** The positions of the rules that may have an effect in this state, in file order. */
  applicable(variables: ReadonlyMap<string, Variable<Value>>): readonly number[] {
    let positions: readonly number[] = this.always;
    if (this.byVariable.size === 0) return positions;
    for (const [name, index] of this.byVariable) {
      positions = mergedInOrder(positions, index.find(variables.get(name)?.values ?? [NONE]), Number);
    }
    return positions;
  }
}
