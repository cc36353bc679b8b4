// All the rules as one automaton, which is built only as far as utterances lead into it.
import type { Rule } from "./rule.ts";

/** A rule that has matched up to some step. */
export interface Progress {
  readonly rule: Rule;
  /** The steps of its pattern that are left. */
  readonly steps: readonly string[];
  /** For each category passed so far, whether it was there or was left out. */
  readonly present: readonly boolean[];
}

class Transitions {
  readonly finished: Progress[] = [];
  /** Punctuation counts as a word here. */
  readonly byWord = new Map<string, State>();
  readonly byCategory = new Map<string, State>();
  anyWord: State | undefined;

  add({ rule, steps, present }: Progress): void {
    if (steps.length === 0) {
      this.finished.push({ rule, steps, present });
      return;
    }
    const rest = steps.slice(1);
    const isOptional = steps[0].endsWith("?");
    const step = isOptional ? steps[0].slice(0, -1) : steps[0];
    const isCategory = step[0] === "<";
    if (isCategory) addProgress(this.byCategory, step.slice(1, -1), { rule, steps: rest, present: [...present, true] });
    for (const alternative of isCategory ? [] : step.split("|")) {
      const words = alternative.split("_");
      addProgress(this.byWord, words[0], {
        rule,
        steps: words.length > 1 ? [...words.slice(1), ...rest] : rest,
        present,
      });
    }
    if (isOptional) this.add({ rule, steps: rest, present: isCategory ? [...present, false] : present });
    this.anyWord = this.byCategory.get("word");
  }
}

function addProgress(states: Map<string, State>, key: string, progress: Progress): void {
  const state = states.get(key);
  if (state) state.rules.push(progress);
  else states.set(key, new State([progress]));
}

/** The rules that have matched the same words and categories. */
export class State {
  private known: Transitions | undefined;

  constructor(readonly rules: Progress[]) {}

  get transitions(): Transitions {
    if (!this.known) {
      this.known = new Transitions();
      for (const progress of this.rules) this.known.add(progress);
    }
    return this.known;
  }
}

export function startOf(rules: readonly Rule[]): State {
  return new State(rules.map((rule) => ({ rule, steps: rule.pattern.split(" "), present: [] })));
}
