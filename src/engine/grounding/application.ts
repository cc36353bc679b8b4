import { NONE, termValue, type Value } from "../../base/value.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Settings } from "../../language/rules/settings.ts";
import type { Network } from "../network/network.ts";
import { certain, type Variable } from "../network/variable.ts";
import { type Answer, CacheNode, type Grounding, type Input } from "./cache.ts";
import type { Inputs } from "./inputs.ts";
import { likeliestOf, probabilityOfLikeliest } from "./likeliest.ts";
import type { NameMatches } from "./name-ranges.ts";
import { type Assumption, type CacheWalker, RecordingInputs } from "./recording-inputs.ts";
import { parameterName } from "./weights.ts";

/** The state of one round, as rules see it. */
export interface World {
  readonly network: Network;
  readonly settings: Settings;
  readonly today: string;
  readonly variables: ReadonlyMap<string, Variable<Value>>;
  /** Counts a new node toward the size of the cache. False if there is no room for it. */
  admitToCache(): boolean;
  hasParameter(name: string): boolean;
  /** A continuous variable as samples, for a rule that tests it. Undefined if there is none of that name. */
  sampledParameter(name: string): Variable<Value> | undefined;
  matching(range: SlotPattern): NameMatches;
  nextFresh(prefix: string): number;
  spend(steps: number): void;
}

export interface Groundable {
  /** The root of its cache tree. */
  readonly cache: CacheNode;
  /** Must depend on nothing but what it reads from `inputs`, since the result is cached by that. */
  ground(inputs: Inputs): Grounding;
}

/** Gives the value that the planner is scoring for an action. */
type Candidates = (action: string) => Value | undefined;

const RANDOM_RANGE = 100_000;

function firstInput({ values }: Variable<CacheNode>): Input | undefined {
  for (let i = 0; i < values.length; i++) if (values[i].input) return values[i].input;
  return undefined;
}

/** Walks one instance's cache tree in one state, and runs the rule wherever a branch is missing. */
class Application implements CacheWalker {
  /** Each random or fresh number is drawn once, so that all worlds see the same one. */
  private drawnNumbers: Map<string, number> | undefined = undefined;
  private uncachedChildren: Map<CacheNode, Map<string | undefined, CacheNode>> | undefined = undefined;

  constructor(
    readonly world: World,
    private readonly instance: Groundable,
    private readonly candidates: Candidates | undefined,
  ) {}

  /** Splits the worlds by one uncertain variable at a time, until each of them has reached a leaf. */
  leaves(start: Variable<CacheNode>): Variable<CacheNode> {
    let reached = start;
    for (let waiting = firstInput(reached); waiting; waiting = firstInput(reached)) {
      reached = this.split(reached, waiting);
    }
    return reached;
  }

  private split(reached: Variable<CacheNode>, input: Input): Variable<CacheNode> {
    const { name } = input;
    const { positions } = this.variableOf(input) as Variable<Value>;
    return this.world.network.combine(reached, positions, (node, position) =>
      node.input?.name === name ? this.descend(node, { name, position }) : node,
    );
  }

  /** Goes down to a leaf, or to a node whose input is uncertain. */
  descend(start: CacheNode, assumed?: Assumption): CacheNode {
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
    const { name, selection } = input;
    const assumedPosition = assumed?.name === name ? assumed.position : undefined;
    const position = variable.isCertain ? 0 : assumedPosition;
    if (position !== undefined) {
      const answer = selection ? selection.at(variable, position, this.world) : variable.values[position];
      return this.childFor(node, input, answer);
    }
    // An uncertain variable needs no split if all its values look the same to the test.
    const common = selection?.commonTo(variable, this.world);
    return common && this.childFor(node, input, common);
  }

  private childFor(node: CacheNode, { name, selection }: Input, answer: Answer): CacheNode {
    // A whole utterance seldom comes again, so it is not worth caching.
    const isUtterance = !selection && name === this.world.settings.user && answer !== NONE;
    if (isUtterance) return new CacheNode(node, answer, false);
    const child = node.child(answer);
    if (child) return child;
    if (node.mayGrow && (!node.isCached || this.world.admitToCache())) return node.addChild(answer);
    return selection ? this.uncachedChild(node, answer) : new CacheNode(node, answer, false);
  }

  /**
   * Worlds with the same selected part must share a node even when the cache is full. Otherwise the size of the
   * network's tables would depend on the cache.
   */
  private uncachedChild(node: CacheNode, answer: Answer): CacheNode {
    this.uncachedChildren ??= new Map();
    const children = this.uncachedChildren.get(node) ?? new Map<string | undefined, CacheNode>();
    const child = children.get(answer?.id) ?? new CacheNode(node, answer, false);
    this.uncachedChildren.set(node, children.set(answer?.id, child));
    return child;
  }

  private variableOf(input: Input): Variable<Value> | undefined {
    if (!input.variesByWorld) return undefined;
    const { world } = this;
    return (
      world.variables.get(input.name) ?? (input.access === "value" ? world.sampledParameter(input.name) : undefined)
    );
  }

  /** Answers an input that has the same answer in all worlds. */
  private answerTo({ access, name, range, except }: Input): Answer {
    const { world } = this;
    switch (access) {
      case "value":
        return undefined;
      case "valueOrParameter":
        return world.hasParameter(name) ? parameterName(name) : undefined;
      case "likeliest":
        return likeliestOf(world.variables.get(name), except);
      case "probability":
        return probabilityOfLikeliest(world.variables.get(name), except);
      case "candidate":
        return this.candidates?.(name);
      case "matches":
        return range && world.matching(range);
      case "today":
        return termValue(world.today);
    }
  }

  random(slot: string): number {
    return this.drawOnce(slot, () => this.world.network.rng.below(RANDOM_RANGE));
  }

  fresh(prefix: string, key: string): number {
    return this.drawOnce(`\n${prefix}\n${key}`, () => this.world.nextFresh(prefix));
  }

  private drawOnce(key: string, draw: () => number): number {
    this.drawnNumbers ??= new Map();
    const number = this.drawnNumbers.get(key) ?? draw();
    this.drawnNumbers.set(key, number);
    return number;
  }
}

/** An instance's grounding for each joint value of its inputs that can occur. Each value of the result is a leaf of its cache. */
export function applyInstance(world: World, instance: Groundable): Variable<CacheNode> {
  const application = new Application(world, instance, undefined);
  return application.leaves(certain(application.descend(instance.cache)));
}

/** Grounds a utility rule's instance for one choice of `candidates`. `leaves` is what `applyInstance` gave for it. */
export function applyToCandidates(
  world: World,
  instance: Groundable,
  leaves: Variable<CacheNode>,
  candidates: Candidates,
): Variable<CacheNode> {
  const application = new Application(world, instance, candidates);
  return application.leaves(leaves.map((leaf) => application.descend(leaf.candidateReader ?? leaf)));
}
