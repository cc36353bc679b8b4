// What a domain must supply because its language does not.
import { lexisOf } from "../../api/lexis.ts";
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import type { Vocabulary } from "../../understanding/vocabulary.ts";
import { WORDING_GAPS, type WordingId } from "../../understanding/wording/wordings.ts";

/** False for a wording that this domain can never say. */
function isNeeded(id: string, { assistant: { tasks, handover }, language }: Vocabulary): boolean {
  const questions = tasks.flatMap((task) => task.questions);
  if (/^(?:task|anything-else|wants|about|help-t)/.test(id)) return tasks.some(({ examples }) => examples.length > 0);
  if (/^(?:again-|no-record)/.test(id)) return language.hearing !== undefined;
  if (/^(?:out-of-range|too-)/.test(id)) return questions.some(({ min, max }) => (min ?? max) !== undefined);
  if (id === "no-handover") return !handover;
  // These have a plainer wording to stand in for them.
  return !/^(?:welcome|check-name|vague-)/.test(id);
}

export function checkWordings({ assistant, settings }: Definition): Diagnostic[] {
  const span = assistant.tasks[0]?.span;
  if (!span) return [];
  const vocabulary = lexisOf(settings);
  const { language, kinds } = vocabulary;
  const missing = (Object.keys(WORDING_GAPS) as WordingId[]).filter(
    (id) => !language.wordings.lines[id] && !assistant.wordings.has(id) && isNeeded(id, vocabulary),
  );
  const found: Diagnostic[] = [];
  if (!language.readings && !kinds.has("yes-no")) {
    const message = `No word of the language ${language.tag} is known as a yes or a no, so nothing can be confirmed.`;
    found.push(warning("missing-wording", message, span, "List them as <kind.yes-no>yes: …; no: …</kind.yes-no>."));
  }
  if (missing.length > 0) {
    const message = `The language ${language.tag} has no words for: ${missing.join(", ")}.`;
    found.push(warning("missing-wording", message, span, `Supply each, as in <wording id="${missing[0]}">.`));
  }
  return found;
}
