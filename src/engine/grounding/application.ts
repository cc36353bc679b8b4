import { NONE, numberValue, termValue, type Value } from "../../base/value.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Settings } from "../../language/rules/settings.ts";
import type { Network } from "../network/network.ts";
import { certain, type Variable } from "../network/variable.ts";
import type { Inputs, ParameterName } from "./inputs.ts";
import { likeliestOf } from "./likeliest.ts";
import { type Answer, type Grounding, type Matches, Question, type Reading } from "./memory.ts";
import { RecentMatches } from "./recent-matches.ts";
import { parameterName } from "./weights.ts";

/** The state of one round, as rules see it. */
export interface World {
  readonly network: Network;
  readonly settings: Settings;
  readonly today: string;
  readonly memoryIsFull: boolean;
  readonly variables: ReadonlyMap<string, Variable<Value>>;
  hasParameter(name: string): boolean;
  /** A continuous variable as samples, for a rule that tests it. Undefined if there is none of that name. */
  sampledParameter(name: string): Variable<Value> | undefined;
  matching(range: SlotPattern): Matches;
  nextFresh(prefix: string): number;
  spend(steps: number): void;
}

export interface Groundable {
  /** The root of the tree of what it has been grounded to so far. */
  readonly memory: Question;
  ground(inputs: Inputs): Grounding;
}

const MOST_RANDOM = 100_000;

/** Applies rule instances to a state: finds the grounding for each joint value of the inputs that can occur. */
export class Application implements Inputs {
  blocked = false;
  /** Branches that were added to the instances' memories, or would have been if there were room. */
  grown = 0;
  private knownRecent: RecentMatches | undefined = undefined;
  private at!: Question;
  private candidates: ReadonlyMap<string, Value> | undefined = undefined;
  /** Random and fresh numbers, which hold for all input values of one instance. */
  private drawn: Map<string, number> | undefined = undefined;

  constructor(private readonly world: World) {}

  get recent(): RecentMatches {
    this.knownRecent ??= new RecentMatches();
    return this.knownRecent;
  }

  get settings(): Settings {
    return this.world.settings;
  }

  get today(): string {
    this.read("today", "");
    return this.world.today;
  }

  /** Each value of the result is a leaf of the instance's memory. */
  apply(instance: Groundable, candidates?: ReadonlyMap<string, Value>): Variable<Question> {
    this.candidates = candidates;
    this.drawn = undefined;
    let reached = certain(this.advance(instance, instance.memory));
    for (;;) {
      let asking: Question | undefined;
      for (const question of reached.values) if (!question.grounding) asking ??= question;
      if (!asking) return reached;
      const { name } = asking;
      const input = this.uncertain(asking) as Variable<Value>;
      const passing = name === this.world.settings.user;
      reached = this.world.network.combine(reached, input, (question, value) => {
        if (question.grounding || question.name !== name || this.uncertain(question) !== input) return question;
        return this.advance(instance, this.follow(question, value, passing));
      });
    }
  }

  private follow(question: Question, answer: Answer, isUtterance: boolean): Question {
    const known = isUtterance ? undefined : question.known(answer);
    if (known) return known;
    const passing = isUtterance || question.isSaturated;
    if (!passing && !question.passing) this.grown++;
    return question.grow(answer, passing || (!question.passing && this.world.memoryIsFull));
  }

  private variable({ reading, name }: Question): Variable<Value> | undefined {
    if (reading !== "value" && reading !== "valueOrParameter") return undefined;
    return this.world.variables.get(name) ?? (reading === "value" ? this.world.sampledParameter(name) : undefined);
  }

  private uncertain(question: Question): Variable<Value> | undefined {
    const variable = this.variable(question);
    return variable?.isCertain ? undefined : variable;
  }

  /** The branch for the question's answer. Undefined if the answer is uncertain. */
  private step(question: Question): Question | undefined {
    const { reading, name, range } = question;
    const variable = this.variable(question);
    if (variable) {
      return variable.isCertain
        ? this.follow(question, variable.values[0], name === this.world.settings.user)
        : undefined;
    }
    let answer: Answer;
    if (range) answer = this.world.matching(range);
    else if (reading === "today") answer = termValue(this.world.today);
    else if (reading === "likeliest" || reading === "probability") {
      answer = likeliestOf(this.world.variables.get(name), question.except)[reading];
    } else if (reading === "candidate") answer = this.candidates?.get(name);
    else if (reading === "valueOrParameter" && this.world.hasParameter(name)) answer = parameterName(name);
    return this.follow(question, answer, reading === "likeliest" && name === this.world.settings.user);
  }

  /** Goes down from `start` to a leaf, or to a question about an uncertain variable. */
  private advance(instance: Groundable, start: Question): Question {
    let question = start;
    while (question.reading) {
      const next = this.step(question);
      if (!next) return question;
      question = next;
    }
    if (question.grounding) return question;
    // New ground. The rule runs from its start, and each input that it reads for the first time extends the branch.
    this.at = question;
    this.blocked = false;
    const grounding = instance.ground(this);
    if (!this.blocked) this.at.grounding = grounding;
    return this.at;
  }

  private read(reading: Reading, name: string, range?: SlotPattern, except?: Value): Answer {
    if (this.blocked) return undefined;
    for (let below = this.at, above = below.parent; above; below = above, above = above.parent) {
      if (above.name === name && above.reading === reading && above.except?.key === except?.key) return below.answer;
    }
    const { at } = this;
    at.reading = reading;
    at.name = name;
    at.range = range;
    at.except = except;
    const next = this.step(at);
    if (next) this.at = next;
    else this.blocked = true;
    return next?.answer;
  }

  value(name: string): Value | undefined {
    return this.read("value", name) as Value | undefined;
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

  matches(range: SlotPattern): Matches["values"] {
    return (this.read("matches", range.pattern.source, range) as Matches | undefined)?.values ?? [];
  }

  spend(steps: number): void {
    this.world.spend(steps);
  }

  random(slot: string): Value {
    return numberValue(this.once(slot, () => this.world.network.rng.below(MOST_RANDOM)));
  }

  fresh(prefix: string, key: string): number {
    return this.once(`\n${prefix}\n${key}`, () => this.world.nextFresh(prefix));
  }

  private once(key: string, make: () => number): number {
    if (this.blocked) return 0;
    this.drawn ??= new Map();
    const number = this.drawn.get(key) ?? make();
    this.drawn.set(key, number);
    return number;
  }
}

export function emptyMemory(): Question {
  return new Question(undefined, undefined, false);
}
