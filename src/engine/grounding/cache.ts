import { shrinkToFit } from "../../base/lists.ts";
import type { Value } from "../../base/value.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Firing } from "./firing.ts";
import type { ProbabilityOutput } from "./probability-output.ts";
import type { Selected, Selection } from "./selection.ts";
import type { GroundUtility } from "./utility-output.ts";

/** The member of `Inputs` through which a rule reads something. A `part` counts as a `value` with a selection. */
export type Access = "value" | "valueOrParameter" | "likeliest" | "probability" | "candidate" | "matches" | "today";

/** One thing that a rule reads. */
export class Input {
  /** Whether it reads a variable's value, which may differ between possible worlds. */
  readonly variesByWorld: boolean;

  constructor(
    readonly access: Access,
    readonly name: string,
    readonly selection: Selection | undefined,
    readonly except: Value | undefined,
    readonly range: SlotPattern | undefined,
  ) {
    this.variesByWorld = access === "value" || access === "valueOrParameter";
  }
}

/** A value, a part of one, a parameter's name or `NameMatches`. Undefined if the input is not in the state. */
export type Answer = Selected | undefined;

/** What a rule instance does for one assignment of its inputs. */
export class Grounding {
  readonly firings: readonly Firing[];

  constructor(
    firings: readonly Firing[],
    readonly output: ProbabilityOutput,
    readonly utilities: readonly GroundUtility[],
  ) {
    this.firings = shrinkToFit(firings);
  }
}

// A node may have this many children, and one more for every `HITS_PER_CHILD` cache hits.
const BASE_CHILDREN = 64;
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
  /** The first ancestor that reads a candidate. The walk restarts there for each choice that the planner scores. */
  readonly candidateReader: CacheNode | undefined;
  private hits = 0;
  /** By the ids of their answers. */
  private children: Map<string | undefined, CacheNode> | undefined = undefined;

  constructor(
    readonly parent: CacheNode | undefined = undefined,
    /** The answer to the parent's input that leads here. */
    readonly answer: Answer = undefined,
    /** False if the node cannot be reached from the root, and so lasts for this turn only. */
    readonly isCached = true,
  ) {
    this.candidateReader = parent?.candidateReader ?? (parent?.input?.access === "candidate" ? parent : undefined);
  }

  /** The actions whose candidates were read on the way here. */
  get candidatesRead(): string[] {
    const { parent } = this;
    if (!parent || !this.candidateReader) return [];
    return parent.input?.access === "candidate" ? [...parent.candidatesRead, parent.input.name] : parent.candidatesRead;
  }

  child(answer: Answer): CacheNode | undefined {
    const child = this.children?.get(answer?.id);
    if (child) this.hits++;
    return child;
  }

  /** Whether another child is worth caching. It is not if the answers seldom repeat. */
  get mayGrow(): boolean {
    return (this.children?.size ?? 0) < Math.min(BASE_CHILDREN + this.hits / HITS_PER_CHILD, MOST_CHILDREN);
  }

  addChild(answer: Answer): CacheNode {
    const child = new CacheNode(this, answer, this.isCached);
    this.children ??= new Map();
    this.children.set(answer?.id, child);
    return child;
  }
}
