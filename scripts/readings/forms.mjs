// Tasks for training, made without a domain file.
import { listKind } from "../../src/understanding/kinds/list-kind.ts";
import { resourcesOf } from "../../src/understanding/readings/analysis/resources.ts";

const span = { file: "", line: 1, column: 1 };

/** `lists` maps a kind's name to its entries. */
export function formOf(language, { id, examples = [], questions, lists = {} }) {
  const defaults = {
    called: [],
    optional: false,
    many: false,
    isAsked: true,
    attributes: {},
    wordings: new Map(),
    span,
  };
  const declared = questions.map((question) => ({ ...defaults, ...question }));
  const task = { id, examples, questions: declared, groups: [], attributes: {}, wordings: new Map(), span };
  const listed = Object.entries(lists).map(([name, entries]) => [name, listKind(entries, language)]);
  return { task, resources: resourcesOf(language, new Map([...language.kinds, ...listed])) };
}

const READY_KIND = /^(date|time|duration|number|money|place|name|yes-no)(?: (\d+) (\d+))?$/;

export const cellsOf = (line) => line.split(/ \|(?: |$)/).map((cell) => cell.trim());

function questionOf(line, lists) {
  const [id, type, ask, called, ...said] = cellsOf(line);
  const question = { id, ask, called: called.split(", "), said: said.join(" | ") };
  const [, kind, min, max] = READY_KIND.exec(type) ?? [];
  if (kind) return { ...question, kind, min: min && Number(min), max: max && Number(max) };
  if (type.startsWith("=")) return { ...question, kind: `${type.slice(1)}-list` };
  lists[`${id}-list`] = type.replace(/^many /, "").split(", ");
  return { ...question, kind: `${id}-list`, many: type.startsWith("many ") };
}

/** The forms of a forms.txt. */
export function readForms(text, language) {
  return text
    .split(/^form /m)
    .slice(1)
    .map((block) => {
      const [head, ...lines] = block.trim().split("\n");
      const [id, ...examples] = cellsOf(head);
      const lists = {};
      const questions = lines.map((line) => questionOf(line, lists));
      return { ...formOf(language, { id, examples, questions, lists }), lists };
    });
}
