import type { Span } from "../../base/diagnostic.ts";
import { addTo } from "../../base/lists.ts";
import { asTerm } from "../../base/read-value.ts";
import type { Value } from "../../base/value.ts";

/** A ground term that holds throughout a domain, and is no part of the state. */
export interface Declaration {
  readonly term: Value;
  /** Undefined for an author's own. */
  readonly namespace: string | undefined;
  readonly span: Span;
}

export const FUNCTOR = -1;

/** Declared terms in their order, indexed by each part as it is first asked for. */
export class Facts {
  private readonly indexes = new Map<number, Map<string, Facts>>();

  constructor(readonly terms: readonly Value[]) {}

  /** Those whose argument at `position`, or whose `FUNCTOR`, prints like `part`. */
  having(position: number, part: Value): Facts {
    const index = this.indexes.get(position) ?? this.indexBy(position);
    return index.get(indexKey(part)) ?? NO_FACTS;
  }

  private indexBy(position: number): Map<string, Facts> {
    const groups = new Map<string, Value[]>();
    for (const fact of this.terms) {
      const part = position === FUNCTOR ? asTerm(fact)?.functor : asTerm(fact)?.args[position];
      if (part) addTo(groups, indexKey(part), fact);
    }
    const index = new Map([...groups].map(([key, terms]) => [key, new Facts(terms)]));
    this.indexes.set(position, index);
    return index;
  }
}

function indexKey(value: Value): string {
  return value.kind === "set" ? value.key : value.folded;
}

const NO_FACTS = new Facts([]);
