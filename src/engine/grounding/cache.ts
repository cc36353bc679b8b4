import { EMPTY, fitted } from "../../base/lists.ts";
import type { Value } from "../../base/value.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Firing } from "./firing.ts";
import type { ParameterName } from "./inputs.ts";
import type { ProbabilityOutput } from "./probability-output.ts";
import type { Selection } from "./selection.ts";
import type { GroundUtility } from "./utility-output.ts";

/** The names in the state that match a pattern. Two results with the same `id` have the same names. */
export interface Matches {
  readonly kind: "matches";
  readonly id: string;
  readonly values: readonly (readonly Value[])[];
}

/** One thing that a rule reads. `access` is the member of `Inputs` through which it reads it. */
export class Input {
  readonly selection: Selection | undefined;
  readonly except: Value | undefined;
  readonly range: SlotPattern | undefined;

  constructor(
    readonly access: "value" | "valueOrParameter" | "likeliest" | "probability" | "candidate" | "matches" | "today",
    readonly name: string,
    details?: { readonly selection?: Selection; readonly except?: Value; readonly range?: SlotPattern },
  ) {
    this.selection = details?.selection;
    this.except = details?.except;
    this.range = details?.range;
  }

  /** It differs between possible worlds, if its variable is uncertain. */
  get isValue(): boolean {
    return this.access === "value" || this.access === "valueOrParameter";
  }

  /** Whether its answer will do for `other` too. */
  answers(other: Input): boolean {
    if (this.name !== other.name || this.access !== other.access || this.except?.key !== other.except?.key)
      return false;
    return !this.selection || this.selection.key === other.selection?.key;
  }
}

/** What reading an input gave. Undefined means "not in the state". */
export type Answer = Value | ParameterName | Matches | undefined;

/** What a rule instance does for one assignment of its inputs. */
export class Grounding {
  readonly firings: readonly Firing[];

  constructor(
    firings: readonly Firing[],
    readonly output: ProbabilityOutput,
    readonly utilities: readonly GroundUtility[],
  ) {
    this.firings = fitted(firings);
  }
}

// A node may always have this many children, and earns more by its hits.
const FREE_CHILDREN = 64;
const HITS_PER_CHILD = 4;
/** With more, looking one up is no quicker than grounding again. */
const MOST_CHILDREN = 1024;

/**
 * A node of the decision tree in which a rule instance caches its groundings. An inner node has the `input` that the
 * rule read at that point, and a child for each answer. A leaf has the `grounding`. A new node has neither, and gets
 * one of them for good when the rule first runs that far.
 */
export class CacheNode {
  input: Input | undefined = undefined;
  grounding: Grounding | undefined = undefined;
  /** The actions whose candidates were read on the way here. The rule must be grounded again for each of those. */
  readonly candidatesRead: readonly string[];
  private hits = 0;
  /** By the ids of their answers. */
  private children: Map<string | undefined, CacheNode> | undefined = undefined;

  constructor(
    readonly parent: CacheNode | undefined = undefined,
    /** The answer to the parent's input that leads here. */
    readonly answer: Answer = undefined,
    /** False if no path leads here from the root, so that the node is gone after this turn. */
    readonly isKept = true,
  ) {
    const above = parent?.candidatesRead ?? EMPTY;
    this.candidatesRead = parent?.input?.access === "candidate" ? [...above, parent.input.name] : above;
  }

  child(answer: Answer): CacheNode | undefined {
    const child = this.children?.get(answer?.id);
    if (child) this.hits++;
    return child;
  }

  /** False once its answers have turned out to repeat too seldom. */
  get wantsChildren(): boolean {
    return (this.children?.size ?? 0) < Math.min(FREE_CHILDREN + this.hits / HITS_PER_CHILD, MOST_CHILDREN);
  }

  addChild(answer: Answer): CacheNode {
    const child = new CacheNode(this, answer, this.isKept);
    this.children ??= new Map();
    this.children.set(answer?.id, child);
    return child;
  }
}
