import Papa from "papaparse";
import { fail, type Span } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import { asTyped } from "./tidy.ts";
import type { Lines } from "./transcript.ts";

/** The headings of each column, without letter case, spaces or punctuation. The first that occurs is taken. */
const HEADINGS = {
  dialogue: ["dialogue", "dialog", "conversation", "session"].flatMap((name) => [name, `${name}id`]),
  turn: ["turn", "turnid", "turnnumber"],
  speaker: ["speaker", "role"],
  text: ["text", "utterance"],
  score: ["score", "confidence", "probability"],
};
const DELIMITERS = [",", ";", "\t", "|"];

type Column = keyof typeof HEADINGS;

/** A cell is empty if the table has no such column. */
export type Row = Readonly<Record<Column, string>> & { readonly line: number };

interface Layout {
  readonly delimiter: string;
  readonly parser: Papa.Parser;
  readonly width: number;
  /** -1 for a column that is missing. */
  readonly columns: Readonly<Record<Column, number>>;
}

function parse(parser: Papa.Parser, text: string): { cells: string[]; problem?: string } {
  const { data, errors }: Papa.ParseResult<string[]> = parser.parse(text, 0, false);
  return { cells: data[0] ?? [], problem: errors[0]?.code };
}

function layoutOf(header: string, span: Span): Layout | undefined {
  for (const delimiter of DELIMITERS) {
    const parser = new Papa.Parser({ delimiter });
    const headings = parse(parser, header).cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ""));
    const place = (names: readonly string[]) => names.map((name) => headings.indexOf(name)).find((at) => at >= 0) ?? -1;
    const places = Object.entries(HEADINGS).map(([column, names]) => [column, place(names)] as const);
    const columns = Object.fromEntries(places) as Layout["columns"];
    if (columns.speaker < 0 || columns.text < 0) continue;
    for (const [column, at] of places) {
      if (at >= 0 && headings.lastIndexOf(headings[at]) > at) {
        fail("table-header", `The table has two ${column} columns.`, span, "Rename one.");
      }
    }
    return { delimiter, parser, width: headings.findLastIndex(Boolean) + 1, columns };
  }
  return undefined;
}

function rowOf(cells: readonly string[], { columns, width, delimiter }: Layout, span: Span): Row {
  if (cells.slice(width).some((cell) => cell.trim() !== "")) {
    const hint = `Put quotes around a cell that holds ${JSON.stringify(delimiter)}.`;
    fail("table-row", `This row has ${cells.length} cells, but the header has ${width}.`, span, hint);
  }
  const cell = (column: Column) => asTyped(cells[columns[column]] ?? "").trim();
  const row = { dialogue: cell("dialogue"), turn: cell("turn"), speaker: cell("speaker"), score: cell("score") };
  if (row.speaker === "") fail("table-row", "This row has no speaker.", span);
  return { ...row, text: cell("text").replaceAll("\n", " "), line: span.line };
}

/** The rows of a CSV or TSV log with named columns. Lines above the header are a title. */
export function* tableRows(lines: Lines, file: string): Generator<Row> {
  let layout: Layout | undefined;
  let header = "";
  let titleLine = 0;
  // A row that goes on over several lines, since a quote is open.
  let open: { text: string; span: Span } | undefined;
  let line = 0;
  for (const raw of lines) {
    line++;
    const span: Span = open?.span ?? { file, line, column: 1 };
    if (!layout) {
      header = raw.trim();
      layout = layoutOf(raw, span);
      if (header !== "") titleLine ||= line;
      continue;
    }
    if (!open && (raw.trim() === header || /^(# |```)/.test(raw))) continue;
    const text: string = open ? `${open.text}\n${raw}` : raw;
    if (open) enforce("utterance length", text.length, "The cell whose quote opens in this row", span);
    let { cells, problem } = parse(layout.parser, text);
    // Tab-separated files often have no quoting, so a quote there may be part of the words.
    if (problem === "InvalidQuotes" && layout.delimiter === "\t" && !open)
      [cells, problem] = [raw.split("\t"), undefined];
    if (problem === "InvalidQuotes") {
      fail("table-row", "A cell of this row goes on after its closing quote.", span, 'Write "" for a quote in a cell.');
    }
    open = problem ? { text, span } : undefined;
    if (!open && cells.some((cell) => cell.trim() !== "")) yield rowOf(cells, layout, span);
  }
  if (open) fail("table-row", "A quote that opens in this row never closes.", open.span);
  if (!layout && titleLine > 0) {
    const hint = "Add a header such as: dialogue,speaker,text,score";
    fail("table-header", "No line names the columns speaker and text.", { file, line: titleLine, column: 1 }, hint);
  }
}
