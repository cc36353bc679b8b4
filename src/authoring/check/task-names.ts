// The library reads an author's terms by pattern, so one with a typo in it passes without an effect.
import { lexisOf } from "../../api/lexis.ts";
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { didYouMean } from "../../base/suggest.ts";
import { fold } from "../../base/text.ts";
import { LIBRARY } from "../../language/rules/imports.ts";
import { isInLibrary, questionOf } from "../explain/tasks/library.ts";
import { mentionsIn } from "./misspellings.ts";
import type { Survey } from "./survey.ts";
import { counts, LEAST_TYPO_LENGTH } from "./typos.ts";
import { valueMentions } from "./values.ts";

const COMMENT = /<!--.*?-->/gs;
const WORD = /\p{L}[\p{L}\p{N}_]*/gu;
const FUNCTOR = /\p{L}[\p{L}\p{N}_]*(?=\()/gu;
/** A functor, or a whole argument of one. */
const TERM_PART = /(?<![\p{L}\p{N}_{-])\p{L}[\p{L}_]*(?=\()|(?<=\w\(|,)\p{L}[\p{L}_]*(?=[,)])/gu;

function textOf({ definition }: Survey, ofLibrary: boolean): string {
  const files = [...definition.sources].filter(
    ([file]) => file.startsWith(LIBRARY) === ofLibrary && file.endsWith(".xml"),
  );
  return files.map(([, text]) => text.replace(COMMENT, "")).join("\n");
}

function checkSlotNames(survey: Survey, questions: readonly string[]): Diagnostic[] {
  const known = new Set(questions.map(fold));
  return mentionsIn(survey).flatMap(({ name, span }) => {
    const id = questionOf(name);
    if (id === undefined || id.includes("*") || known.has(fold(id))) return [];
    return [
      warning(
        "unset-variable",
        `No task has the question "${id}", so ${name} is None.`,
        span,
        didYouMean(id, questions),
      ),
    ];
  });
}

/** A word of a term that stands once in the whole domain, beside a name that the library or a declaration knows. */
function checkTerms(survey: Survey, declared: readonly string[]): Diagnostic[] {
  const { definition, settings } = survey;
  const [own, library] = [textOf(survey, false), textOf(survey, true)];
  const times = counts(fold(`${own} ${library}`).match(WORD) ?? []);
  const targets = [...new Set([...declared, ...(`${own} ${library}`.match(FUNCTOR) ?? [])])];
  return valueMentions(definition).flatMap(({ variable, source, span }) => {
    if (isInLibrary(span) || variable === settings.user || variable === settings.system) return [];
    return (source.match(TERM_PART) ?? []).flatMap((word) => {
      const isLone = times.get(fold(word)) === 1 && !declared.includes(word);
      const meant = isLone ? survey.nearest(word, targets, 1) : undefined;
      if (meant === undefined || Math.max(word.length, meant.length) < LEAST_TYPO_LENGTH) return [];
      return [
        warning("misspelt-value", `Nothing else in the domain knows "${word}".`, span, `Did you mean "${meant}"?`),
      ];
    });
  });
}

export function checkTaskNames(survey: Survey): Diagnostic[] {
  const { tasks, wordings } = survey.definition.assistant;
  if (tasks.length === 0 || !survey.whole) return [];
  const questions = tasks.flatMap((task) => [...task.questions, ...task.groups]).map(({ id }) => id);
  // `means-free` words the term `free`.
  const worded = [...wordings.keys()].map((id) => id.replace(/^\w+-/, ""));
  const declared = [...questions, ...tasks.map(({ id }) => id), ...worded, ...lexisOf(survey.settings).kinds.keys()];
  return [...checkSlotNames(survey, questions), ...checkTerms(survey, declared)];
}
