import { EMPTY, mergedInOrder } from "../../base/lists.ts";
import { matchName } from "../../language/rules/namespace.ts";
import type { Model, SlotPattern } from "../../language/rules/rule.ts";
import { RuleGrounder } from "./instance.ts";
import { type NameMatches, NameRange } from "./name-ranges.ts";
import { RuleIndex } from "./rule-index.ts";

/** How many entries the caches hold. Common inputs come early, so a full cache evicts nothing and takes no more nodes. */
const BASE_CAPACITY = 12_000;
const CAPACITY_PER_RULE = 250;
const MOST_CAPACITY = 200_000;
/** The caches are cleared after this many times their capacity in requests, in case other inputs have become common. */
const REQUESTS_PER_CAPACITY = 10;

/** A model with more rules is compiled when it is loaded, since compiling it on first use would slow that turn. */
const MANY_RULES = 200;

/** A model's rules, each prepared when it is first needed. */
export class ModelGrounder {
  private cachedIndex: RuleIndex | undefined = undefined;
  private readonly grounders: RuleGrounder[];

  constructor(
    readonly model: Model,
    readonly position: number,
  ) {
    const { rules } = model;
    const large = rules.length > MANY_RULES;
    this.grounders = large ? rules.map((rule) => new RuleGrounder(rule)) : new Array(rules.length);
    if (large) this.cachedIndex = new RuleIndex(rules);
  }

  get index(): RuleIndex {
    this.cachedIndex ??= new RuleIndex(this.model.rules);
    return this.cachedIndex;
  }

  grounder(position: number): RuleGrounder {
    this.grounders[position] ??= new RuleGrounder(this.model.rules[position]);
    return this.grounders[position];
  }

  clearCaches(): void {
    for (const grounder of this.grounders) grounder?.clearCaches();
  }
}

const positionOf = ({ position }: ModelGrounder): number => position;

/** A domain's models, with their caches. Those never change a result, so all dialogues share them. */
export class Program {
  private readonly models: readonly ModelGrounder[];
  /** For each name, the models that it triggers. */
  private readonly triggers = new Map<string, readonly ModelGrounder[]>();
  /** By the sources of their patterns. */
  private readonly ranges = new Map<string, NameRange>();
  private readonly capacity: number;
  /** The cache entries asked for since the last clearing, whether admitted or refused. */
  private requests = 0;

  constructor(
    models: readonly Model[],
    private readonly namespaces: readonly string[],
  ) {
    this.models = models.map((model, position) => new ModelGrounder(model, position));
    const capacity = models.reduce((sum, { rules }) => sum + CAPACITY_PER_RULE * rules.length, BASE_CAPACITY);
    this.capacity = Math.min(capacity, MOST_CAPACITY);
  }

  /** Asks for room for one more entry, and may clear all caches. False if they are full. */
  admit(): boolean {
    this.requests++;
    if (this.requests <= this.capacity) return true;
    if (this.requests <= REQUESTS_PER_CAPACITY * this.capacity) return false;
    this.requests = 0;
    this.triggers.clear();
    this.ranges.clear();
    for (const model of this.models) model.clearCaches();
    return true;
  }

  /** In file order. */
  triggeredBy(names: readonly string[]): readonly ModelGrounder[] {
    let all: readonly ModelGrounder[] = EMPTY;
    for (const name of names) all = mergedInOrder(all, this.triggers.get(name) ?? this.findTriggered(name), positionOf);
    return all;
  }

  private findTriggered(name: string): readonly ModelGrounder[] {
    const models = this.models.filter(({ model }) =>
      model.triggers.some((trigger) => matchName(trigger, name, this.namespaces)),
    );
    this.admit();
    this.triggers.set(name, models);
    return models;
  }

  matching({ pattern }: SlotPattern, names: Iterable<string>): NameMatches {
    let range = this.ranges.get(pattern.source);
    if (!range) {
      range = new NameRange(pattern, this.namespaces, () => this.admit());
      this.ranges.set(pattern.source, range);
    }
    return range.among(names);
  }
}
