import Papa from "papaparse";
import { fail, type Span } from "../../base/diagnostic.ts";
import { tidy } from "../../base/text.ts";
import type { Source } from "../../language/rules/imports.ts";

export interface CsvRow {
  readonly cells: readonly string[];
  readonly span: Span;
}

const cleaned = (cell: string) => tidy(cell.replace(/[\u200b\u2060\ufeff]/g, ""));

/** The heading tells the delimiter, since spreadsheets write commas, semicolons or tabs. */
export function readCsv({ file, text: saved }: Source, code: string, take: (row: CsvRow) => void): void {
  const lines = saved.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  // Excel may name the delimiter on a line of its own, and a table that was copied from Markdown has fences.
  const text = lines.replace(/^sep=.$/im, "").replace(/^```\w*$/gm, "");
  const heading = /\S.*/.exec(text)?.[0].replace(/"[^"]*"/g, "") ?? "";
  const delimiter = [..."\t;,"].reduce((best, each) =>
    heading.split(each).length >= heading.split(best).length ? each : best,
  );
  let [line, position] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }) {
      const span = { file, line, column: 1 };
      if (errors.length > 0) fail(code, "A quotation mark in this row is not closed.", span);
      const cells = data.map(cleaned);
      if (cells.some(Boolean)) take({ cells, span });
      line += text.slice(position, meta.cursor).split("\n").length - 1;
      position = meta.cursor;
    },
  });
}
