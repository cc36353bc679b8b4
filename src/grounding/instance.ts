import type { Rule } from "../rules/rule.ts";
import { type CaseShape, type RuleShape, shapeOf } from "./analysis.ts";
import { emptyMemory, type Groundable, type World } from "./application.ts";
import type { Binding } from "./binding.ts";
import { type Firing, fire, NO_FIRINGS } from "./firing.ts";
import type { Inputs } from "./inputs.ts";
import type { Grounding } from "./memory.ts";
import { NO_OUTPUT, probabilityOutput } from "./probability-output.ts";
import { rangeOver } from "./ranging.ts";
import { utilityOutput } from "./utility-output.ts";

const NO_GROUNDING: Grounding = { firings: NO_FIRINGS, output: NO_OUTPUT, terms: [] };

/** A rule with one value for each slot in the names that it tests. */
export class Instance implements Groundable {
  readonly memory = emptyMemory();

  constructor(
    private readonly grounder: RuleGrounder,
    readonly binding: Binding,
  ) {}

  get rule(): Rule {
    return this.grounder.rule;
  }

  ground(inputs: Inputs): Grounding {
    return this.grounder.ground(this.binding, inputs);
  }
}

/** Makes a rule's instances, and remembers them with their groundings. */
export class RuleGrounder {
  private readonly shape: RuleShape;
  private readonly unbound: Binding;
  private readonly constants = new Map<CaseShape, Grounding>();
  private known = new Map<string, Instance>();
  private instancesFor: string[] | undefined = undefined;
  private instances: readonly Instance[] = [];

  constructor(readonly rule: Rule) {
    this.shape = shapeOf(rule);
    this.unbound = rule.slots.map(() => undefined);
  }

  instancesIn(world: World): readonly Instance[] {
    const { rule, instancesFor } = this;
    // Where bindings are alternatives, so are those that come from names, and one instance has them all.
    const ranges = rule.alternatives ? [] : rule.ranges;
    if (instancesFor && !rule.volatile && ranges.every((range, i) => world.matching(range).id === instancesFor[i])) {
      return this.instances;
    }
    const known = new Map<string, Instance>();
    const bindings = rangeOver(ranges, this.unbound, { matches: (range) => world.matching(range).values });
    this.instances = bindings.map((binding) => {
      let key = "";
      for (const bound of binding) key += bound ? `\n${bound.value.id}` : "\t";
      const instance = (rule.volatile ? undefined : this.known.get(key)) ?? new Instance(this, binding);
      known.set(key, instance);
      return instance;
    });
    if (this.known.size > 4 * known.size + 256) this.known = known;
    else for (const [key, instance] of known) this.known.set(key, instance);
    this.instancesFor = ranges.map((range) => world.matching(range).id);
    return this.instances;
  }

  ground(instance: Binding, inputs: Inputs): Grounding {
    const { rule, shape } = this;
    const firings =
      rule.alternatives && rule.ranges.length > 0
        ? rangeOver(rule.ranges, instance, inputs).flatMap((binding) => fire(shape, binding, inputs))
        : fire(shape, instance, inputs);
    if (inputs.blocked) return NO_GROUNDING;
    if (firings.length === 0) return NO_GROUNDING;
    const only = firings[0].case;
    if (firings.length > 1 || !only.constant) return this.effectsOf(firings, inputs);
    const constant = this.constants.get(only) ?? this.effectsOf(firings, inputs);
    this.constants.set(only, constant);
    return { firings, output: constant.output, terms: constant.terms };
  }

  private effectsOf(firings: readonly Firing[], inputs: Inputs): Grounding {
    return this.rule.kind === "utility"
      ? { firings, output: NO_OUTPUT, terms: utilityOutput(firings, inputs) }
      : { firings, output: probabilityOutput(firings, this.rule, inputs), terms: NO_GROUNDING.terms };
  }
}
