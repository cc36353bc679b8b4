// What a kind of answer is to the rest of probdial. A host can supply its own.
import type { Question } from "../../language/tasks/task.ts";

/** One way to read a span of an utterance as a value. Mentions may overlap: choosing among them is not a kind's job. */
export interface Mention {
  /** Offsets in the utterance's text. */
  readonly start: number;
  readonly end: number;
  /** As written in `slot`. Undefined if the span is of this kind and yet gives no value. */
  readonly value: string | undefined;
  readonly problem?: "impossible" | "vague";
  /** How likely it is that the span means this value, if it is of this kind at all. */
  readonly probability: number;
  /** The way in which it was said, such as `weekday` or `bare-hour`. The model of readings learns a weight for each. */
  readonly form: string;
}

export interface Situation {
  /** YYYY-MM-DD. */
  readonly today: string;
  /** A BCP 47 tag. */
  readonly language: string;
  /** The question that the value would answer. */
  readonly question?: Question;
  /** Whether that question has just been asked or checked, so that a bare "six" can be a time, and "Nice" a place. */
  readonly isExpected?: boolean;
  /** The value of this kind that is being talked of: "the 6th" is in its month. */
  readonly topic?: string;
  /** "At six" is most likely the first six o'clock from this hour on. `kindsOf` supplies the domain's. */
  readonly dayStarts?: number;
}

export interface Kind {
  /** All readings of all spans of the text. A span is read whole, never in part. */
  find(text: string, situation: Situation): readonly Mention[];
  /** The value in words. */
  say(value: string, situation: Situation): string;
  /** Of a list: all its values, in order. */
  readonly values?: readonly string[];
}
