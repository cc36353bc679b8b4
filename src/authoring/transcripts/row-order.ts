import { warning } from "../../base/diagnostic.ts";
import { addTo } from "../../base/lists.ts";
import type { Row } from "./columns.ts";
import { BARE_CLOCK, type Position, timePosition, turnPosition } from "./row-position.ts";
import type { ReadOptions } from "./transcript.ts";

/** Whether one column can put each dialogue's rows in order, and whether they already are. */
class ColumnOrder {
  isKept = true;
  /** The first row that cannot be compared with the one before it in its dialogue. */
  unclear: Row | undefined;
  private readonly latest = new Map<string, Position>();

  constructor(
    private readonly column: "turn" | "time",
    private readonly read: (text: string) => Position,
  ) {}

  get isUsable(): boolean {
    return this.latest.size > 0 && !this.unclear;
  }

  positionOf(row: Row): Position | undefined {
    return row[this.column] === "" ? undefined : this.read(row[this.column]);
  }

  add(row: Row): void {
    const position = this.positionOf(row);
    if (!position) return;
    const before = this.latest.get(row.dialogue) ?? position;
    const goesBack = position.at < before.at;
    if (position.scale !== before.scale || (goesBack && position.scale === BARE_CLOCK)) this.unclear ??= row;
    this.isKept &&= !goesBack;
    this.latest.set(row.dialogue, position);
  }
}

/** Watches rows go by, and tells whether they are in order. */
export class RowOrder {
  private readonly seen = new Set<string>();
  private dialogue: string | undefined;
  private isInterleaved = false;
  private readonly turns = new ColumnOrder("turn", turnPosition);
  private readonly times = new ColumnOrder("time", timePosition);

  add(row: Row): void {
    const isNew = row.dialogue !== this.dialogue;
    this.isInterleaved ||= isNew && this.seen.has(row.dialogue);
    if (isNew) this.seen.add(row.dialogue);
    this.dialogue = row.dialogue;
    this.turns.add(row);
    this.times.add(row);
  }

  /** Warns if the rows have times that had to be ignored. Turns may be mere ids, which promise no order. */
  warnIfUnclear({ file, warn }: Pick<ReadOptions, "file" | "warn">): void {
    const row = this.times.unclear;
    if (!row || this.turns.isUsable) return;
    const message = `The time "${row.time}" may be before or after the one above, so the rows keep the file's order.`;
    const hint = "Write times as 2027-03-01 10:00:05, or add a turn column.";
    warn(warning("table-order", message, { file, line: row.line, column: 1 }, hint));
  }

  /** Each dialogue's rows together, and in order. Unless they already are, this holds the whole log in memory. */
  sorted(rows: Iterable<Row>): Iterable<Row> {
    const order = [this.turns, this.times].find(({ isUsable }) => isUsable);
    if (!this.isInterleaved && (order?.isKept ?? true)) return rows;
    const dialogues = new Map<string, { row: Row; position: number }[]>();
    for (const row of rows) {
      // A row with no position stays behind the one above it.
      const position = order && (order.positionOf(row)?.at ?? dialogues.get(row.dialogue)?.at(-1)?.position);
      addTo(dialogues, row.dialogue, { row, position: position ?? -Number.MAX_VALUE });
    }
    return [...dialogues.values()].flatMap((list) =>
      list.sort((a, b) => a.position - b.position).map(({ row }) => row),
    );
  }
}
