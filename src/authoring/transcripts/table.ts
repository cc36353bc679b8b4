import { fail, type Span, warning } from "../../base/diagnostic.ts";
import { addTo } from "../../base/lists.ts";
import type { Hypothesis, Turn } from "../../base/turn.ts";
import type { Role } from "./cast.ts";
import { type Row, tableRows } from "./table-rows.ts";
import { type Entry, type Lines, type ReadOptions, repeatable, type Transcript } from "./transcript.ts";

const SCORE = /^(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?\d+)?\s*(%?)$/i;
const NO_SCORE = /^(|-|n\/?a|null|none|nan)$/i;

const spanOf = ({ line }: Row, file: string): Span => ({ file, line, column: 1 });

function scoreOf(row: Row, file: string): number | undefined {
  if (NO_SCORE.test(row.score)) return undefined;
  const [, digits, exponent = "", percent] = SCORE.exec(row.score) ?? [];
  const score = Number(digits?.replace(",", ".") + exponent) / (percent ? 100 : 1);
  if (score <= 1) return score;
  const message = `The score "${row.score}" is not a probability.`;
  return fail("table-score", message, spanOf(row, file), "Write it as 0.85 or 85%.");
}

function roleOf(row: Row, { cast, file }: ReadOptions): Role {
  const role = cast.roleOf(row.speaker);
  return role ?? fail("unknown-speaker", `"${row.speaker}" is not a known speaker.`, spanOf(row, file), cast.hint);
}

/** Spreadsheets write a merged cell once, so an empty dialogue cell repeats the one above. */
function* filledRows(lines: Lines, file: string): Generator<Row> {
  let dialogue = "";
  for (const row of tableRows(lines, file)) {
    dialogue = row.dialogue || dialogue;
    yield row.dialogue === dialogue ? row : { ...row, dialogue };
  }
}

/** Each dialogue's rows together, in the order of the file. This holds the whole log in memory. */
function regrouped(rows: Iterable<Row>): Row[] {
  const dialogues = new Map<string, Row[]>();
  for (const row of rows) {
    addTo(dialogues, row.dialogue, row);
  }
  return [...dialogues.values()].flat();
}

/** The user's rows that share a turn number are one n-best list. */
function* rowsByTurn(rows: Iterable<Row>, options: ReadOptions): Generator<Row[]> {
  let group: Row[] = [];
  for (const row of rows) {
    const first: Row | undefined = group[0];
    const same = row.turn !== "" && row.turn === first?.turn && row.dialogue === first.dialogue;
    if (first && !(same && roleOf(row, options) === "user" && roleOf(first, options) === "user")) {
      yield group;
      group = [];
    }
    group.push(row);
  }
  if (group.length > 0) yield group;
}

function turnOf(rows: readonly Row[], options: ReadOptions): Turn {
  if (roleOf(rows[0], options) === "system") return { system: rows[0].text };
  const heard: Hypothesis[] = rows.map((row) => ({ text: row.text, probability: scoreOf(row, options.file) }));
  return { user: heard.length === 1 && heard[0].probability === undefined ? heard[0].text : heard };
}

function couldBeOneList(above: Row, row: Row, options: ReadOptions): boolean {
  if (row.turn !== "" || roleOf(above, options) !== "user" || roleOf(row, options) !== "user") return false;
  return (scoreOf(above, options.file) ?? 2) + (scoreOf(row, options.file) ?? 2) <= 1;
}

function* entries(rows: Iterable<Row>, options: ReadOptions): Generator<Entry> {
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
    yield { turn: turnOf(group, options), span };
    above = row;
  }
}

/** A CSV or TSV log. Each dialogue after the first begins with a restart. */
export function readTable(lines: Lines, options: ReadOptions): Transcript {
  const rows = repeatable(() => filledRows(lines, options.file));
  const seen = new Set<string>();
  let current: string | undefined;
  let interleaved = false;
  let recording = false;
  for (const row of rows) {
    if (roleOf(row, options) === "system") recording = true;
    if (row.dialogue === current) continue;
    current = row.dialogue;
    interleaved ||= seen.has(current);
    seen.add(current);
  }
  return { recording, entries: repeatable(() => entries(interleaved ? regrouped(rows) : rows, options)) };
}
