// A value that is set and never looked for, or looked for and never set, beside one that is nearly the same.
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { addTo } from "../../base/lists.ts";
import { fold } from "../../base/text.ts";
import { headOf } from "./misspellings.ts";
import type { Survey } from "./survey.ts";
import { counts, LEAST_TYPO_LENGTH, spellingHint } from "./typos.ts";
import { ANYTHING, type ValueMention, valueMentions } from "./values.ts";

const SLOT = /\{[^{}]*\}/g;
/** Names with digits, such as X3 and C3, are close to each other on purpose. */
const WORD = /(?<![\p{L}\p{N}_-])(?!None\b)\p{L}[\p{L}_-]*(?![\p{L}\p{N}_-])/gu;
/** Words with a space between them are running text, in which a word next to another is no sign of a typo. */
const PROSE = /\p{L} \p{L}/u;

interface Word extends ValueMention {
  readonly word: string;
}

function checkVariable(survey: Survey, words: readonly Word[]): Diagnostic[] {
  const times = counts(words.map(({ word }) => fold(word)));
  const [given, sought] = [true, false].map((side) => [
    ...new Set(words.filter(({ isGiven }) => isGiven === side).map(({ word }) => word)),
  ]);
  // Where slots bring in words that the rules do not spell out, a short one may well be one of those.
  const isOpen = words.some(({ isGiven, outline }) => isGiven && outline.includes(ANYTHING));
  return words.flatMap(({ word, variable, isGiven, span }) => {
    const meant = times.get(fold(word)) === 1 ? survey.nearest(word, isGiven ? sought : given, 1) : undefined;
    if (meant === undefined || (isOpen && Math.max(word.length, meant.length) < LEAST_TYPO_LENGTH)) return [];
    const message = isGiven
      ? `No rule looks for "${word}" in ${variable}.`
      : `Nothing in the domain puts "${word}" into ${variable}.`;
    return [warning("misspelt-value", message, span, spellingHint(meant, times.get(fold(meant)) !== 1))];
  });
}

export function checkValues(survey: Survey): Diagnostic[] {
  const { definition, settings, whole, supplied } = survey;
  const byVariable = new Map<string, Word[]>();
  for (const mention of whole ? valueMentions(definition) : []) {
    const { variable, source } = mention;
    if (variable === settings.user || variable === settings.system || !supplied.has(variable)) continue;
    const words = PROSE.test(source) ? undefined : source.replace(SLOT, "*").match(WORD);
    for (const word of words ?? []) addTo(byVariable, headOf(variable), { ...mention, word });
  }
  return [...byVariable.values()].flatMap((words) => checkVariable(survey, words));
}
