export interface Hypothesis {
  readonly text: string;
  readonly probability?: number;
  /** A natural logarithm. Only differences matter. */
  readonly logScore?: number;
}

/** An utterance, utterances with their probabilities, or an n-best list with the best first. */
export type Heard = string | Readonly<Record<string, number>> | readonly (string | Hypothesis)[];

/** A value written as in a domain file, or such values with their probabilities. */
export type Written = string | number | boolean | null | Readonly<Record<string, number>>;

/** How an effect on the world ended. With neither `result` nor `error`, it succeeded and gave nothing. */
export interface EffectOutcome {
  /** Of a deferred effect. */
  readonly id?: string;
  /** Without an `id`, it is for the turn's next effect of this module, or of any. */
  readonly module?: string;
  readonly result?: unknown;
  readonly error?: string;
}

/** What reaches a dialogue from outside. The parts of one turn arrive together. */
export interface Turn {
  readonly user?: Heard;
  /** A recorded system utterance. Rules tell it from a generated one by `recorded^t`. */
  readonly system?: string;
  /** The declared questions that `system` raises. Rules read them as the set `asks^t`. */
  readonly asks?: string | readonly string[];
  readonly set?: Readonly<Record<string, Written>>;
  /** The actions that a person chose. They replace the planner's choice, and the parameters learn from them. */
  readonly wizard?: Readonly<Record<string, string>>;
  /** What the last decision earned. The parameters learn from it. */
  readonly reward?: number;
  /** `user` is unfinished: it starts an utterance, replaces the one in progress or is appended to it. */
  readonly partial?: "start" | "replace" | "append";
  /** The utterance in progress is final. */
  readonly commit?: true;
  /** Seconds for which the user said nothing. Rules read it as `silence^t`. */
  readonly silence?: number;
  /** What the system had said when the user broke in. Rules read it as `interruption^t`. */
  readonly interruption?: string;
  /** The planner answers this turn, although the dialogue is a recording. */
  readonly planner?: true;
  /** Sets the dialogue's day, as YYYY-MM-DD. From then on it does not follow the clock. */
  readonly today?: string;
  /** With ids: of deferred effects. Without: recorded for the effects that this turn asks for, in place of performing. */
  readonly outcomes?: readonly EffectOutcome[];
  /** Begins a new dialogue, with the parameters as the domain declares them. */
  readonly restart?: true;
}
