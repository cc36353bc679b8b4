// Names that are legal where they stand, but are used once and lie next to a name that matters.
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { closest } from "../../base/suggest.ts";
import { PREDICTION } from "../../engine/runtime/agreement.ts";
import { writesOf } from "../../language/rules/usage.ts";
import { TELLING_LENGTH } from "./names.ts";

import { type Survey, USUAL } from "./survey.ts";

const SETTINGS = "user system floor horizon discount samples modules monitor hide budget pruning learning inputs".split(
  " ",
);
/** OpenDial's own, which mean nothing here. */
const IGNORED_SETTINGS = ["gui", "timeout", "discretisation", "recording", "connect", "planner"];

function counts<T>(items: Iterable<T>): Map<T, number> {
  const all = new Map<T, number>();
  for (const item of items) all.set(item, (all.get(item) ?? 0) + 1);
  return all;
}

function checkSets(survey: Survey): Diagnostic[] {
  const { entries, supplied, settings, flow, definition, read } = survey;
  const matters = (name: string) => name === settings.system || flow.has(name) || read.has(name);
  const targets = supplied.sorted.filter(matters);
  const setters = entries.flatMap(({ rule }) => writesOf(rule));
  const times = counts(setters.map(({ variable }) => variable.source));
  return setters.flatMap(({ variable: { source: name, parts }, span }) => {
    if (parts || times.get(name) !== 1 || USUAL.includes(name) || definition.variables.has(name) || matters(name))
      return [];
    const predicted = name.endsWith(PREDICTION) ? name.slice(0, -PREDICTION.length) : undefined;
    if (predicted !== undefined && (supplied.has(predicted) || USUAL.includes(predicted))) return [];
    const meant = survey.nearest(predicted ?? name, targets);
    if (meant === undefined || Math.abs((predicted ?? name).length - meant.length) > 1) return [];
    if (name.length < TELLING_LENGTH && (!USUAL.includes(meant) || name.length !== meant.length)) return [];
    const hint = `Did you mean "${meant}${predicted === undefined ? "" : PREDICTION}"?`;
    return [warning("misspelt-variable", `"${name}" is set only here, and no rule reads it.`, span, hint)];
  });
}

function checkPatterns(survey: Survey): Diagnostic[] {
  return survey.entries.flatMap(({ reads }) => {
    const times = counts(reads.map(({ slot }) => slot));
    return reads.flatMap(({ name: { source: name, parts }, slot, role, span }) => {
      if (role !== "pattern" || slot?.local || parts || times.get(slot) !== 1 || name.length < TELLING_LENGTH)
        return [];
      const meant = survey.supplied.has(name) ? undefined : survey.nearest(name);
      // Slots are often named after a variable, with a capital.
      if (meant === undefined || name.toLowerCase() === meant.toLowerCase()) return [];
      const message = `{${name}} is no variable and is used only here, so it matches anything.`;
      return [warning("misspelt-variable", message, span, `Did you mean "${meant}"? Write * to match anything.`)];
    });
  });
}

function checkSettings({ settings }: Survey): Diagnostic[] {
  return settings.elements.flatMap(({ name, span }) => {
    const meant = SETTINGS.includes(name) || IGNORED_SETTINGS.includes(name) ? undefined : closest(name, SETTINGS);
    const message = `The engine has no setting <${name}>.`;
    return meant === undefined ? [] : [warning("misspelt-setting", message, span, `Did you mean "${meant}"?`)];
  });
}

export function checkSpelling(survey: Survey): Diagnostic[] {
  return [...(survey.whole ? checkSets(survey) : []), ...checkPatterns(survey), ...checkSettings(survey)];
}
