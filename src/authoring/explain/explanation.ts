// Explanations are plain data: they can be sent as JSON, and each part that an author wrote has its place.
import type { Span } from "../../base/diagnostic.ts";
import type { Outcome } from "../../engine/dialogue/module.ts";

export interface RuleRef {
  readonly id: string | undefined;
  readonly span: Span;
}

export interface CaseRef {
  /** From 1. */
  readonly number: number;
  /** How many cases the rule has. */
  readonly of: number;
  readonly span: Span;
}

/** A variable or a slot, with its value as text. None is "None". */
export interface Named {
  readonly name: string;
  readonly value: string;
}

/** A rule that gave a variable one value. */
export interface Cause {
  readonly rule: RuleRef;
  /** The slots in the names that the rule tests, which tell its instances apart. */
  readonly instance: readonly Named[];
  readonly case: CaseRef;
  readonly priority: number;
  /** `adds` is `exclusive="false"`, and `strikes` is `relation="!="`. */
  readonly action: "sets" | "adds" | "strikes";
  readonly value: string;
  /** The probability that the case held and the effect was drawn, in the state of that round. */
  readonly probability: number;
  /** It is the value that the link explains, or a member of it, and can have been given together with the rest of the chain. */
  readonly gives: boolean;
  /** The value did not get through: a better priority won, or it was struck out. */
  readonly overruled: boolean;
  /** The likeliest inputs and bindings under which it did so. The input that changed last comes first. */
  readonly inputs: readonly Named[];
  readonly bindings: readonly Named[];
}

/** What one rule adds to an expected utility: `utility` times `probability`. */
export interface Contribution {
  readonly rule: RuleRef;
  readonly utility: number;
  readonly probability: number;
}

export interface Candidate {
  readonly actions: readonly Named[];
  /** The expected utility, including `future`. */
  readonly utility: number;
  /** The discounted part that comes from looking ahead. */
  readonly future: number;
  readonly chosen: boolean;
  /** The largest first. */
  readonly contributions: readonly Contribution[];
}

export type Origin =
  | { readonly type: "initial"; readonly span: Span | undefined }
  | { readonly type: "input"; readonly from: "user" | "outside" }
  | { readonly type: "module"; readonly module: string; readonly inputs: readonly Named[] }
  | {
      readonly type: "rules";
      /** Those of the link's value first, then the likeliest. */
      readonly causes: readonly Cause[];
      /** Where no rule sets anything, the old value is kept. Otherwise it is None there. */
      readonly keeps: boolean;
    }
  | {
      readonly type: "decision";
      readonly by: "planner" | "wizard";
      /** The chosen one, then the best. */
      readonly candidates: readonly Candidate[];
      /** How many more were weighed. */
      readonly unlisted: number;
      /** What the rules behind the choice read. */
      readonly inputs: readonly Named[];
    }
  | { readonly type: "summary"; readonly span: Span; readonly inputs: readonly Named[] }
  | { readonly type: "parameter"; readonly span: Span | undefined; readonly prior: string | undefined }
  /** Nothing updated it in the turns that are kept. `rules` could have. */
  | { readonly type: "unset"; readonly rules: readonly RuleRef[]; readonly suggestion: string | undefined };

/** A change to a distribution that was no update: evidence weighed it. */
export interface Revision {
  readonly turn: number;
  readonly before: readonly Outcome[];
  readonly after: readonly Outcome[];
  /** The predictions that were checked at that moment. */
  readonly predictions: readonly { readonly name: string; readonly outcomes: readonly Outcome[] }[];
  /** The rules whose `<weigh>` was applied at that moment. */
  readonly weighers: readonly RuleRef[];
}

/** One variable in the chain, and the update that gave it its value. */
export interface Link {
  readonly variable: string;
  /** The value that is explained: the likeliest, or the one that the link before this one read. */
  readonly value: string;
  /** Likeliest first, with None. */
  readonly outcomes: readonly Outcome[];
  /** The turn and round of the update, or undefined if there was none. Rounds count from 1. */
  readonly turn: number | undefined;
  readonly round: number | undefined;
  readonly origin: Origin;
  readonly revisions: readonly Revision[];
}

/** One way to take an utterance. */
export interface RivalReading {
  /** Its moves, in plain words. */
  readonly meaning: string;
  /** Given that these were the words. */
  readonly probability: number;
  /** It has the answer or the task that is explained. */
  readonly gives: boolean;
  /** In log odds for it: against the runner-up if it is the likeliest, and otherwise against the likeliest. */
  readonly reasons: readonly { readonly reason: string; readonly weight: number }[];
}

export interface HeardWords {
  readonly text: string;
  readonly probability: number;
  /** Likeliest first. */
  readonly readings: readonly RivalReading[];
}

/** The task, or an answer, before and after a turn. */
export interface ChangedBelief {
  readonly variable: string;
  readonly before: readonly Outcome[];
  readonly after: readonly Outcome[];
}

/** Something that the system could have done. */
export interface Move {
  readonly act: string;
  /** What it would have said, if anything. */
  readonly words: string | undefined;
  readonly utility: number;
  readonly chosen: boolean;
  readonly reasons: readonly { readonly reason: string; readonly rule: RuleRef }[];
}

/** A turn of a domain with tasks, in its author's terms. */
export interface Account {
  /** For an answer, the turn that gave it. */
  readonly turn: number;
  /** For an answer, only the hypotheses that can have given it, if there are any. */
  readonly heard: readonly HeardWords[];
  readonly believed: readonly ChangedBelief[];
  /** The later turns that moved the probability of the answer. */
  readonly since: readonly { readonly turn: number; readonly probability: number }[];
  /** The rules of the domain's own that had an effect, each with the variables that it set. */
  readonly rules: readonly { readonly rule: RuleRef; readonly sets: readonly string[] }[];
  /** For each decision about the system's act, the chosen move and then its rivals. */
  readonly decisions: readonly (readonly Move[])[];
}

export interface Why {
  readonly variable: string;
  readonly turn: number;
  /** Undefined unless the domain has tasks, and the chain has to do with them. */
  readonly account: Account | undefined;
  /** The variable first, then what it came from, each after a link that read it. */
  readonly links: readonly Link[];
  /** The variables that these links read, and that were not followed. */
  readonly further: readonly string[];
}

/** A test that failed, and what it looked at. */
export interface Failure {
  readonly span: Span;
  /** As the author wrote it, without the XML. */
  readonly test: string;
  /** A slot has a value for each binding that was tried. */
  readonly found: readonly { readonly name: string; readonly values: readonly string[] }[];
}

/** What became of a case, for some values of the inputs. */
export type Fate = { readonly probability: number } & (
  | { readonly type: "failed"; readonly failure: Failure }
  | { readonly type: "hidden"; readonly by: CaseRef }
  | {
      readonly type: "held";
      readonly sets: readonly Named[];
      /** The `<set>`s that were left out, since a slot was unbound or None. */
      readonly dropped: readonly Failure[];
    }
);

export interface CaseReport {
  readonly case: CaseRef;
  /** Likeliest first, with the likeliest example of each. */
  readonly fates: readonly Fate[];
}

/** A round in which the rule's model was triggered. */
export interface Attempt {
  readonly round: number;
  readonly triggeredBy: readonly string[];
  /** Set if a blocking model kept it from being applied. */
  readonly blockedBy: RuleRef | undefined;
  /** It is a utility rule, and no decision was taken: the turn is recorded, or the user has the floor. */
  readonly undecided: boolean;
  /** The actions that were taken, if it is a utility rule. */
  readonly chosen: readonly Named[];
  readonly cases: readonly CaseReport[];
}

export interface WhyNot {
  readonly rule: RuleRef;
  readonly model: RuleRef;
  readonly turn: number;
  readonly triggers: readonly string[];
  /** Every variable that the turn updated. */
  readonly updated: readonly string[];
  /** The latest earlier turn in which the model was triggered. */
  readonly lastTriggered: number | undefined;
  /** Empty if no trigger was updated. */
  readonly attempts: readonly Attempt[];
}
