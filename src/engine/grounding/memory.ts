import { EMPTY, fitted } from "../../base/lists.ts";
import type { Value } from "../../base/value.ts";
import type { SlotPattern } from "../../language/rules/rule.ts";
import type { Firing } from "./firing.ts";
import type { ParameterName } from "./inputs.ts";
import type { ProbabilityOutput } from "./probability-output.ts";
import type { Term } from "./utility-output.ts";

/** The names in the state that match a pattern, told apart by `id`. */
export interface Matches {
  readonly kind: "matches";
  readonly id: string;
  readonly values: readonly (readonly Value[])[];
}

/** Undefined means "not in the state". */
export type Answer = Value | ParameterName | Matches | undefined;

/** The ways in which a rule can read the state: see `Inputs`. */
export type Reading = "value" | "valueOrParameter" | "likeliest" | "probability" | "candidate" | "matches" | "today";

/**
 * What is remembered is made by classes, and its lists are copies. If the first objects from a literal live long, V8
 * puts all later ones among the old, where those that are not remembered keep their parts alive at great cost.
 */
export class Grounding {
  readonly firings: readonly Firing[];

  constructor(
    firings: readonly Firing[],
    readonly output: ProbabilityOutput,
    readonly terms: readonly Term[],
  ) {
    this.firings = fitted(firings);
  }
}

const FREE_BRANCHES = 64;
const HITS_PER_BRANCH = 4;
/** Among more, a branch is seldom in the processor's cache, and grounding afresh is as quick. */
const MOST_BRANCHES = 1024;

/**
 * A node of the decision tree in which a rule instance remembers its groundings. An inner node asks for one input, and
 * a leaf has the grounding. An input is thus read only when a test reaches it.
 */
export class Question {
  reading: Reading | undefined = undefined;
  name = "";
  range: SlotPattern | undefined = undefined;
  except: Value | undefined = undefined;
  grounding: Grounding | undefined = undefined;
  /** The actions whose candidates were looked at on the way here. The rule must be grounded again for each of those. */
  readonly candidatesRead: readonly string[];
  private hits = 0;
  // Most questions only ever get one answer, and need no map.
  private firstId: string | undefined = undefined;
  private first: Question | undefined = undefined;
  private others: Map<string | undefined, Question> | undefined = undefined;

  constructor(
    readonly parent: Question | undefined,
    /** The answer to the parent that leads here. */
    readonly answer: Answer,
    /** It is not kept, since it hangs below an answer that is unlikely to come again, such as an utterance. */
    readonly passing: boolean,
  ) {
    const above = parent?.candidatesRead ?? EMPTY;
    this.candidatesRead = parent?.reading === "candidate" ? [...above, parent.name] : above;
  }

  known(answer: Answer): Question | undefined {
    const id = answer?.id;
    const known = this.firstId === id && this.first ? this.first : this.others?.get(id);
    if (known) this.hits++;
    return known;
  }

  /** Its answers hardly ever repeat, so remembering more of them would only burden the collector. */
  get isSaturated(): boolean {
    const earned = FREE_BRANCHES + this.hits / HITS_PER_BRANCH;
    return this.others !== undefined && this.others.size > Math.min(earned, MOST_BRANCHES);
  }

  /** A new branch. */
  grow(answer: Answer, passing: boolean): Question {
    const child = new Question(this, answer, passing || this.passing);
    if (passing) return child;
    if (this.first) {
      this.others ??= new Map();
      this.others.set(answer?.id, child);
    } else {
      this.first = child;
      this.firstId = answer?.id;
    }
    return child;
  }

  /** The values of the variables that were read on the way here. */
  inputs(): Map<string, Value> {
    const read: [string, Value][] = [];
    const likeliest: [string, Value][] = [];
    for (let { answer, parent }: Question = this; parent; { answer, parent } = parent) {
      const isValue = answer && answer.kind !== "parameter" && answer.kind !== "matches";
      if (isValue && parent.reading === "likeliest") likeliest.push([parent.name, answer as Value]);
      if (isValue && (parent.reading === "value" || parent.reading === "valueOrParameter"))
        read.push([parent.name, answer as Value]);
    }
    return new Map([...likeliest, ...read.reverse()]);
  }
}
