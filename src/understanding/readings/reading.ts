// The contract between whatever understands words and the rules that resolve and decide.
import type { Task } from "../../language/tasks/task.ts";

/** What a user may want of the dialogue itself. */
export type Request =
  | "repeat"
  | "help"
  | "why"
  | "pause"
  | "skip"
  | "undo"
  | "cancel"
  | "restart"
  | "handover"
  | "greet"
  | "thanks"
  | "bye";

/** Why a mention gives no value. `unclear` takes the probability that pooled answers leave unassigned. */
export type Problem = "impossible" | "vague" | "out-of-range" | "unclear";

/**
 * One thing that an utterance does. `question` belongs to the first task that the reading starts, or else to the task
 * in focus. A value is written as in `slot`: `2027-03-05`, `before 18:00`, `12.5`, `yes`, `any`, or a list's value.
 */
export type Move =
  /**
   * A question that takes `many` gets one move for each member. The probabilities of `pooled` answers already include
   * the earlier attempts, so they replace the old belief. What they leave over is "some other value".
   */
  | { readonly type: "answer"; readonly question: string; readonly value: string; readonly pooled?: true }
  | { readonly type: "refuse"; readonly question: string; readonly value: string }
  /** Several values where one is wanted. */
  | { readonly type: "either"; readonly question: string; readonly values: readonly string[] }
  | { readonly type: "unusable"; readonly question: string; readonly problem: Problem }
  /** Names an answer as wrong, and gives no other: "change the date". */
  | { readonly type: "change"; readonly question: string }
  /** Asks about a question or a value, and gives no answer: "which day did I say?", "Boston?". */
  | { readonly type: "ask"; readonly question: string; readonly value?: string }
  /** Takes one of the values on offer: 1 is the first, and -1 the last. */
  | { readonly type: "pick"; readonly position: number }
  /** About what the system has just checked, read back or stated. A yes with a reservation is a doubt. */
  | { readonly type: "yes" | "no" | "doubt" }
  | { readonly type: "request"; readonly what: Request }
  | { readonly type: "start"; readonly task: string }
  /** Asks for something that the domain does not do. */
  | { readonly type: "other" };

export interface Reading {
  /** With none, the utterance was not understood. */
  readonly moves: readonly Move[];
  /** What it says to the task in focus before its `moves` start another: "Monday, and when are you open?" */
  readonly before?: readonly Move[];
  readonly probability: number;
  /** What spoke for it and against it, in plain words. Given only if the context asks to `explain`. */
  readonly reasons?: readonly { readonly reason: string; readonly weight: number }[];
}

export interface Answer {
  readonly question: string;
  readonly value: string;
}

/** An earlier turn that was said in reply to a question, or to its check. */
export interface Attempt {
  /** The system's words before it. */
  readonly prompt: string;
  readonly hypotheses: readonly Pick<Hypothesis, "text" | "probability">[];
}

/** What has been tried for one question since its task began, or since the user last thought better of the answer. */
export interface Attempts {
  /** Oldest first, without the present turn. */
  readonly heard: readonly Attempt[];
  /** The values that the user has said no to. */
  readonly denied: readonly string[];
}

/** What the system's last turn did. A `check` has one value, a `read-back` all, and a `proposal` is any other yes/no matter. */
export type Stage = "opening" | "question" | "check" | "read-back" | "proposal" | "statement" | "done";

/** The dialogue as the system believes it to be, before the utterance. */
export interface Context {
  /** YYYY-MM-DD. */
  readonly today: string;
  /** The task in focus. */
  readonly task: Task | undefined;
  readonly stage: Stage;
  /** The system's last words. */
  readonly prompt: string;
  /** The questions that the prompt asked. */
  readonly asked: readonly string[];
  /** The values that the prompt stated, checked or read back. */
  readonly shown: readonly Answer[];
  /** The values that the prompt offered a choice among, in order. */
  readonly offered: readonly Answer[];
  /** The tasks that the prompt offered a choice among, in order. */
  readonly offeredTasks: readonly string[];
  /** The likeliest answer to each question that has one. */
  readonly answers: readonly Answer[];
  /** The questions that the user answered last. */
  readonly latest: readonly string[];
  /** Lists that a backend has supplied, by question. They take the place of the declared ones. */
  readonly lists: ReadonlyMap<string, readonly string[]>;
  /** The earlier attempts at each question of the task in focus. */
  readonly attempts?: ReadonlyMap<string, Attempts>;
  /** The latest utterances, oldest first. The user is "u" and the system "m". */
  readonly history: readonly { readonly speaker: string; readonly text: string }[];
  readonly explain: boolean;
}

export interface Hypothesis {
  readonly text: string;
  readonly probability: number;
  /** The probability of each NSU class, if the domain has a classifier. */
  readonly classes?: Readonly<Record<string, number>>;
}

/** What a recorded system utterance did. */
export type Prompt = Pick<Context, "stage" | "asked" | "shown" | "offered">;

export interface Understander {
  /** For each hypothesis, its readings. Probability that they leave over is "not understood". */
  understand(hypotheses: readonly Hypothesis[], context: Context): Reading[][] | Promise<Reading[][]>;
}
