// Finds the record that a caller's answers identify, treating each answer as noisy evidence.
import { sum } from "../../base/sum.ts";
import type { Pooled } from "../speech/pool.ts";
import { keyOf } from "../speech/transcription.ts";
import type { Row, Table } from "./table.ts";

export interface Detail {
  readonly column: string;
  readonly pooled: Pooled;
}

export interface Match {
  readonly id: string;
  readonly probability: number;
}

/** The share of callers who are not on file. */
const NOT_ON_FILE = 0.15;
/** The chance that such a caller shares a detail with one who is, as relatives do. */
const SHARED = 0.2;
/** The chance that a detail is wrong on file, or that the caller gives another. */
const WRONG = 0.02;
/** Scales log likelihoods, which are overconfident for values far from what was heard. Chosen on held-out calls. */
const TEMPERING = 0.7;
/** A detail agrees with a record if it makes that this many times likelier. */
const AGREES = 30;
/** A cell contradicts the answer if its log likelihood is this far below that of a value that was heard well. */
const CONTRADICTS = 11;
/** One detail never makes a record sure, or a caller could learn that it is on file. */
const MOST_FOR_ONE_DETAIL = 0.6;

const LEAST_LOOKED_UP = 1e-4;
const MOST_WEIGHED = 100;
const MOST_KEPT = 4;

/** The rows that have a likely value in some column, with those first that have one in several. */
async function shortlist(table: Table, details: readonly Detail[]): Promise<Row[]> {
  const scored = new Map<string, { row: Row; score: number }>();
  for (const { column, pooled } of details) {
    const likely = pooled.values.filter(({ probability }) => probability >= LEAST_LOOKED_UP);
    const chances = new Map(likely.map(({ value, probability }) => [keyOf(value), probability]));
    const rows =
      likely.length > 0
        ? await table.find(
            column,
            likely.map(({ value }) => value),
          )
        : [];
    for (const row of rows) {
      const entry = scored.get(row.id) ?? { row, score: 0 };
      // The fewer rows have the value, the more it says.
      entry.score += Math.log1p(((chances.get(keyOf(row[column] ?? "")) ?? 0) * table.size) / rows.length);
      scored.set(row.id, entry);
    }
  }
  return [...scored.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_WEIGHED)
    .map(({ row }) => row);
}

/** How much likelier the answer is from the owner of this cell than from anyone. */
function likelihoodRatio(cell: string, { values: [best], support }: Pooled): number {
  const own = support(cell);
  // A partial match does not count if the differing part was heard well, since a twin or a neighbour would say just
  // that.
  const isOther = best?.probability > 0.2 && support(best.value) - own > CONTRADICTS;
  return isOther ? WRONG : WRONG + (1 - WRONG) * Math.exp(TEMPERING * own);
}

const product = (numbers: readonly number[]) => numbers.reduce((a, b) => a * b, 1);

/** The likeliest records. What they leave over is the chance that the caller is none of them. */
export async function match(table: Table, details: readonly Detail[]): Promise<Match[]> {
  const rows = await shortlist(table, details);
  const size = Math.max(table.size, rows.length);
  const weighed = rows.map((row) => {
    const ratios = details.map(({ column, pooled }) => (row[column] ? likelihoodRatio(row[column], pooled) : 1));
    const relative =
      product(ratios.map((ratio) => SHARED * ratio + 1 - SHARED)) - product(ratios.map((ratio) => SHARED * ratio));
    const agreeing = ratios.filter((ratio) => ratio >= AGREES).length;
    return {
      id: String(row.id),
      own: ((1 - NOT_ON_FILE) * product(ratios)) / size,
      relative: relative / size,
      agreeing,
    };
  });
  // Callers whose rows are not on the shortlist are treated as not on file.
  const total = NOT_ON_FILE * (1 + sum(weighed.map(({ relative }) => relative))) + sum(weighed.map(({ own }) => own));
  return weighed
    .map(({ id, own, agreeing }) => ({
      id,
      probability: Math.min(own / total, agreeing < 2 ? MOST_FOR_ONE_DETAIL : 1),
    }))
    .filter(({ probability }) => probability >= 0.01)
    .sort((a, b) => b.probability - a.probability)
    .slice(0, MOST_KEPT);
}
