// The scores of a table's rows.
import { fail, type Span, warning } from "../../base/diagnostic.ts";
import { type Row, sharesTurn } from "./columns.ts";
import type { ReadOptions } from "./transcript.ts";

const SCORE = /^(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?\d+)?\s*(%?)$/i;
const NO_SCORE = /^(|-|n\/?a|null|none|nan)$/i;

export const spanOf = ({ line }: Row, file: string): Span => ({ file, line, column: 1 });

export function scoreOf(row: Row, file: string): number | undefined {
  if (NO_SCORE.test(row.score)) return undefined;
  const [, digits, exponent = "", percent] = SCORE.exec(row.score.normalize("NFKC")) ?? [];
  const score = Number(digits?.replace(",", ".") + exponent) / (percent ? 100 : 1);
  if (score <= 1) return score;
  const message = `The score "${row.score}" is not a probability.`;
  return fail("table-score", message, spanOf(row, file), "Write it as 0.85 or 85%.");
}

/**
 * The score for a turn that lacks one: the mean of the table's, which says how well its users are usually heard.
 * A dialogue without any score may have been typed, so its words stay certain.
 */
export class UsualScore {
  private total = 0;
  private count = 0;
  private last: Row | undefined;
  private readonly scored = new Set<string>();
  /** By dialogue, its first row without a score. */
  private readonly gaps = new Map<string, Row>();

  constructor(private readonly options: ReadOptions) {}

  private get mean(): number {
    return Number((this.total / this.count).toPrecision(2));
  }

  /** Takes the user's rows in the order of the file. Of an n-best list, the first counts. */
  add(row: Row): void {
    const isRival = sharesTurn(row, this.last);
    this.last = row;
    if (isRival || row.text === "") return;
    const score = scoreOf(row, this.options.file);
    if (score !== undefined) {
      this.total += score;
      this.count++;
      this.scored.add(row.dialogue);
    } else if (!this.gaps.has(row.dialogue)) this.gaps.set(row.dialogue, row);
  }

  for({ text, dialogue }: Row): number | undefined {
    return text !== "" && this.scored.has(dialogue) ? this.mean : undefined;
  }

  warnIfNeeded(): void {
    const row = [...this.gaps.values()].find(({ dialogue }) => this.scored.has(dialogue));
    if (!row) return;
    const message = `This row has no score, though others of its dialogue have. Such rows get the mean score, ${this.mean}.`;
    const hint = "Write 1 for words that are certain.";
    this.options.warn(warning("table-score", message, spanOf(row, this.options.file), hint));
  }
}
