// The NSU library's declarations are ordinary values, so the reader cannot know that one is wrong.
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import { membersOf, type Value } from "../../base/value.ts";
import { LIBRARY } from "../../language/rules/imports.ts";
import type { Declared } from "../../language/rules/read-variable.ts";
import type { Survey } from "./survey.ts";

const DECLARATIONS = `${LIBRARY}context/declarations.xml`;
const READY_KINDS = ["number", "ordinal", "date", "time", "money", "place", "name"];
const FIELDS =
  "kind individual whether ask check means denial optional indifferent only-if implies adds-up limit called sort part-of answered-by".split(
    " ",
  );

function membersIn(declared: Declared | undefined): readonly Value[] {
  return declared?.kind === "discrete" ? declared.outcomes.flatMap(([value]) => membersOf(value)) : [];
}

/** `kind(date)` as `kind` and `date`. */
function fieldsOf(declared: Declared): Map<string, string> {
  return new Map(membersIn(declared).map(({ text }) => [text.replace(/\(.*/, ""), /\((.*)\)$/.exec(text)?.[1] ?? ""]));
}

export function checkQuestions({ definition: { variables, settings, sources } }: Survey): Diagnostic[] {
  if (!sources.has(DECLARATIONS)) return [];
  const found: Diagnostic[] = [];
  const report = ({ span }: Declared, message: string, hint?: string) =>
    found.push(warning("bad-question", message, span, hint));
  const kinds = [...READY_KINDS, ...settings.elements.flatMap(({ name }) => /^kind\.(.+)/.exec(name)?.[1] ?? [])];
  const questions: string[] = [];
  const owners = new Map<string, string>();

  for (const [name, declared] of variables) {
    const question = /^question\((.+)\)$/.exec(name)?.[1];
    if (question === undefined) continue;
    questions.push(question);
    const fields = fieldsOf(declared);
    // An author's own rules may read further fields, so only a near miss is reported.
    for (const field of fields.keys()) {
      const hint = FIELDS.includes(field) ? undefined : didYouMean(field, FIELDS);
      if (hint) report(declared, `${name} has the unknown field "${field}".`, hint);
    }
    const [kind, individual] = [fields.get("kind"), fields.get("individual")];
    if (kind === undefined) continue;
    if (!kinds.includes(kind)) {
      const hint = didYouMean(kind, kinds) ?? `List its values in a setting <kind.${kind}>.`;
      report(declared, `No answer to ${name} can be understood, since there is no kind "${kind}".`, hint);
    }
    if (individual === undefined)
      report(declared, `${name} has no individual to hold its answer.`, "Add one, such as individual(A1).");
    else if (owners.has(individual))
      report(declared, `${name} has the individual of ${owners.get(individual)}.`, "Each needs its own.");
    else owners.set(individual, name);
  }

  const agenda = variables.get("agenda");
  for (const { text } of membersIn(agenda)) {
    if (!agenda || questions.includes(text)) continue;
    report(agenda, `The agenda names "${text}", but there is no question(${text}).`, didYouMean(text, questions));
  }
  return found;
}
