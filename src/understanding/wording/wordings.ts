// What the library can say. A language gives these their words, and a domain's `<wording id>` replaces any of them.

/** With the gaps that each may have, besides the task's questions. */
export const WORDING_GAPS = {
  // Asking
  welcome: [],
  task: [],
  "anything-else": [],
  wants: ["task"],
  "wants-either": ["task", "other"],
  about: ["task"],
  "about-either": ["task", "other"],
  check: ["value"],
  either: ["values"],
  offer: ["value"],
  offers: ["values"],
  confirm: ["answers"],
  "confirm-also": ["answers"],
  "confirm-nothing": [],
  change: [],
  "mean-cancel": [],
  "mean-restart": [],
  // Asking again for what was not heard well
  "again-name": [],
  "again-name-first": [],
  "again-name-last": [],
  "again-code": ["name"],
  "again-code-first": ["name"],
  "again-code-last": ["name"],
  "again-digits": ["name"],
  "again-date": [],
  "again-date-first": [],
  "again-date-last": [],
  "check-name": ["value", "letters"],
  // Ending
  "no-record": [],
  done: [],
  failed: [],
  cancelled: [],
  restarted: [],
  Idle: [],
  Bye: [],
  Wait: [],
  // Asides
  "missed-0": [],
  "missed-1": [],
  "missed-2": [],
  silence: [],
  other: [],
  help: [],
  "help-tasks": ["tasks"],
  "help-topics": ["tasks"],
  "help-values": ["values"],
  why: [],
  "no-handover": [],
  unknown: [],
  have: ["value"],
  changed: ["value"],
  skipped: [],
  needed: [],
  "not-yet": [],
  another: [],
  stands: [],
  impossible: [],
  vague: [],
  "vague-date": [],
  "vague-time": [],
  "out-of-range": ["min", "max"],
  "too-small": ["min"],
  "too-large": ["max"],
  unavailable: [],
  // Parts of sentences
  yes: [],
  no: [],
  any: [],
  and: ["first", "last"],
  or: ["first", "last"],
  answer: ["name", "value"],
} as const;

export type WordingId = keyof typeof WORDING_GAPS;

export interface Wordings {
  readonly lines: Readonly<Partial<Record<WordingId, string>>>;
  /** For `sentence`: by act, attitude, modality or attribute, with the gap `@clause`. */
  readonly frames?: Readonly<Record<string, string>>;
  /** Whether a question's name is a plural, which takes the frame `answer-plural`, or `answer-count` for a number. */
  isPlural?(name: string): boolean;
  /** Corrects a filled-in text where its parts meet badly, as in "at before six". */
  polish?(text: string): string;
}
