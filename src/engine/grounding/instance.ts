import { EMPTY } from "../../base/lists.ts";
import type { Rule, Slot } from "../../language/rules/rule.ts";
import { type RuleShape, shapeOf } from "./analysis.ts";
import { emptyMemory, type Groundable, type World } from "./application.ts";
import type { Binding } from "./binding.ts";
import { type Firing, fire, NO_FIRINGS } from "./firing.ts";
import type { Inputs } from "./inputs.ts";
import { Grounding } from "./memory.ts";
import { NO_OUTPUT, probabilityOutput } from "./probability-output.ts";
import { instancesOf, rangeOver } from "./ranging.ts";
import { utilityOutput } from "./utility-output.ts";

const NO_GROUNDING = new Grounding(NO_FIRINGS, NO_OUTPUT, []);

/** A rule with one value for each slot in the names that it tests. */
export class Instance implements Groundable {
  readonly memory = emptyMemory();
  /** The effects of the cases that use no other slots than the instance's own. */
  private constants: (Grounding | undefined)[] | undefined = undefined;

  constructor(
    private readonly grounder: RuleGrounder,
    readonly binding: Binding,
  ) {}

  get rule(): Rule {
    return this.grounder.rule;
  }

  ground(inputs: Inputs): Grounding {
    const { rule, shape } = this.grounder;
    const { binding } = this;
    const firings =
      rule.alternatives && !rule.terms && rule.ranges.length > 0
        ? fireAll(this.grounder, binding, inputs)
        : fire(shape, binding, inputs);
    if (inputs.blocked || firings.length === 0) return NO_GROUNDING;
    const only = firings[0].case;
    // A sure effect is as quick to make again as to fetch.
    if (firings.length > 1 || only.sure || !areBound(only.effectSlots, binding))
      return effectsOf(rule, firings, inputs);
    this.constants ??= new Array(shape.cases.length);
    const constant = this.constants[only.position] ?? effectsOf(rule, firings, inputs);
    this.constants[only.position] = constant;
    return new Grounding(firings, constant.output, constant.terms);
  }
}

function fireAll({ rule, shape }: RuleGrounder, binding: Binding, inputs: Inputs): readonly Firing[] {
  return rangeOver(rule.ranges, binding, inputs).flatMap((each) => fire(shape, each, inputs));
}

function areBound(slots: readonly Slot[] | undefined, binding: Binding): boolean {
  if (!slots) return false;
  for (const { index } of slots) if (!binding[index]) return false;
  return true;
}

function effectsOf(rule: Rule, firings: readonly Firing[], inputs: Inputs): Grounding {
  return rule.kind === "utility"
    ? new Grounding(firings, NO_OUTPUT, utilityOutput(firings, inputs))
    : new Grounding(firings, probabilityOutput(firings, rule, inputs), NO_GROUNDING.terms);
}

/** Makes a rule's instances, and remembers them with their groundings. */
export class RuleGrounder {
  readonly shape: RuleShape;
  private readonly unbound: Binding;
  private known: Map<string, Instance> | undefined = undefined;
  private instancesFor: readonly string[] | undefined = undefined;
  private instances: readonly Instance[] = EMPTY;

  constructor(readonly rule: Rule) {
    this.shape = shapeOf(rule);
    this.unbound = rule.slots.map(() => undefined);
  }

  instancesIn(world: World): readonly Instance[] {
    const { rule, instancesFor } = this;
    // Where bindings are alternatives, so are those that come from names, and one instance has them all.
    const ranges = rule.alternatives && !rule.terms ? EMPTY : rule.ranges;
    if (instancesFor && !rule.volatile && ranges.every((range, i) => world.matching(range).id === instancesFor[i])) {
      return this.instances;
    }
    if (ranges.length === 0) {
      this.instancesFor = EMPTY;
      this.instances = [new Instance(this, this.unbound)];
      return this.instances;
    }
    const known = new Map<string, Instance>();
    const bindings = instancesOf(rule, { matches: (range) => world.matching(range).values });
    this.instances = bindings.map((binding) => {
      let key = "";
      for (const bound of binding) key += bound ? `\n${bound.value.id}` : "\t";
      const instance = (rule.volatile ? undefined : this.known?.get(key)) ?? new Instance(this, binding);
      known.set(key, instance);
      return instance;
    });
    if (!this.known || this.known.size > 4 * known.size + 256) this.known = known;
    else for (const [key, instance] of known) this.known.set(key, instance);
    this.instancesFor = ranges.map((range) => world.matching(range).id);
    return this.instances;
  }
}
