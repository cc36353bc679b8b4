// What the tests of a text rule read of an utterance. Whole utterances seldom repeat, but what a pattern finds in them does.
import { EMPTY } from "../../base/lists.ts";
import { memoised } from "../../base/memoised.ts";
import type { Spender } from "../../base/meter.ts";
import { isVerbatim, NONE, type Value } from "../../base/value.ts";
import type { Fills } from "../../language/patterns/match.ts";
import type { Test } from "../../language/rules/rule.ts";
import type { Binding } from "./binding.ts";
import { listMembers } from "./comparing.ts";
import { equalsConstant, findAll } from "./matching.ts";
import { Selection } from "./selection.ts";
import { WordIndex } from "./word-index.ts";

/** The matches of a pattern in a text, as `findAll` gives them. */
export class Occurrences {
  readonly kind = "occurrences";
  readonly id: string;

  constructor(
    readonly found: readonly Binding[],
    /** Whether the text was verbatim. */
    readonly verbatim: boolean,
  ) {
    // No value's id starts with a tab.
    this.id = verbatim ? "\t\t" : "\t";
    for (const slots of found) {
      this.id += "\f";
      for (const bound of slots) this.id += bound ? `\r${bound.value.id}\r${bound.spelling}` : "\r";
    }
  }
}

const NOT_FOUND = new Occurrences(EMPTY, false);
const FOUND = new Occurrences([EMPTY], false);

/** Reduces a text to the matches of the test's pattern in it. Other kinds of value stay whole. */
class PatternSearch extends Selection<Occurrences | Value> {
  constructor(
    private readonly test: Test,
    private readonly fills: Fills,
  ) {
    super(`${test.relation} ${test.value.pattern.source}\n${fills.map((fill) => fill ?? "\t").join("\n")}`);
  }

  of(value: Value, work: Spender): Occurrences | Value {
    if (value.kind !== "text") return value;
    const { relation, value: written } = this.test;
    const verdict = relation === "=" ? equalsConstant(written, value) : undefined;
    if (verdict !== undefined) return verdict ? FOUND : NOT_FOUND;
    const found = findAll(written, value, this.fills, relation === "=", work);
    if (found.length === 0) return NOT_FOUND;
    return written.slots.length === 0 ? FOUND : new Occurrences(found, isVerbatim(value));
  }
}

/** Whether the test needs nothing of a text but the matches of its pattern. */
export function searchesText({ relation, value: { calls, template } }: Test): boolean {
  if (calls) return false;
  return relation === "contains" || (relation === "=" && template.type !== "slot" && template.type !== "set");
}

const freeSearch = memoised((test: Test) => {
  return new PatternSearch(
    test,
    test.value.slots.map(() => undefined),
  );
});

/** For a test that `searchesText`. With no slot filled, all instances of the rule share one search. */
export function searchFor(test: Test, fills: Fills): Selection<Occurrences | Value> {
  return fills.every((fill) => fill === undefined) ? freeSearch(test) : new PatternSearch(test, fills);
}

interface Members {
  readonly id: string;
  readonly values: readonly Value[];
}

const NO_MEMBERS: Members = { id: "", values: EMPTY };

/** Reduces a text to those members of a list whose first word occurs in it. */
class MemberSearch extends Selection<Members> {
  private readonly all: Members;
  private readonly index: WordIndex | undefined;

  constructor(list: Value) {
    super(`members ${list.id}`);
    this.all = { id: "all", values: listMembers(list) ?? EMPTY };
    this.index = this.all.values.every(({ words }) => words.length > 0) ? new WordIndex() : undefined;
    for (const [position, { words }] of this.all.values.entries()) this.index?.add(words[0], position);
  }

  of(value: Value): Members {
    if (value === NONE) return NO_MEMBERS;
    if (value.kind !== "text" || !this.index) return this.all;
    const positions = this.index.find([value]);
    if (positions.length === 0) return NO_MEMBERS;
    return { id: positions.join(), values: positions.map((position) => this.all.values[position]) };
  }
}

export const memberSearch = memoised((list: Value): Selection<Members> => new MemberSearch(list));
