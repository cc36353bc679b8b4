import type { Speech } from "../../text/speech.ts";

/** The words from `start` up to `end`, read as a phrase of some category. */
export interface Edge<Meaning = unknown> {
  readonly category: string;
  readonly start: number;
  readonly end: number;
  readonly meaning: Meaning;
}

/** The edges that start at each word. */
export type Chart = readonly (readonly Edge[])[];

/** Where a pattern matched. Parsing runs from right to left, so all that starts after `start` is known already. */
export class Site {
  constructor(
    readonly speech: Speech,
    private readonly chart: Chart,
    readonly start: number,
    readonly end: number,
  ) {}

  /** The word before the match, or "" if punctuation parts them. */
  get before(): string {
    return this.speech.pausesBefore(this.start) ? "" : this.speech.word(this.start - 1);
  }

  /** The word after the match, likewise. */
  get after(): string {
    return this.speech.joined(this.end);
  }

  get first(): string {
    return this.speech.word(this.start);
  }

  get last(): string {
    return this.speech.word(this.end - 1);
  }

  has(word: string): boolean {
    for (let at = this.start; at < this.end; at++) if (this.speech.word(at) === word) return true;
    return false;
  }

  /** Whether a phrase of that category comes next. */
  precedes(category: string): boolean {
    return this.after !== "" && this.chart[this.end].some((edge) => edge.category === category);
  }

  /** Whether a phrase of that category starts inside the match and ends after it. */
  runsInto(category: string): boolean {
    for (let at = this.start + 1; at < this.end; at++) {
      if (this.chart[at].some((edge) => edge.end > this.end && edge.category === category)) return true;
    }
    return false;
  }
}
