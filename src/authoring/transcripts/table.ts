import { fail, warning } from "../../base/diagnostic.ts";
import { sum } from "../../base/sum.ts";
import type { Hypothesis, Turn } from "../../base/turn.ts";
import { type Role, roleIn } from "./cast.ts";
import { type Row, sharesTurn } from "./columns.ts";
import { RowOrder } from "./row-order.ts";
import { scoreOf, spanOf, UsualScore } from "./row-scores.ts";
import { type Entry, type ReadOptions, repeatable, type Transcript } from "./transcript.ts";

const MOST_MASS = 1.01;

function roleOf(row: Row, { cast, file }: ReadOptions): Role {
  return roleIn(cast, row.speaker, spanOf(row, file));
}

/** Fails if sorting has merged two dialogues, which shows as a speaker's rows for one turn lying apart in the file. */
function* checked(rows: Iterable<Row>, options: ReadOptions): Generator<Row> {
  let turn: Row[] = [];
  for (const row of rows) {
    if (!sharesTurn(row, turn[0])) turn = [];
    const isApart = turn.length > 0 && row.index - turn[turn.length - 1].index > 1;
    const twins = isApart ? turn.filter((other) => roleOf(other, options) === roleOf(row, options)) : [];
    if (twins.length > 0 && sum([...twins, row].map((each) => scoreOf(each, options.file) ?? 1)) > MOST_MASS) {
      const hint = "If a new dialogue has begun, add a dialogue column.";
      fail("table-row", `Turn ${row.turn} is also on line ${twins[0].line}.`, spanOf(row, options.file), hint);
    }
    turn.push(row);
    yield row;
  }
}

/** The user's rows that share a turn number are one n-best list. */
function* rowsByTurn(rows: Iterable<Row>, options: ReadOptions): Generator<Row[]> {
  let group: Row[] = [];
  for (const row of rows) {
    const first: Row | undefined = group[0];
    const same = sharesTurn(row, first);
    if (first && !(same && roleOf(row, options) === "user" && roleOf(first, options) === "user")) {
      yield group;
      group = [];
    }
    group.push(row);
  }
  if (group.length > 0) yield group;
}

function turnOf(rows: readonly Row[], options: ReadOptions, usual: UsualScore): Turn {
  if (roleOf(rows[0], options) === "system") return { system: rows[0].text };
  const heard: Hypothesis[] = rows.map((row) => ({ text: row.text, probability: scoreOf(row, options.file) }));
  if (heard.length > 1 || heard[0].probability !== undefined) return { user: heard };
  const [{ text }, probability] = [rows[0], usual.for(rows[0])];
  return { user: probability === undefined ? text : [{ text, probability }] };
}

function couldBeOneList(above: Row, row: Row, options: ReadOptions): boolean {
  if (row.turn !== "" || roleOf(above, options) !== "user" || roleOf(row, options) !== "user") return false;
  return (scoreOf(above, options.file) ?? 2) + (scoreOf(row, options.file) ?? 2) <= 1;
}

function* entries(rows: Iterable<Row>, options: ReadOptions, usual: UsualScore): Generator<Entry> {
  let above: Row | undefined;
  let warned = false;
  for (const group of rowsByTurn(rows, options)) {
    const [row] = group;
    const span = spanOf(row, options.file);
    if (above && above.dialogue !== row.dialogue) {
      yield { turn: { restart: true }, span };
    } else if (above && !warned && couldBeOneList(above, row, options)) {
      const hint = "If they are one n-best list, add a turn column and give them the same number.";
      options.warn(warning("table-n-best", "This row and the one above are read as two turns.", span, hint));
      warned = true;
    }
    yield { turn: turnOf(group, options, usual), span };
    above = row;
  }
}

/** A log with a row for each utterance. Each dialogue after the first begins with a restart. */
export function readRows(read: () => Iterator<Row>, options: ReadOptions): Transcript {
  const rows = repeatable(read);
  const order = new RowOrder();
  const usual = new UsualScore(options);
  let recording = false;
  for (const row of rows) {
    if (roleOf(row, options) === "system") recording = true;
    else usual.add(row);
    order.add(row);
  }
  order.warnIfUnclear(options);
  usual.warnIfNeeded();
  return { recording, entries: repeatable(() => entries(checked(order.sorted(rows), options), options, usual)) };
}
