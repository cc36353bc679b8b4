import { readValue, termValue, type Value } from "../../base/value.ts";
import { matchName } from "../../language/rules/namespace.ts";
import type { Model, SlotPattern } from "../../language/rules/rule.ts";
import type { Matches } from "./cache.ts";
import { RuleGrounder } from "./instance.ts";
import { RuleIndex } from "./rule-index.ts";

/** How many entries the caches hold. Common inputs come early, so a full cache evicts nothing and takes no more nodes. */
const ROOM = 12_000;
const ROOM_PER_RULE = 250;
const MOST_ROOM = 200_000;
/** After this many times as many entries have been offered, all is cleared, in case other inputs have become common. */
const MOST_MISSED = 10;

/** A larger model is prepared as it is loaded, since that would be felt in a turn. */
const MANY_RULES = 200;

/** What prints otherwise, such as `04`, stays text, so that the name can be put together again. */
function partOfName(text: string): Value {
  const value = readValue(text);
  return value.text === text ? value : termValue(text);
}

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

/** A domain's models, with their caches. Those never change a result, so all dialogues share them. */
export class Program {
  private readonly models: readonly ModelGrounder[];
  /** For each name, the models that it triggers. */
  private readonly triggers = new Map<string, readonly ModelGrounder[]>();
  /** For each name with slots and each name of a variable, what the slots match. Null if it does not match. */
  private readonly slotValues = new Map<string, Map<string, readonly Value[] | null>>();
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
    this.slotValues.clear();
    for (const model of this.models) model.forget();
    return true;
  }

  /** In file order. */
  triggeredBy(names: readonly string[]): readonly ModelGrounder[] {
    let all: readonly ModelGrounder[] = [];
    for (const name of names) {
      const models = this.triggers.get(name) ?? this.findTriggered(name);
      if (all.length === 0) all = models;
      else if (models.some((model) => !all.includes(model))) {
        all = [...new Set([...all, ...models])].sort((a, b) => a.position - b.position);
      }
    }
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
    const known = this.slotValues.get(pattern.source) ?? new Map<string, readonly Value[] | null>();
    this.slotValues.set(pattern.source, known);
    const prefix = pattern.start.literal;
    const values: (readonly Value[])[] = [];
    let id = "";
    for (const name of names) {
      if (!name.startsWith(prefix)) continue;
      let slots = known.get(name);
      if (slots === undefined) {
        const at = matchName(pattern, name, this.namespaces);
        slots = at ? pattern.slots.map((_, i) => partOfName(name.slice(at[2 * i], at[2 * i + 1]))) : null;
        known.set(name, slots);
        this.admit();
      }
      if (!slots) continue;
      values.push(slots);
      id += `\n${name}`;
    }
    return { kind: "matches", id, values };
  }
}
