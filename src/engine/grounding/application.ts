import { termValue, type Value } from "../../base/value.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Settings } from "../../language/rules/settings.ts";
import type { Network } from "../network/network.ts";
import { certain, type Variable } from "../network/variable.ts";
import { type Answer, CacheNode, type Grounding, type Input, type Matches } from "./cache.ts";
import type { Inputs } from "./inputs.ts";
import { likeliestOf } from "./likeliest.ts";
import type { RecentMatches } from "./recent-matches.ts";
import { type Assumption, RecordingInputs, type Walker } from "./recording-inputs.ts";
import { parameterName } from "./weights.ts";

/** The state of one round, as rules see it. */
export interface World {
  readonly network: Network;
  readonly settings: Settings;
  readonly today: string;
  readonly variables: ReadonlyMap<string, Variable<Value>>;
  readonly recent: RecentMatches;
  /** Counts a new node toward the size of the cache. False if there is no room for it. */
  admitToCache(): boolean;
  hasParameter(name: string): boolean;
  /** A continuous variable as samples, for a rule that tests it. Undefined if there is none of that name. */
  sampledParameter(name: string): Variable<Value> | undefined;
  matching(range: SlotPattern): Matches;
  nextFresh(prefix: string): number;
  spend(steps: number): void;
}

export interface Groundable {
  /** The root of the tree of its groundings so far. */
  readonly cache: CacheNode;
  /** Must depend on nothing but what it reads from `inputs`, since the result is cached by that. */
  ground(inputs: Inputs): Grounding;
}

const MOST_RANDOM = 100_000;

/** Walks one instance's cache tree in one state, and grounds the instance wherever the tree ends too soon. */
class Application implements Walker {
  /** Random and fresh numbers, which are the same for all input values. */
  private drawn: Map<string, number> | undefined = undefined;
  private overflow: Map<CacheNode, Map<string | undefined, CacheNode>> | undefined = undefined;

  constructor(
    readonly world: World,
    private readonly instance: Groundable,
    private readonly candidates: ReadonlyMap<string, Value> | undefined,
  ) {}

  /** Splits the worlds by one uncertain variable at a time, until each of them has reached a leaf. */
  leaves(): Variable<CacheNode> {
    let reached = certain(this.descend(this.instance.cache, undefined));
    for (;;) {
      const waiting = reached.values.find((node) => node.input)?.input;
      if (!waiting) return reached;
      const { name } = waiting;
      reached = this.world.network.combine(reached, this.variableOf(waiting) as Variable<Value>, (node, value) =>
        node.input?.name === name ? this.descend(node, { name, value }) : node,
      );
    }
  }

  /** Goes down to a leaf, or to a node whose input is uncertain. */
  private descend(start: CacheNode, assumed: Assumption | undefined): CacheNode {
    let node = start;
    while (node.input) {
      const child = this.step(node, node.input, assumed);
      if (!child) return node;
      node = child;
    }
    return node.grounding ? node : RecordingInputs.extend(node, this.instance, this, assumed);
  }

  step(node: CacheNode, input: Input, assumed: Assumption | undefined): CacheNode | undefined {
    const variable = this.variableOf(input);
    if (!variable) return this.childFor(node, input, this.answerTo(input));
    const value = variable.isCertain ? variable.values[0] : assumed?.name === input.name ? assumed.value : undefined;
    return value && this.childFor(node, input, input.selection?.of(value) ?? value);
  }

  private childFor(node: CacheNode, { name, selection }: Input, answer: Answer): CacheNode {
    // Utterances seldom come again.
    if (!selection && name === this.world.settings.user) return new CacheNode(node, answer, false);
    const child = node.child(answer);
    if (child) return child;
    if (node.wantsChildren && (!node.isKept || this.world.admitToCache())) return node.addChild(answer);
    return selection ? this.overflowChild(node, answer) : new CacheNode(node, answer, false);
  }

  /** Worlds with the same selected part must meet in one node whether or not the cache has room, or results would vary. */
  private overflowChild(node: CacheNode, answer: Answer): CacheNode {
    this.overflow ??= new Map();
    const children = this.overflow.get(node) ?? new Map<string | undefined, CacheNode>();
    const child = children.get(answer?.id) ?? new CacheNode(node, answer, false);
    this.overflow.set(node, children.set(answer?.id, child));
    return child;
  }

  private variableOf(input: Input): Variable<Value> | undefined {
    if (!input.isValue) return undefined;
    const { world } = this;
    return (
      world.variables.get(input.name) ?? (input.access === "value" ? world.sampledParameter(input.name) : undefined)
    );
  }

  /** For an input that is the same in all worlds. */
  private answerTo({ access, name, range, except }: Input): Answer {
    const { world } = this;
    switch (access) {
      case "value":
        return undefined;
      case "valueOrParameter":
        return world.hasParameter(name) ? parameterName(name) : undefined;
      case "likeliest":
      case "probability":
        return likeliestOf(world.variables.get(name), except)[access];
      case "candidate":
        return this.candidates?.get(name);
      case "matches":
        return range && world.matching(range);
      case "today":
        return termValue(world.today);
    }
  }

  random(slot: string): number {
    return this.once(slot, () => this.world.network.rng.below(MOST_RANDOM));
  }

  fresh(prefix: string, key: string): number {
    return this.once(`\n${prefix}\n${key}`, () => this.world.nextFresh(prefix));
  }

  private once(key: string, draw: () => number): number {
    this.drawn ??= new Map();
    const number = this.drawn.get(key) ?? draw();
    this.drawn.set(key, number);
    return number;
  }
}

/**
 * Finds an instance's grounding for each joint value of its inputs that can occur. Each value of the result is a leaf
 * of its cache. `candidates` are the values that are being weighed for the actions.
 */
export function applyInstance(
  world: World,
  instance: Groundable,
  candidates?: ReadonlyMap<string, Value>,
): Variable<CacheNode> {
  return new Application(world, instance, candidates).leaves();
}
