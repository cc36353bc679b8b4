import { fail, type Span } from "./diagnostic.ts";

/** Far above real use. docs/diagnostics.md lists them. */
export const LIMITS = {
  "file size": { most: 32 * 1024 * 1024, unit: "bytes" },
  "CSV size": { most: 256 * 1024 * 1024, unit: "bytes" },
  "transcript size": { most: 1024 * 1024 * 1024, unit: "bytes" },
  "line length": { most: 4_000_000, unit: "characters" },
  nesting: { most: 100, unit: "levels" },
  imports: { most: 1000, unit: "files" },
  "entity expansion": { most: 1_000_000, unit: "characters" },
  "utterance length": { most: 20_000, unit: "characters" },
  "turn length": { most: 100_000, unit: "characters" },
  "value length": { most: 1_000_000, unit: "characters" },
  hypotheses: { most: 5000, unit: "hypotheses" },
  "pattern size": { most: 2000, unit: "parts in a row" },
  bindings: { most: 50_000, unit: "bindings" },
  "matching steps": { most: 10_000_000, unit: "steps" },
  variables: { most: 50_000, unit: "variables" },
  "table size": { most: 500_000, unit: "joint values" },
  actions: { most: 2000, unit: "actions" },
  choices: { most: 100_000, unit: "choices" },
  work: { most: 5_000_000, unit: "steps" },
  rounds: { most: 10_000, unit: "rounds" },
} as const;

export type Limit = keyof typeof LIMITS;

/** Refuses `subject` if `amount` is past the limit. */
export function enforce(limit: Limit, amount: number, subject: string, span?: Span): void {
  const { most, unit } = LIMITS[limit];
  if (amount > most) fail("limit", `${subject} is past the limit on ${limit}, which is ${most} ${unit}.`, span);
}
