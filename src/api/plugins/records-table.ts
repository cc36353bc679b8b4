// The table behind a task's `<record>`: a CSV file, or a backend's `records`.
import { type Diagnostic, fail, warning } from "../../base/diagnostic.ts";
import type { Resolver } from "../../language/rules/imports.ts";
import type { Question, RecordDeclaration, Task } from "../../language/tasks/task.ts";
import type { CellReader } from "../../understanding/records/csv-table.ts";
import { DateOrder } from "../../understanding/records/date-order.ts";
import type { Row, Table } from "../../understanding/records/table.ts";
import { isSpoken } from "../../understanding/speech/kinds.ts";
import type { Vocabulary } from "../../understanding/vocabulary.ts";
import { isHeard } from "./records-evidence.ts";

/** Stands in for today when cells are read, so that no date is refused for being in the future. */
const LATEST = "2099-12-31";

/** Spreadsheets write dates and phone numbers as the locale does. Other cells are compared by their letters and digits. */
function readerOf(question: Question, vocabulary: Vocabulary, orders: Map<Question, DateOrder>): CellReader {
  const { kinds, language } = vocabulary;
  const kind = kinds.get(question.kind);
  if (!isHeard(question, vocabulary)) {
    const hint = "Its questions take one name, birthdate, postcode, phone, digits or code each.";
    fail("bad-records", `A record cannot be found by the question "${question.id}".`, question.span, hint);
  }
  const situation = { today: LATEST, language: language.tag, question };
  if (question.kind === "phone" && isSpoken(kind)) return (cell) => kind.code(situation).valueFor(cell) ?? cell;
  if (question.kind !== "birthdate") return (cell) => cell;
  const order = new DateOrder(kind?.find("1/2/2000", situation)[0]?.value === "2000-01-02");
  orders.set(question, order);
  return (cell) => {
    if (/^\d{4}-\d\d-\d\d(?:$|[T ])/.test(cell)) return cell.slice(0, 10);
    const [, first, second, century] = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4})$/.exec(cell) ?? [];
    if (century) return order.read(first, second, century);
    const year = /\b(?:19|20)\d\d\b/.exec(cell)?.[0];
    // Without its century, the year would be a guess.
    const [date, rival] = year ? (kind?.find(cell, { ...situation, today: `${year}-12-31` }) ?? []) : [];
    return rival ? undefined : date?.value;
  };
}

/** Checks the rows of a host's table, and turns its numbers and nulls into text. */
function checkedTable(task: Task, table: Table): Table {
  const rowOf = (given: object): Row => {
    const cells = ["id", ...task.questions.map(({ id }) => id)].map((column) => [column, (given as Row)[column] ?? ""]);
    const odd = cells.find(([column, cell]) => typeof cell === "object" || (column === "id" && cell === ""));
    if (odd) throw new Error(`a row of the records of "${task.id}" has no text as its ${odd[0]}`);
    return Object.fromEntries(cells.map(([column, cell]) => [column, String(cell)])) as Row;
  };
  return {
    get size() {
      return table.size;
    },
    find: async (column, values) => (await table.find(column, values)).map(rowOf),
  };
}

export async function tableOf(
  task: Task,
  { file, span }: RecordDeclaration,
  vocabulary: Vocabulary,
  given: Table | undefined,
  resolve: Resolver | undefined,
  diagnostics: Diagnostic[],
): Promise<Table> {
  const orders = new Map<Question, DateOrder>();
  const readers = new Map(task.questions.map((question) => [question.id, readerOf(question, vocabulary, orders)]));
  if (given && typeof given.find === "function" && given.size >= 0) return checkedTable(task, given);
  if (given || file === undefined) {
    const hint = `Name a CSV file with file="…", or give the backend of "${task.id}" records: { size, find(column, values) }.`;
    return fail("bad-records", "This record has no table.", span, hint);
  }
  const source = await resolve?.(file.replaceAll("\\", "/"), span.file);
  if (!source)
    return fail("missing-import", `Cannot find "${file}".`, span, "The path counts from the file that names it.");
  const table = (await import("../../understanding/records/csv-table.ts")).csvTable(source, readers, span);
  for (const [{ id }, { isGuessed, isMonthFirst }] of orders) {
    if (!isGuessed) continue;
    const first = isMonthFirst ? "month" : "day";
    const message = `No ${id} in ${source.file} shows whether the day or the month comes first. They are read with the ${first} first.`;
    diagnostics.push(warning("bad-records", message, span, "Write the dates as YYYY-MM-DD."));
  }
  return table;
}
