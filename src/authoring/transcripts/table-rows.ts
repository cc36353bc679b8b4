import Papa from "papaparse";
import { fail, type Span } from "../../base/diagnostic.ts";
import { enforce } from "../../base/limits.ts";
import { castOf } from "./cast.ts";
import { Columns, hasTurns, type Row } from "./columns.ts";
import type { Lines } from "./transcript.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const COMMENT = /^(# |```)/;
const USUAL_CAST = castOf();
const QUOTE_HINT = 'Write "" for a quote in a cell, and put quotes around that cell.';

interface Layout {
  readonly header: string;
  readonly delimiter: string;
  readonly parser: Papa.Parser;
  readonly width: number;
  readonly columns: Columns;
}

/** The text of a row, which goes on over several lines while a quote is open. */
interface Open {
  readonly text: string;
  readonly span: Span;
}

function parse(parser: Papa.Parser, text: string): { cells: string[]; problem?: string } {
  const { data, errors }: Papa.ParseResult<string[]> = parser.parse(text, 0, false);
  return { cells: data[0] ?? [], problem: errors[0]?.code };
}

function layoutOf(header: string, span: Span): Layout | undefined {
  for (const delimiter of DELIMITERS) {
    const parser = new Papa.Parser({ delimiter });
    const { cells } = parse(parser, header);
    if (!hasTurns(cells)) continue;
    const width = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    return { header: header.trim(), delimiter, parser, width, columns: new Columns(cells, span) };
  }
  return undefined;
}

function rowOf(cells: readonly string[], { columns, width, delimiter }: Layout, span: Span): Row {
  if (cells.slice(width).some((cell) => cell.trim() !== "")) {
    const hint = `Put quotes around a cell that holds ${JSON.stringify(delimiter)}.`;
    fail("table-row", `This row has ${cells.length} cells, but the header has ${width}.`, span, hint);
  }
  return columns.row(cells, span);
}

/** Whether the line would be a row by itself, with quotes as plain characters. `isSpeaker` judges that cell. */
function isWholeRow(
  line: string,
  { delimiter, width, columns }: Layout,
  isSpeaker: (name: string) => unknown,
): boolean {
  const cells = line.split(delimiter);
  return cells.length >= width && Boolean(isSpeaker(columns.speakerIn(cells)));
}

/** The rows of a CSV or TSV log with named columns. Lines above the header are a title. */
export function* tableRows(lines: Lines, file: string): Generator<Row> {
  let layout: Layout | undefined;
  let titleLine = 0;
  let open: Open | undefined;
  let line = 0;
  const speakers = new Set<string>();
  const isKnown = (name: string) => speakers.has(name) || USUAL_CAST.roleOf(name);
  // Tab-separated files often have no quoting, so a quote there may be part of the words.
  const isLiteral = ({ text }: Open, layout: Layout) =>
    layout.delimiter === "\t" && !text.trim().includes("\n") && isWholeRow(text, layout, Boolean);
  for (const raw of lines) {
    const here = { file, line: ++line, column: 1 };
    if (!layout) {
      layout = layoutOf(raw, here);
      if (raw.trim() !== "") titleLine ||= line;
      continue;
    }
    if (open && isLiteral(open, layout) && isWholeRow(raw, layout, Boolean)) {
      yield rowOf(open.text.split("\t"), layout, open.span);
      open = undefined;
    } else if (open && isWholeRow(open.text, layout, Boolean) && isWholeRow(raw, layout, isKnown)) {
      fail(
        "table-row",
        "A quote that opens in this row never closes in it, and takes in the next row.",
        open.span,
        QUOTE_HINT,
      );
    }
    if (!open && raw.trim() === layout.header) continue;
    if (!open && COMMENT.test(raw) && !isWholeRow(raw, layout, (name) => name && !COMMENT.test(name))) continue;
    const span: Span = open?.span ?? here;
    const text: string = open ? `${open.text}\n${raw}` : raw;
    if (open) enforce("utterance length", text.length, "The cell whose quote opens in this row", span);
    let { cells, problem } = parse(layout.parser, text);
    if (problem === "InvalidQuotes" && layout.delimiter === "\t" && !open)
      [cells, problem] = [raw.split("\t"), undefined];
    if (problem === "InvalidQuotes")
      fail("table-row", "A cell of this row goes on after its closing quote.", span, QUOTE_HINT);
    open = problem ? { text, span } : undefined;
    if (open || cells.every((cell) => cell.trim() === "")) continue;
    const row = rowOf(cells, layout, span);
    speakers.add(row.speaker);
    yield row;
  }
  if (open && layout && isLiteral(open, layout)) yield rowOf(open.text.split("\t"), layout, open.span);
  else if (open) fail("table-row", "A quote that opens in this row never closes.", open.span, QUOTE_HINT);
  if (!layout && titleLine > 0) {
    const hint = "Add a header such as: dialogue,speaker,text,score";
    fail("table-header", "No line names the columns speaker and text.", { file, line: titleLine, column: 1 }, hint);
  }
}
