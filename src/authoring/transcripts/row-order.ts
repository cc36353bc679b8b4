import { addTo } from "../../base/lists.ts";
import type { Row } from "./columns.ts";

const NUMBERED = /^\D{0,9}?(-?\d+(?:\.\d+)?)$/;
const DATED = /^\d{4}-\d\d-\d\d[T ]\d\d:/;

/** Where a row stands, by its turn's number or else its time. NaN if that is written in no way that has an order. */
function positionOf({ turn, time }: Row, byTurn: boolean): number | undefined {
  const text = byTurn ? turn : time;
  if (text === "") return undefined;
  return DATED.test(text) ? Date.parse(text) : Number(NUMBERED.exec(text.replace(/(?<=[a-z])-/i, ""))?.[1]);
}

/** Watches rows go by, and tells whether they are in order. */
export class RowOrder {
  private readonly seen = new Set<string>();
  private dialogue: string | undefined;
  private isInterleaved = false;
  /** By turns, and by times. */
  private readonly orders = [true, false].map((byTurn) => ({
    byTurn,
    last: -Infinity,
    given: false,
    known: true,
    kept: true,
  }));

  add(row: Row): void {
    const isNew = row.dialogue !== this.dialogue;
    this.isInterleaved ||= isNew && this.seen.has(row.dialogue);
    if (isNew) this.seen.add(row.dialogue);
    this.dialogue = row.dialogue;
    for (const order of this.orders) {
      if (isNew) order.last = -Infinity;
      const position = positionOf(row, order.byTurn);
      if (position === undefined) continue;
      order.given = true;
      order.known &&= !Number.isNaN(position);
      order.kept &&= position >= order.last;
      order.last = position;
    }
  }

  /** Each dialogue's rows together, and in order. Unless they already are, this holds the whole log in memory. */
  sorted(rows: Iterable<Row>): Iterable<Row> {
    const order = this.orders.find(({ given, known }) => given && known);
    if (!this.isInterleaved && (order?.kept ?? true)) return rows;
    const dialogues = new Map<string, { row: Row; position: number }[]>();
    for (const row of rows) {
      // A row with no position stays behind the one above it.
      const position = order && (positionOf(row, order.byTurn) ?? dialogues.get(row.dialogue)?.at(-1)?.position);
      addTo(dialogues, row.dialogue, { row, position: position ?? -Number.MAX_VALUE });
    }
    return [...dialogues.values()].flatMap((list) =>
      list.sort((a, b) => a.position - b.position).map(({ row }) => row),
    );
  }
}
