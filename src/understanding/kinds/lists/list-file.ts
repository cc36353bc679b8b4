// A list from a CSV file: <kind.food file="values.csv" column="value" synonyms="also" where="slot=food"/>.
import { fail } from "../../../base/diagnostic.ts";
import { didYouMean } from "../../../base/suggest.ts";
import { fold, tidy } from "../../../base/text.ts";
import type { Source } from "../../../language/rules/imports.ts";
import type { XmlElement } from "../../../language/syntax/xml.ts";
import { type CsvRow, readCsv } from "../../text/csv.ts";
import type { Entry } from "./list-index.ts";

/** Blanks the lines above the one that has the heading `column`, so that the others keep their numbers. */
function withoutTitle(text: string, column: string | undefined): string {
  const lines = text.split(/\r\n?|\n/);
  const isHeading = (line: string) =>
    line.split(/[\t;,]/).some((cell) => fold(tidy(cell.replaceAll('"', ""))) === fold(column ?? ""));
  const above = column ? lines.findIndex(isHeading) : 0;
  return above > 0 ? lines.fill("", 0, above).join("\n") : text;
}

/** Signs that the first row is a title, so that the heading below it would become a value. */
function hasTitle([first, ...rows]: readonly CsvRow[], text: string, list: string): boolean {
  if (rows.length === 0) return false;
  // The delimiter is taken from the first row, so the cells of the second are counted in its text.
  const second = text.split(/\r\n?|\n/)[rows[0].span.line - 1];
  const isWider = /[\t;,]\s*[^\s;,]/.test(second.replace(/"[^"]*"/g, "x"));
  const isSetOff = rows[0].span.line > first.span.line + 1 && rows[1]?.span.line === rows[0].span.line + 1;
  const headings = ["name", "value", fold(list.slice(list.indexOf(".") + 1))];
  const isHeading = ({ cells }: CsvRow): boolean =>
    headings.some((each) => [each, `${each}s`].includes(fold(cells[0])));
  return (
    !isHeading(first) && (first.cells[0].startsWith("#") || isWider || isSetOff || rows.slice(0, 2).some(isHeading))
  );
}

/** The first row names the columns. Synonyms in one cell are parted by commas, semicolons or bars. */
export function entriesInFile(source: Source, { name, attributes, span }: XmlElement): Entry[] {
  const all: CsvRow[] = [];
  readCsv({ ...source, text: withoutTitle(source.text, attributes.column) }, "bad-list", (row) => all.push(row));
  const [heading, ...rows] = all;
  const names = heading?.cells ?? fail("bad-list", `${source.file} is empty.`, span);
  const columnOf = (wanted: string): number => {
    const found = names.flatMap((each, i) => (fold(each) === fold(tidy(wanted)) ? i : []));
    if (found.length === 1) return found[0];
    const hint = didYouMean(wanted, names) ?? `Its first row has: ${names.join(", ")}.`;
    return fail(
      "bad-list",
      `${source.file} has ${found.length || "no"} column${found.length ? "s" : ""} "${wanted}".`,
      span,
      hint,
    );
  };
  if (attributes.column === undefined && names.filter(Boolean).length > 1) {
    fail(
      "bad-list",
      `<${name}> must name the column of ${source.file} that has its values.`,
      span,
      `Add column="${names[0]}".`,
    );
  }
  if (attributes.column === undefined && hasTitle(all, source.text, name)) {
    const hint = 'Name the heading of its values, as in column="name".';
    fail("bad-list", `The first row of ${source.file} looks like a title, and not like a heading.`, span, hint);
  }
  const column = attributes.column === undefined ? 0 : columnOf(attributes.column);
  const synonyms = attributes.synonyms?.split(",").map(columnOf) ?? [];
  const [, tested, wanted] = /^([^=]+)=(.*)$/.exec(attributes.where ?? "") ?? [];
  if (attributes.where !== undefined && !tested) fail("bad-list", 'Write a condition as where="COLUMN=VALUE".', span);
  const test = tested ? columnOf(tested) : undefined;
  const entries = rows.flatMap(({ cells, span: row }): Entry[] => {
    if (cells.slice(names.length).some(Boolean)) {
      fail(
        "bad-list",
        "This row has more cells than the first row.",
        row,
        "Put quotation marks round a cell that has a comma in it.",
      );
    }
    if (!cells[column] || (test !== undefined && fold(cells[test] ?? "") !== fold(tidy(wanted)))) return [];
    if (/[,()[\]{}]/.test(cells[column]))
      fail("bad-list", `The value "${cells[column]}" has a comma or a bracket.`, row);
    return [
      {
        value: cells[column],
        synonyms: synonyms.flatMap((each) => cells[each]?.split(/[,;|]/).map(tidy).filter(Boolean) ?? []),
      },
    ];
  });
  return entries.length > 0 ? entries : fail("bad-list", `${source.file} has no values for <${name}>.`, span);
}
