// What `<task>` and `<question>` declare. It belongs to the domain, and never to a dialogue's state.
import type { Span } from "../../base/diagnostic.ts";

/** An earlier answer that a question depends on. Without a value, any answer will do. */
export interface Premise {
  readonly question: string;
  readonly value: string | undefined;
}

export interface Question {
  /** Local to its task. */
  readonly id: string;
  /** The name of a kind or a list. */
  readonly kind: string;
  readonly ask: string;
  /** What users call it, as in "change the date". */
  readonly called: readonly string[];
  readonly optional: boolean;
  /** The answer is a set. */
  readonly many: boolean;
  /** False if it is never asked, but taken when a user offers it. */
  readonly isAsked: boolean;
  readonly min: number | undefined;
  readonly max: number | undefined;
  readonly premise: Premise | undefined;
  /** The questions whose answers this one's rests on: when one of them changes, it is asked again. */
  readonly dependsOn: readonly string[];
  /** All of the element's attributes, for kinds that take their own, such as the `shape` of a code. */
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** By the name of their element: `ask`, `check`, `why`, `help`, `invalid`, `means`, `denial` and `indifferent`. */
  readonly wordings: ReadonlyMap<string, string>;
  /** Where each wording stands, if it was read from a file. */
  readonly places?: ReadonlyMap<string, Span>;
  readonly span: Span;
}

/** Several questions that are first asked in one: "What are your travel plans?" */
export interface Group {
  readonly id: string;
  readonly parts: readonly string[];
  /** By the name of their element: `ask` and `means`. */
  readonly wordings: ReadonlyMap<string, string>;
  /** Where each wording stands, if it was read from a file. */
  readonly places?: ReadonlyMap<string, Span>;
  readonly span: Span;
}

/** The row of a table that a task's answers point to. */
export interface RecordDeclaration {
  /** The slot that holds the row's id. */
  readonly id: string;
  /** Without it, the task's backend has the table. */
  readonly file: string | undefined;
  readonly span: Span;
}

export interface Task {
  readonly id: string;
  /** What users say when they want it. */
  readonly examples: readonly string[];
  readonly questions: readonly Question[];
  readonly groups: readonly Group[];
  readonly record?: RecordDeclaration;
  /** The task that must have been done once before this one. */
  readonly needs: string | undefined;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** By the name of their element: `called`, `confirm`, `done` and `failed`. */
  readonly wordings: ReadonlyMap<string, string>;
  /** Where each wording stands, if it was read from a file. */
  readonly places?: ReadonlyMap<string, Span>;
  readonly span: Span;
}

export interface Handover {
  /** The number of turns in a row that were not understood. */
  readonly after: number | undefined;
  readonly wording: string;
  readonly span: Span;
}

export interface Wording {
  readonly text: string;
  readonly span: Span;
}

export interface Assistant {
  /** A BCP 47 tag. */
  readonly language: string;
  readonly tasks: readonly Task[];
  readonly handover: Handover | undefined;
  /** The author's `<wording>`s, by their id. They replace the library's, or add to them. */
  readonly wordings: ReadonlyMap<string, Wording>;
}
