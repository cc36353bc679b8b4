import type { Value } from "../../base/value.ts";
import type { Model } from "../../language/rules/rule.ts";
import type { CacheNode } from "../grounding/cache.ts";
import type { Instance } from "../grounding/instance.ts";
import type { Variable } from "../network/variable.ts";
import type { State } from "./state.ts";

/** A rule instance, applied to a state. */
export interface Applied {
  readonly model: Model;
  readonly instance: Instance;
  /** One leaf for each joint value of the inputs that it read: `valuesRead(leaf)`, and `leaf.grounding`. */
  readonly groundings: Variable<CacheNode>;
}

/** A value for each action. */
export type Choice = readonly Value[];

export interface Option {
  readonly choice: Choice;
  /** Expected, with the discounted future. */
  readonly utility: number;
  readonly future: number;
}

export interface Plan {
  readonly actions: readonly string[];
  readonly options: readonly Option[];
  readonly chosen: Choice;
  /** What the planner chose, or would have. */
  readonly planned: Choice;
  readonly by: "planner" | "wizard";
}

/** What happened in one round. Kept only for a dialogue that was started with `explain`. */
export interface RoundTrace {
  /** As they arrived, before any evidence weighed them. */
  readonly updated: ReadonlyMap<string, Variable<Value>>;
  /** The predictions that were used, by the name of the variable that they predicted. */
  readonly predictions: ReadonlyMap<string, Variable<Value>>;
  /** From the `<weigh>`s of the round before, as they arrived. */
  readonly likelihoods: readonly Variable<number>[];
  readonly today: string;
  /** As the rules read it. */
  readonly state: State;
  /** Triggered and applied. A rule of theirs that is not in `applied` lacked a word that it needs. */
  readonly models: Model[];
  /** Triggered, but skipped after a blocking model. */
  readonly blocked: Model[];
  readonly applied: Applied[];
  /** The module that updated each variable. */
  readonly modules: Map<string, string>;
  /** The variables that each module read. */
  readonly moduleReads: Map<string, Set<string>>;
  /** What modules noted for explanations, in order. */
  readonly notes: { readonly module: string; readonly data: unknown }[];
  /** Undefined if no utility rule applied, or the planner was silent. */
  plan: Plan | undefined;
}
