import { NONE, numberValue, type Value } from "../../base/value.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Settings } from "../../language/rules/settings.ts";
import { type Access, type Answer, type CacheNode, type Grounding, Input } from "./cache.ts";
import type { Inputs, ParameterName } from "./inputs.ts";
import type { NameMatches } from "./name-ranges.ts";
import type { Selected, Selection } from "./selection.ts";

/** Picks one branch of a split: the uncertain variable `name` has the value at `position` among its values. */
export interface Assumption {
  readonly name: string;
  readonly position: number;
}

/** Reads from the state each input that is not yet on the path from the root. */
export interface CacheWalker {
  readonly world: Pick<Inputs, "settings" | "today" | "spend">;
  /** The child for the input's answer. Undefined if that is uncertain. */
  step(node: CacheNode, input: Input, assumed: Assumption | undefined): CacheNode | undefined;
  random(slot: string): number;
  fresh(prefix: string, key: string): number;
}

/** The inputs of one run of a rule. Each that is read for the first time adds a node to the cache tree. */
export class RecordingInputs implements Inputs {
  private constructor(
    /** The end of the path so far. It has an `input` only if the run is suspended there. */
    private node: CacheNode,
    private readonly walker: CacheWalker,
    private readonly assumed: Assumption | undefined,
  ) {}

  /** Runs the rule from its start to extend the tree below a new node. Returns a leaf, or a node with an uncertain input. */
  static extend(
    start: CacheNode,
    rule: { ground(inputs: Inputs): Grounding },
    walker: CacheWalker,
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

  get today(): string {
    this.read("today", "");
    return this.walker.world.today;
  }

  /** An input that is already on the path keeps its answer. A new one is put on the last node, and extends the path. */
  private read(access: Access, name: string, selection?: Selection, except?: Value, range?: SlotPattern): Answer {
    const { node } = this;
    if (this.suspended) return undefined;
    for (let below = node; below.parent; below = below.parent) {
      const earlier = below.parent.input as Input;
      if (earlier.name !== name || earlier.access !== access || earlier.except?.key !== except?.key) continue;
      if (earlier.selection?.key === selection?.key) return below.answer;
      if (!earlier.selection) return selection?.of((below.answer as Value | undefined) ?? NONE, this);
    }
    node.input = new Input(access, name, selection, except, range);
    const child = this.walker.step(node, node.input, this.assumed);
    this.node = child ?? node;
    return child?.answer;
  }

  value(name: string): Value | undefined {
    return this.read("value", name) as Value | undefined;
  }

  part<Part extends Selected>(name: string, selection: Selection<Part>): Part | undefined {
    return this.read("value", name, selection) as Part | undefined;
  }

  valueOrParameter(name: string): Value | ParameterName | undefined {
    return this.read("valueOrParameter", name) as Value | ParameterName | undefined;
  }

  likeliest(name: string, except: Value | undefined): Value {
    return (this.read("likeliest", name, undefined, except) as Value | undefined) ?? NONE;
  }

  probability(name: string, except: Value | undefined): Value {
    return (this.read("probability", name, undefined, except) as Value | undefined) ?? NONE;
  }

  candidate(name: string): Value | undefined {
    return this.read("candidate", name) as Value | undefined;
  }

  matches(range: SlotPattern): NameMatches["values"] {
    const matches = this.read("matches", range.pattern.source, undefined, undefined, range) as NameMatches | undefined;
    return matches?.values ?? [];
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
