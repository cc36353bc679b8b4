import { fail } from "../../base/diagnostic.ts";
import { readNumber, required } from "../syntax/attributes.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { readLanguage } from "./read-language.ts";
import { readTask, wordsOf } from "./read-task.ts";
import { checkReferences } from "./references.ts";
import type { Assistant, Handover } from "./task.ts";

function readHandover(element: XmlElement, problems: Problems): Handover {
  const { attributes, span } = element;
  const after = attributes.after === undefined ? undefined : readNumber(attributes.after, '"after"', element);
  if (after !== undefined && !(Number.isInteger(after) && after > 0)) {
    fail("bad-number", '"after" must be a whole number of turns, from 1 up.', span);
  }
  return { after, wording: wordsOf(element, problems, ["after"]), span };
}

/** From the root elements of a domain's files, and their children. */
export function readAssistant(
  roots: readonly XmlElement[],
  elements: readonly XmlElement[],
  problems: Problems,
): Assistant {
  const named = (wanted: string) => elements.filter(({ name }) => name === wanted);
  const faults = problems.diagnostics.length;
  const tasks = problems.each(named("task"), (element) => readTask(element, problems));
  // After an error, each reference to the unread question would be reported too.
  if (problems.diagnostics.slice(faults).every(({ severity }) => severity !== "error"))
    checkReferences(tasks, problems);
  const wordings = problems.each(named("wording"), (element) => {
    return [required(element, "id"), { text: wordsOf(element, problems, ["id"]), span: element.span }] as const;
  });
  return {
    language: readLanguage(roots, problems),
    tasks,
    handover: problems.each(named("handover"), (element) => readHandover(element, problems)).at(-1),
    wordings: new Map(wordings),
  };
}
