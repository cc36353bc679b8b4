// What a language's word lists say of a short utterance. The rules for fragments read it beside the class.

export type Modality = "probably" | "possibly" | "unlikely" | "certainly" | "never";

/** If `isListed`, the cue decides the class. Otherwise it is a hint that applies only if the classifier agrees. */
export interface Cue<Value> {
  readonly value: Value;
  readonly isListed: boolean;
}

export interface Cues {
  readonly modal?: Cue<Modality>;
  readonly attitude?: Cue<"positive" | "negative">;
  /** The attribute that a wh-phrase asks for, such as `time` or `price`. It is `said` for the whole utterance. */
  readonly wh?: Cue<string>;
  /** "The cheaper one" takes the least of the price. */
  readonly extreme?: readonly ["least" | "most", string];
  /** "The second one" is 2, and "the last" -1. */
  readonly position?: number;
  /** The words without the fillers and courtesies round them. */
  readonly phrase?: string;
  /** It is worded or punctuated as a question. */
  readonly isAsking?: boolean;
  /** Only its question mark makes it one: "On Tuesday?" */
  readonly isEchoing?: boolean;
  /** It has so few words that it may be an idiom, even as a whole sentence. */
  readonly isShort?: boolean;
  /** It has a word of negation. */
  readonly isNegated?: boolean;
  /** It has a word of chance or belief, such as "might" or "suppose". */
  readonly isHedged?: boolean;
  /** "Okay?", "Got that?" */
  readonly isTag?: boolean;
  /** "Really?" */
  readonly isIncredulous?: boolean;
  /** "What about Tuesday?" */
  readonly isAbout?: boolean;
  /** "And two children." */
  readonly isMore?: boolean;
  /** "One more night." */
  readonly isFurther?: boolean;
  /** "One night less." */
  readonly isFewer?: boolean;
  /** "Olives too." */
  readonly isAlso?: boolean;
  /** "Just the olives", "Olives instead." */
  readonly isOnly?: boolean;
  /** "Okay" or "Right", which may only take note of what was said. */
  readonly isNodding?: boolean;
  /** "I see", which never does more than that. */
  readonly isNoting?: boolean;
}
