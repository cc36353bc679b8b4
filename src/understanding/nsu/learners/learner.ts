import type { Rng } from "../../../base/rng.ts";
import type { Row, Table } from "../features/table.ts";

export interface Predictor {
  /** A distribution over the table's classes. */
  predict(row: Row): number[];
  /** The tree or the rules, if it has any. */
  describe?(): string;
}

export interface Parameter {
  readonly initial: number;
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
}

export type Settings = Readonly<Record<string, number>>;

export interface Training {
  /** A value for each of the learner's parameters. */
  readonly settings: Settings;
  readonly rng: Rng;
  readonly unlabelled: readonly Row[];
}

export interface Learner {
  readonly summary: string;
  readonly parameters: Readonly<Record<string, Parameter>>;
  train(table: Table, training: Training): Predictor;
}

export function initialSettings({ parameters }: Pick<Learner, "parameters">): Settings {
  return Object.fromEntries(Object.entries(parameters).map(([name, { initial }]) => [name, initial]));
}
