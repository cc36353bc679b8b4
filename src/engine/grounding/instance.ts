import { EMPTY } from "../../base/lists.ts";
import type { Rule, SlotPattern } from "../../language/rules/rule.ts";
import type { Groundable, World } from "./application.ts";
import type { Binding } from "./binding.ts";
import { CacheNode, Grounding } from "./cache.ts";
import { type CompiledRule, compileRule } from "./compiled-rule.ts";
import { fire } from "./firing.ts";
import type { Inputs } from "./inputs.ts";
import type { NameMatches } from "./name-ranges.ts";
import { NO_OUTPUT, probabilityOutput } from "./probability-output.ts";
import { instancesOf, rangeOver } from "./ranging.ts";
import { utilityOutput } from "./utility-output.ts";

const NO_GROUNDING = new Grounding(EMPTY, NO_OUTPUT, EMPTY);

/** One draw must choose among all alternative bindings, so such a text rule has one instance for all matching names. */
function rangesWithinInstance({ alternatives, terms, ranges }: Rule): boolean {
  return alternatives && !terms && ranges.length > 0;
}

/** A rule with one value for each slot that ranges over the state's names. */
export class Instance implements Groundable {
  readonly cache = new CacheNode();

  constructor(
    readonly rule: Rule,
    private readonly compiled: CompiledRule,
    readonly binding: Binding,
  ) {}

  ground(inputs: Inputs): Grounding {
    const { rule, compiled, binding } = this;
    const firings = rangesWithinInstance(rule)
      ? rangeOver(rule.ranges, binding, inputs).flatMap((each) => fire(compiled, each, inputs))
      : fire(compiled, binding, inputs);
    if (inputs.suspended || firings.length === 0) return NO_GROUNDING;
    return rule.kind === "utility"
      ? new Grounding(firings, NO_OUTPUT, utilityOutput(firings, inputs))
      : new Grounding(firings, probabilityOutput(firings, rule, inputs), EMPTY);
  }
}

/** Instances outlive their names. All are dropped when they outnumber the current ones by this factor and margin. */
const STALE_FACTOR = 4;
const STALE_MARGIN = 256;

/** Makes a rule's instances, and keeps them for the sake of their caches. */
export class RuleGrounder {
  private readonly compiled: CompiledRule;
  private readonly ranges: readonly SlotPattern[];
  private readonly byBinding = new Map<string, Instance>();
  /** The latest result, and the names that each range matched then. */
  private latest: { readonly instances: readonly Instance[]; readonly matches: readonly NameMatches[] } | undefined =
    undefined;

  constructor(readonly rule: Rule) {
    this.compiled = compileRule(rule);
    this.ranges = rangesWithinInstance(rule) ? EMPTY : rule.ranges;
  }

  instancesIn(world: World): readonly Instance[] {
    const { latest, ranges } = this;
    if (!latest) return this.findInstances(world);
    for (let i = 0; i < ranges.length; i++) {
      if (world.matching(ranges[i]) !== latest.matches[i]) return this.findInstances(world);
    }
    return latest.instances;
  }

  private findInstances(world: World): readonly Instance[] {
    const { rule, compiled, ranges } = this;
    const bindings = instancesOf(
      { terms: rule.terms, slots: rule.slots, ranges },
      { matches: (range) => world.matching(range).values },
    );
    // What a volatile rule gave must not be used again, so its instances start with empty caches.
    if (rule.volatile) return bindings.map((binding) => new Instance(rule, compiled, binding));
    if (this.byBinding.size > STALE_FACTOR * bindings.length + STALE_MARGIN) this.byBinding.clear();
    const instances = bindings.map((binding) => this.instanceFor(binding));
    this.latest = { instances, matches: ranges.map((range) => world.matching(range)) };
    return instances;
  }

  clearCaches(): void {
    this.byBinding.clear();
    this.latest = undefined;
  }

  private instanceFor(binding: Binding): Instance {
    let key = "";
    for (const { slots } of this.ranges) for (const { index } of slots) key += `\n${binding[index]?.value.id ?? ""}`;
    const instance = this.byBinding.get(key) ?? new Instance(this.rule, this.compiled, binding);
    this.byBinding.set(key, instance);
    return instance;
  }
}
