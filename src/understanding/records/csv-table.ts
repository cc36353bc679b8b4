// Records from a CSV file, with an index on each column that a question asks for.
import { fail, type Span } from "../../base/diagnostic.ts";
import { addTo } from "../../base/lists.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { Source } from "../../language/rules/imports.ts";
import { keyOf } from "../speech/transcription.ts";
import { type CsvRow, readCsv } from "../text/csv.ts";
import type { Row, Table } from "./table.ts";

/** Makes a cell into a value as `slot` has it. Undefined if it is none. */
export type CellReader = (cell: string) => string | undefined;

/** What a spreadsheet leaves of a long number. */
const ROUNDED = /^\d[.,]\d+E\+\d+$/i;

function placesOf({ cells, span }: CsvRow, columns: readonly string[]): number[] {
  return columns.map((column) => {
    const places = cells.flatMap((cell, i) => (keyOf(cell) === keyOf(column) ? i : []));
    if (places.length === 1) return places[0];
    const problem = places.length > 0 ? `${places.length} columns` : "no column";
    // The first row may be a person's details, which do not belong in a log.
    const hint = didYouMean(column, cells) ?? `The first row must name the columns ${columns.join(", ")}.`;
    return fail("bad-records", `The table has ${problem} "${column}".`, span, hint);
  });
}

/** The first row names the columns: `id`, and one for each of the `readers`. Others are not kept. */
export function csvTable(source: Source, readers: ReadonlyMap<string, CellReader>, declared: Span): Table {
  const columns = ["id", ...readers.keys()];
  const indices = new Map([...readers.keys()].map((column) => [column, new Map<string, Row[]>()]));
  const ids = new Set<string>();
  let [places, width] = [[] as number[], 0];
  readCsv(source, "bad-records", ({ cells, span }) => {
    if (width === 0) {
      [places, width] = [placesOf({ cells, span }, columns), cells.length];
      return;
    }
    const bad = (problem: string, hint?: string) => fail("bad-records", `This row ${problem}.`, span, hint);
    if (cells.slice(width).some(Boolean))
      bad("has more cells than the first row", "Put quotation marks round a cell that has a comma in it.");
    const id = cells[places[0]] || bad("has no id");
    if (ids.has(id)) bad(`has the id "${id}", which an earlier row has too`);
    ids.add(id);
    const row: Record<string, string> & Row = { id };
    for (const [i, column] of columns.entries()) {
      const cell = cells[places[i]];
      if (ROUNDED.test(cell))
        bad(`has a rounded number as its ${column}`, "Have the spreadsheet keep that column as text.");
      const index = indices.get(column);
      if (!cell || !index) continue;
      row[column] =
        readers.get(column)?.(cell) ??
        bad(
          `has a ${column} that cannot be read as just one value`,
          "Write a date as YYYY-MM-DD, or with the day and month in the order of the domain's language.",
        );
      addTo(index, keyOf(row[column]), row);
    }
  });
  if (width === 0) fail("bad-records", `${source.file} is empty.`, declared);
  if (ids.size === 0) fail("bad-records", `${source.file} has only the row that names its columns.`, declared);
  return {
    size: ids.size,
    find: (column, values) => [...new Set(values.map(keyOf))].flatMap((key) => indices.get(column)?.get(key) ?? []),
  };
}
