import { EMPTY, mergedInOrder } from "../../base/lists.ts";
import { matchName } from "../../language/rules/namespace.ts";
import type { Model, SlotPattern } from "../../language/rules/rule.ts";
import { RuleGrounder } from "./instance.ts";
import { type Matches, NameRange } from "./name-ranges.ts";
import { RuleIndex } from "./rule-index.ts";

/** How many entries the caches hold. Common inputs come early, so a full cache evicts nothing and takes no more nodes. */
const ROOM = 12_000;
const ROOM_PER_RULE = 250;
const MOST_ROOM = 200_000;
/** After this many times as many entries have been offered, all is cleared, in case other inputs have become common. */
const MOST_MISSED = 10;

/** A larger model is prepared as it is loaded, since that would be felt in a turn. */
const MANY_RULES = 200;

/** A model's rules, each prepared when it is first needed. */
export class ModelGrounder {
  private knownIndex: RuleIndex | undefined = undefined;
  private readonly grounders: RuleGrounder[];

  constructor(
    readonly model: Model,
    readonly position: number,
  ) {
    const { rules } = model;
    const large = rules.length > MANY_RULES;
    this.grounders = large ? rules.map((rule) => new RuleGrounder(rule)) : new Array(rules.length);
    if (large) this.knownIndex = new RuleIndex(rules);
  }

  get index(): RuleIndex {
    this.knownIndex ??= new RuleIndex(this.model.rules);
    return this.knownIndex;
  }

  grounder(position: number): RuleGrounder {
    this.grounders[position] ??= new RuleGrounder(this.model.rules[position]);
    return this.grounders[position];
  }

  forget(): void {
    for (const grounder of this.grounders) grounder?.forget();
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
  private readonly room: number;
  /** Those that were added, and those that were turned away. */
  private entries = 0;

  constructor(
    models: readonly Model[],
    private readonly namespaces: readonly string[],
  ) {
    this.models = models.map((model, position) => new ModelGrounder(model, position));
    const room = models.reduce((sum, { rules }) => sum + ROOM_PER_RULE * rules.length, ROOM);
    this.room = Math.min(room, MOST_ROOM);
  }

  /** Counts one more cache entry. False if the caches are full. */
  admit(): boolean {
    if (++this.entries <= MOST_MISSED * this.room) return this.entries <= this.room;
    this.entries = 0;
    this.triggers.clear();
    this.ranges.clear();
    for (const model of this.models) model.forget();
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

  matching({ pattern }: SlotPattern, names: Iterable<string>): Matches {
    let range = this.ranges.get(pattern.source);
    if (!range) {
      range = new NameRange(pattern, this.namespaces, () => this.admit());
      this.ranges.set(pattern.source, range);
    }
    return range.among(names);
  }
}
