// One `<task>`, read by itself. What its parts say of each other is checked in references.ts.
import { fail, type Span } from "../../base/diagnostic.ts";
import { tidy } from "../../base/text.ts";
import { flag, oneOf, readNumber, required } from "../syntax/attributes.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { isGapName } from "./gaps.ts";
import type { Group, Premise, Question, RecordDeclaration, Task } from "./task.ts";

const TASK_ATTRIBUTES = ["id", "needs", "confirm"];
const TASK_WORDINGS = ["called", "confirm", "done", "failed"];
const QUESTION_ATTRIBUTES = [
  ...["id", "kind", "optional", "many", "asked", "min", "max", "only-if", "depends-on"],
  ...["currency", "shape", "length", "weekday"],
  ...["individual", "sort", "limit", "proposition"],
];
const QUESTION_WORDINGS = ["ask", "check", "why", "help", "invalid", "means", "denial", "indifferent"];

/** An element that holds words and nothing else. */
export function wordsOf(element: XmlElement, problems: Problems, attributes: readonly string[] = []): string {
  problems.checkShape({ ...element, text: "" }, attributes);
  problems.children(element, [], "error");
  return tidy(element.text) || fail("bad-task", `<${element.name}> is empty.`, element.span);
}

function allWords(children: readonly XmlElement[], name: string, problems: Problems): readonly string[] {
  const named = children.filter((child) => child.name === name);
  return problems.each(named, (child) => wordsOf(child, problems));
}

function wordingsOf(
  children: readonly XmlElement[],
  names: readonly string[],
  problems: Problems,
): Map<string, string> {
  const wordings = new Map<string, string>();
  const named = children.filter(({ name }) => names.includes(name));
  problems.each(named, (child) => {
    if (wordings.has(child.name)) fail("bad-task", `There is a <${child.name}> here already.`, child.span);
    wordings.set(child.name, wordsOf(child, problems));
  });
  return wordings;
}

function placesOf({ children }: XmlElement): Map<string, Span> {
  return new Map(children.map(({ name, span }) => [name, span]));
}

function namesIn(list = ""): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}

function questionId(element: XmlElement): string {
  const id = required(element, "id");
  if (isGapName(id)) return id;
  return fail("bad-task", `"${id}" cannot be an id here.`, element.span, "Use letters, digits and underscores.");
}

function premiseOf(written: string | undefined): Premise | undefined {
  if (!written?.trim()) return undefined;
  const [question, ...value] = written.split("=");
  return { question: question.trim(), value: value.length > 0 ? tidy(value.join("=")) : undefined };
}

function askOf(wordings: ReadonlyMap<string, string>, { name, span }: XmlElement): string {
  return wordings.get("ask") ?? fail("bad-task", `This <${name}> needs an <ask> with its words.`, span);
}

/** An author might expect bounds to hold for these. */
const UNBOUNDED_KINDS = ["date", "time", "duration", "birthdate"];

function readQuestion(element: XmlElement, problems: Problems): Question {
  const { attributes, span } = element;
  problems.checkShape(element, QUESTION_ATTRIBUTES);
  const children = problems.children(element, [...QUESTION_WORDINGS, "called"], "error");
  const wordings = wordingsOf(children, QUESTION_WORDINGS, problems);
  const [min, max] = ["min", "max"].map((name) => {
    const written = attributes[name];
    return written === undefined ? undefined : readNumber(written, `"${name}"`, element);
  });
  if (min !== undefined && max !== undefined && min > max) fail("bad-task", "No answer fits: min is above max.", span);
  if ((min ?? max) !== undefined && UNBOUNDED_KINDS.includes(attributes.kind ?? ""))
    fail(
      "bad-task",
      `Only a number can have a min or a max, and this is a ${attributes.kind}.`,
      span,
      "Refuse other values in a backend's check.",
    );
  const weekday = oneOf(element, "weekday", ["checked", "ignored"]);
  return {
    id: questionId(element),
    kind: required(element, "kind"),
    ask: askOf(wordings, element),
    called: allWords(children, "called", problems),
    optional: flag(element, "optional", false),
    many: flag(element, "many", false),
    isAsked: flag(element, "asked", true),
    min,
    max,
    premise: premiseOf(attributes["only-if"]),
    dependsOn: namesIn(attributes["depends-on"]),
    attributes: "weekday" in attributes ? { ...attributes, weekday } : attributes,
    wordings,
    places: placesOf(element),
    span,
  };
}

function readGroup(element: XmlElement, problems: Problems): Group {
  problems.checkShape(element, ["id", "of"]);
  const wordings = wordingsOf(problems.children(element, ["ask", "means"], "error"), ["ask", "means"], problems);
  askOf(wordings, element);
  return {
    id: questionId(element),
    parts: namesIn(required(element, "of")),
    wordings,
    places: placesOf(element),
    span: element.span,
  };
}

function readRecord(element: XmlElement, siblings: readonly XmlElement[], problems: Problems): RecordDeclaration {
  const { attributes, span } = element;
  problems.checkShape(element, ["id", "file"]);
  const named = (wanted: string) => siblings.filter(({ name }) => name === wanted);
  if (named("record")[0] !== element) fail("bad-task", "There is a <record> here already.", span);
  if (named("question").length < 2) {
    fail(
      "bad-task",
      "A task with a <record> needs two questions or more.",
      span,
      "With one, it would show whether a detail is on file.",
    );
  }
  if (named("confirm").length > 0) {
    fail(
      "bad-task",
      "A task with a <record> reads nothing back.",
      span,
      "Move the <confirm> to a task that needs this one.",
    );
  }
  return { id: questionId(element), file: attributes.file?.trim() || undefined, span };
}

export function readTask(element: XmlElement, problems: Problems): Task {
  const { attributes, span } = element;
  problems.checkShape(element, TASK_ATTRIBUTES);
  const children = problems.children(element, [...TASK_WORDINGS, "example", "question", "group", "record"], "error");
  const named = (wanted: string) => children.filter(({ name }) => name === wanted);
  // Only checked here: `isConfirmed` reads the attribute.
  flag(element, "confirm", true);
  return {
    id: required(element, "id"),
    examples: allWords(children, "example", problems),
    questions: problems.each(named("question"), (child) => readQuestion(child, problems)),
    groups: problems.each(named("group"), (child) => readGroup(child, problems)),
    record: problems.each(named("record"), (child) => readRecord(child, children, problems))[0],
    needs: attributes.needs?.trim() || undefined,
    attributes,
    wordings: wordingsOf(children, TASK_WORDINGS, problems),
    places: placesOf(element),
    span,
  };
}
