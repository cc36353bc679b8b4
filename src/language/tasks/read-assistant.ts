import { fail } from "../../base/diagnostic.ts";
import { readNumber, required } from "../syntax/attributes.ts";
import type { Problems } from "../syntax/problems.ts";
import type { XmlElement } from "../syntax/xml.ts";
import { readTask, wordsOf } from "./read-task.ts";
import { checkReferences } from "./references.ts";
import type { Assistant, Handover } from "./task.ts";

const DEFAULT_LANGUAGE = "en-US";

/** Checked by its shape, since `Intl` takes milliseconds to start. */
function readLanguage({ attributes, span }: XmlElement): string | undefined {
  const tag = attributes.language?.trim().replaceAll("_", "-");
  if (tag === undefined || /^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-\d{3})?(?:-[a-z\d]{5,8})*$/i.test(tag)) return tag;
  return fail("bad-attribute", `"${tag}" is not a language tag.`, span, 'Write one such as "en-GB" or "de".');
}

function readHandover(element: XmlElement, problems: Problems): Handover {
  const { attributes, span } = element;
  const after = attributes.after === undefined ? undefined : readNumber(attributes.after, '"after"', element);
  if (after !== undefined && !(Number.isInteger(after) && after > 0)) {
    fail("bad-number", '"after" must be a whole number of turns, from 1 up.', span);
  }
  return { after, wording: wordsOf(element, problems, ["after"]), span };
}

/** From the root elements of a domain's files, of which the first that names a language decides, and their children. */
export function readAssistant(
  roots: readonly XmlElement[],
  elements: readonly XmlElement[],
  problems: Problems,
): Assistant {
  const named = (wanted: string) => elements.filter(({ name }) => name === wanted);
  const faults = problems.diagnostics.length;
  const tasks = problems.each(named("task"), (element) => readTask(element, problems));
  // A question that could not be read would be missed by all that refer to it.
  if (problems.diagnostics.slice(faults).every(({ severity }) => severity !== "error"))
    checkReferences(tasks, problems);
  const wordings = problems.each(named("wording"), (element) => {
    return [required(element, "id"), { text: wordsOf(element, problems, ["id"]), span: element.span }] as const;
  });
  return {
    language: problems.each(roots, readLanguage)[0] ?? DEFAULT_LANGUAGE,
    tasks,
    handover: problems.each(named("handover"), (element) => readHandover(element, problems)).at(-1),
    wordings: new Map(wordings),
  };
}
