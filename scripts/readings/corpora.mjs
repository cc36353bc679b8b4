// Reads the corpora of ../shared as logs.
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { formOf } from "./forms.mjs";

const SHARED = "../shared";

export const jsonLines = (path) =>
  readFileSync(`${SHARED}/${path}`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const question = (id, kind, ask, ...called) => ({ id, kind, ask, called });
export const logsOf = (set, group, form, today, dialogues) =>
  dialogues.map(({ turns }, at) => ({ ...form, set, domain: group ?? set, group: group ?? String(at), today, turns }));

/** `columns` have synonyms, and `wordings` each question's prompt and names. */
export function venueLogs(language, set, columns, wordings) {
  const { data } = Papa.parse(readFileSync(`${SHARED}/real/venues/values.csv`, "utf8").trim(), { header: true });
  const entries = (id) =>
    data
      .filter(({ slot }) => slot === id)
      .map((row) => ({ value: row.value, synonyms: columns.map((each) => row[each]) }));
  const lists = Object.fromEntries(Object.keys(wordings).map((id) => [id, entries(id)]));
  const questions = Object.entries(wordings).map(([id, words]) => question(id, id, ...words));
  const form = formOf(language, { id: "restaurant", questions, lists });
  return logsOf(set, undefined, form, "2018-08-01", jsonLines(`real/${set}/train.jsonl`));
}
