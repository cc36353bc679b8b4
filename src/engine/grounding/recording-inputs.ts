import { NONE, numberValue, type Value } from "../../base/value.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Settings } from "../../language/rules/settings.ts";
import { type Answer, type CacheNode, type Grounding, Input, type Matches } from "./cache.ts";
import type { Inputs, ParameterName } from "./inputs.ts";
import type { RecentMatches } from "./recent-matches.ts";
import type { Selection } from "./selection.ts";

/** The value that an uncertain variable has in the worlds that are being followed. */
export interface Assumption {
  readonly name: string;
  readonly value: Value;
}

/** Answers the inputs that no node above has answered. */
export interface Walker {
  readonly world: Pick<Inputs, "settings" | "today" | "recent" | "spend">;
  /** The child for the input's answer. Undefined if that is uncertain. */
  step(node: CacheNode, input: Input, assumed: Assumption | undefined): CacheNode | undefined;
  random(slot: string): number;
  fresh(prefix: string, key: string): number;
}

/** The inputs of one run of a rule. Each that is read for the first time adds a node to the cache tree. */
export class RecordingInputs implements Inputs {
  private constructor(
    /** The end of the path so far. */
    private node: CacheNode,
    private readonly walker: Walker,
    private readonly assumed: Assumption | undefined,
  ) {}

  /** Runs the rule from its start to extend the tree below a new node. Returns a leaf, or a node with an uncertain input. */
  static extend(
    start: CacheNode,
    rule: { ground(inputs: Inputs): Grounding },
    walker: Walker,
    assumed: Assumption | undefined,
  ): CacheNode {
    const inputs = new RecordingInputs(start, walker, assumed);
    const grounding = rule.ground(inputs);
    if (!inputs.suspended) inputs.node.grounding = grounding;
    return inputs.node;
  }

  get suspended(): boolean {
    return this.node.input !== undefined;
  }

  get settings(): Settings {
    return this.walker.world.settings;
  }

  get recent(): RecentMatches {
    return this.walker.world.recent;
  }

  get today(): string {
    this.read(new Input("today", ""));
    return this.walker.world.today;
  }

  private read(input: Input): Answer {
    const { node } = this;
    if (this.suspended) return undefined;
    for (let below = node; below.parent; below = below.parent) {
      const earlier = below.parent.input;
      if (!earlier?.answers(input)) continue;
      return input.selection && !earlier.selection
        ? input.selection.of((below.answer as Value | undefined) ?? NONE)
        : below.answer;
    }
    node.input = input;
    const child = this.walker.step(node, input, this.assumed);
    this.node = child ?? node;
    return child?.answer;
  }

  value(name: string, selection?: Selection): Value | undefined {
    return this.read(new Input("value", name, { selection })) as Value | undefined;
  }

  valueOrParameter(name: string): Value | ParameterName | undefined {
    return this.read(new Input("valueOrParameter", name)) as Value | ParameterName | undefined;
  }

  likeliest(name: string, except: Value | undefined): Value {
    return (this.read(new Input("likeliest", name, { except })) as Value | undefined) ?? NONE;
  }

  probability(name: string, except: Value | undefined): Value {
    return (this.read(new Input("probability", name, { except })) as Value | undefined) ?? NONE;
  }

  candidate(name: string): Value | undefined {
    return this.read(new Input("candidate", name)) as Value | undefined;
  }

  matches(range: SlotPattern): Matches["values"] {
    return (this.read(new Input("matches", range.pattern.source, { range })) as Matches | undefined)?.values ?? [];
  }

  spend(steps: number): void {
    this.walker.world.spend(steps);
  }

  // A run that is thrown away must use up no numbers.

  random(slot: string): Value {
    return numberValue(this.suspended ? 0 : this.walker.random(slot));
  }

  fresh(prefix: string, key: string): number {
    return this.suspended ? 0 : this.walker.fresh(prefix, key);
  }
}
