// The interface through which a host checks a task's answers and carries the task out.
import type { Table } from "../../understanding/records/table.ts";

type Awaitable<T> = T | Promise<T>;

export type AnswerValue = string | number;

/** By question, as in `slot`, with accents composed (NFC). They include the answers of the tasks that this one needs. */
export type Answers = Readonly<Record<string, AnswerValue | readonly AnswerValue[] | undefined>>;

export interface Refusal {
  readonly question: string;
  /** The words to say, or the id of a `<wording>`. */
  readonly reason: string;
  /** Values to propose in its place. */
  readonly offer?: readonly AnswerValue[];
}

/** With none of these, the task is simply done. */
export interface Completion {
  /** Fills further gaps of `<done>`, such as `@reference`. */
  readonly result?: Readonly<Record<string, AnswerValue>>;
  /** The task is not done, and goes on without this answer. */
  readonly refuse?: Refusal;
  /** Why the task cannot be done. It is given up. */
  readonly fail?: string;
}

/** All but `perform` may run for a turn that later fails or is undone, so they must have no side effects. */
export interface Backend {
  /** By question: the values that it can take, or undefined while that is not known. Any other is refused. */
  readonly options?: Readonly<Record<string, (answers: Answers) => Awaitable<readonly AnswerValue[] | undefined>>>;
  /** For a task with a `<record>`, in place of its file. Its `find` gets up to 32 values at a time, after each turn. */
  readonly records?: Table;
  /** Called after each turn of the task. `today` is the dialogue's day, as YYYY-MM-DD. */
  check?(answers: Answers, context: { readonly today: string }): Awaitable<Refusal | undefined>;
  /** Completes a task that changes nothing. */
  lookUp?(answers: Answers): Awaitable<Completion | undefined>;
  /** Completes a task by changing the world. Each try of one request has the same `id`: an idempotency key. */
  perform?(answers: Answers, id: string): Awaitable<Completion | undefined>;
}
