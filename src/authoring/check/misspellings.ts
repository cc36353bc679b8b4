// Finds legal names that are used only once, and are spelt almost like a name that the domain relies on.
import { type Diagnostic, type Span, warning } from "../../base/diagnostic.ts";
import { closest } from "../../base/suggest.ts";
import { PREDICTION } from "../../engine/runtime/agreement.ts";
import { outlineOf, writesOf } from "../../language/rules/usage.ts";
import { outlineOfPattern } from "./outlines.ts";
import { STANDARD_NAMES, type Survey } from "./survey.ts";
import { counts, LEAST_TYPO_LENGTH, spellingHint } from "./typos.ts";

/** `^t` and `^o` mean something else. */
const BROKEN_PREDICTION = /(\^[^to\d]?|\^\^p|\^pp|p\^)$/;
const ARGUMENT = /(?<=[(,]\s*)[\p{L}_][\p{L}\p{N}_-]*(?=\s*[,)])/gu;

const SETTINGS = "user system floor horizon discount samples modules monitor hide budget learning inputs".split(" ");
/** OpenDial's own, which mean nothing here. */
const IGNORED_SETTINGS = ["gui", "timeout", "discretisation", "recording", "connect", "planner"];

/** A name, or its outline, where it stands. */
interface Mention {
  readonly name: string;
  readonly span: Span;
}

/** `shape(left)` goes by `shape`, since it is read as `shape({O})`. */
export const headOf = (name: string): string => name.replace(/[([].*/s, "");

function writesIn({ entries, definition }: Survey): Mention[] {
  const setters = entries.flatMap(({ rule }) => writesOf(rule));
  return [
    ...definition.variables.values(),
    ...setters.map(({ variable, span }) => ({ name: outlineOf(variable), span })),
  ];
}

function readsIn({ entries, definition }: Survey): Mention[] {
  const uses = entries.flatMap(({ reads }) => reads).filter(({ slot }) => !slot?.local);
  return [
    ...uses.map(({ name, span }) => ({ name: outlineOf(name), span })),
    ...definition.models.flatMap(({ triggers, span }) =>
      triggers.map((each) => ({ name: outlineOfPattern(each), span })),
    ),
  ];
}

export const mentionsIn = (survey: Survey): Mention[] => [...writesIn(survey), ...readsIn(survey)];

/** A variable that gets a value in one place, and that nothing reads. */
function checkUnread(survey: Survey, writes: readonly Mention[], reads: readonly Mention[]): Diagnostic[] {
  const { supplied, settings, flow, read } = survey;
  const matters = (name: string) => name === settings.system || flow.has(name) || read.has(name);
  const slots = new Set(
    survey.entries.flatMap(({ rule }) => rule.slots.filter(({ bindable }) => bindable).map(({ name }) => name)),
  );
  const wanted = reads.map(({ name }) => name).filter((name) => !supplied.has(name) && !slots.has(name));
  const targets = [...new Set([...wanted, ...supplied.sorted.filter(matters)].map(headOf))];
  const times = counts(writes.map(({ name }) => name));
  return writes.flatMap(({ name, span }) => {
    if (times.get(name) !== 1 || STANDARD_NAMES.includes(name) || matters(name)) return [];
    const subject = name.endsWith(PREDICTION) ? name.slice(0, -PREDICTION.length) : name;
    if (subject !== name && (supplied.has(subject) || STANDARD_NAMES.includes(subject))) return [];
    const head = headOf(subject);
    const meant = targets.includes(head) ? undefined : survey.nearest(head, targets, 1);
    const isLikelyTypo =
      head.length >= LEAST_TYPO_LENGTH || (meant && (STANDARD_NAMES.includes(meant) || !supplied.has(meant)));
    const predicted = head.replace(BROKEN_PREDICTION, "");
    const hint =
      meant && isLikelyTypo
        ? meant + name.slice(head.length)
        : predicted !== head && supplied.has(predicted) && predicted + PREDICTION;
    const message = `"${name}" gets a value only here, and no rule reads it.`;
    return hint
      ? [
          warning(
            "misspelt-variable",
            message,
            span,
            spellingHint(hint, supplied.has(hint) || STANDARD_NAMES.includes(hint)),
          ),
        ]
      : [];
  });
}

/** What stands in the brackets of a name, such as the `left` of `shape(left)`. A rule over `shape({O})` reads any. */
function checkArguments(survey: Survey, mentions: readonly Mention[]): Diagnostic[] {
  const words = mentions.flatMap(({ name, span }) =>
    (name.match(ARGUMENT) ?? []).map((word) => ({ word, name, span })),
  );
  const times = counts(words.map(({ word }) => word));
  const known = [...times.keys()];
  return words.flatMap(({ word, name, span }) => {
    const meant = times.get(word) === 1 ? survey.nearest(word, known, 1) : undefined;
    if (meant === undefined || Math.max(word.length, meant.length) < LEAST_TYPO_LENGTH) return [];
    const hint = spellingHint(meant, times.get(meant) !== 1);
    return [warning("misspelt-variable", `Only ${name} has "${word}" in its name.`, span, hint)];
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
  if (!survey.whole) return checkSettings(survey);
  const [writes, reads] = [writesIn(survey), readsIn(survey)];
  return [
    ...checkUnread(survey, writes, reads),
    ...checkArguments(survey, [...writes, ...reads]),
    ...checkSettings(survey),
  ];
}
