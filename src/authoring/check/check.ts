import { type Inspection, inspectDomain, type LoadOptions } from "../../api/load.ts";
import { type Diagnostic, formatDiagnostic } from "../../base/diagnostic.ts";
import { LIBRARY, type Source } from "../../language/rules/imports.ts";
import { checkConfusableTasks } from "./confusable-tasks.ts";
import { checkGreedySlots } from "./greedy-slots.ts";
import { checkHiddenCases } from "./hidden-cases.ts";
import { checkLocals } from "./lone-locals.ts";
import { checkLoops } from "./loops.ts";
import { checkWordings } from "./missing-wordings.ts";
import { checkSpelling } from "./misspellings.ts";
import { checkSlots } from "./misspelt-slots.ts";
import { checkValues } from "./misspelt-values.ts";
import { checkNames, checkTriggers } from "./names.ts";
import { checkResets } from "./resets.ts";
import { SourceLines } from "./source-lines.ts";
import { Survey } from "./survey.ts";
import { checkTaskNames } from "./task-names.ts";
import { checkTermRules } from "./term-rules.ts";
import { checkUnspokenActions } from "./unspoken-actions.ts";

import { checkParameterElements } from "./weights.ts";

const CHECKS: readonly ((survey: Survey) => Diagnostic[])[] = [
  checkTriggers,
  checkNames,
  checkSpelling,
  checkSlots,
  checkLocals,
  checkValues,
  checkTaskNames,
  checkParameterElements,
  checkGreedySlots,
  checkTermRules,
  checkHiddenCases,
  checkUnspokenActions,
  checkLoops,
  checkResets,
];

const ALLOWANCE = /<!--\s*allow:?\s([^>]*)/;

/** `<!-- allow CODE -->`, on the line of a warning or the line above, says that it is meant. */
function isAllowed({ severity, code, span }: Diagnostic, lines: SourceLines): boolean {
  if (severity === "error" || !span) return false;
  const allows = (line: number) =>
    ALLOWANCE.exec(lines.at({ ...span, line }) ?? "")?.[1]
      .split(/[\s,:.]|--/)
      .includes(code);
  return [span.line, span.line - 1].some(allows);
}

/** Two checks may find one typo, and word it differently. */
function identityOf(diagnostic: Diagnostic): string {
  return formatDiagnostic(diagnostic.code.startsWith("misspelt") ? { ...diagnostic, message: "" } : diagnostic);
}

/** The reader's diagnostics, and what looks wrong in a domain that reads well. In the order of the files. */
export async function checkInspection(inspection: Inspection): Promise<Diagnostic[]> {
  const { sources } = inspection.definition;
  const survey = new Survey(inspection);
  // The library reads variables that a domain is free to leave out, and its text is not the author's to change.
  const findings = [
    ...CHECKS.flatMap((check) => check(survey)),
    ...checkWordings(inspection.definition),
    ...(await checkConfusableTasks(inspection.definition)),
  ].filter(({ span }) => !span?.file.startsWith(LIBRARY));
  // A file that is imported twice has its problems twice.
  const distinct = new Map([...inspection.diagnostics, ...findings].map((each) => [identityOf(each), each]));
  const lines = new SourceLines(sources);
  const order = new Map([...sources.keys()].map((file, i) => [file, i]));
  const fileOf = ({ span }: Diagnostic) => order.get(span?.file ?? "") ?? order.size;
  return [...distinct.values()]
    .filter((each) => !isAllowed(each, lines))
    .sort(
      (a, b) =>
        fileOf(a) - fileOf(b) ||
        (a.span?.line ?? 0) - (b.span?.line ?? 0) ||
        (a.span?.column ?? 0) - (b.span?.column ?? 0),
    );
}

/** Reads a domain and all that it imports, and reports every problem in one pass. Nothing is thrown for one. */
export async function checkDomain(source: string | Source, options: LoadOptions = {}): Promise<Inspection> {
  const inspection = await inspectDomain(source, options);
  return { ...inspection, diagnostics: await checkInspection(inspection) };
}
