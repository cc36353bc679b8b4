import { formatDiagnostic, formatSpan } from "../../base/diagnostic.ts";
import { plural } from "../../base/plural.ts";
import type { Style } from "../../base/style.ts";
import { type Failure, type FileOutcome, isPassed, type Outcome } from "./run.ts";

function difference({ span, input, expected, actual, note }: Failure, { faint, plain, bad, good }: Style): string[] {
  return [
    faint(formatSpan(span)),
    ...(input === undefined ? [] : [plain(`  ${input}`)]),
    ...expected.map((line) => (actual.includes(line) ? plain(`  ${line}`) : bad(`- ${line}`))),
    ...actual.filter((line) => !expected.includes(line)).map((line) => good(`+ ${line}`)),
    ...(note === undefined ? [] : [faint(`  ${note}.`)]),
  ];
}

/** What the test expects has a minus, and what happened has a plus. */
export function describeFailure({ failures, errors }: Outcome, style: Style): string {
  const differences = failures.map((failure) => difference(failure, style).join("\n"));
  return [...differences, ...errors.map((error) => style.bad(formatDiagnostic(error)))].join("\n\n");
}

export function describeFile({ file, outcomes, updated }: FileOutcome, style: Style): string {
  const failed = outcomes.filter((outcome) => !isPassed(outcome));
  const mark = failed.length > 0 ? style.bad("FAIL") : style.good("ok  ");
  const count = `${failed.length > 0 ? `${failed.length} of ` : ""}${plural(outcomes.length, "test")}`;
  const details = failed.map((outcome) => {
    return `\n  ${style.strong(outcome.name)}\n${describeFailure(outcome, style).replace(/^(?=.)/gm, "    ")}\n`;
  });
  const head = `${mark}  ${style.plain(file)}  ${style.faint(`${count}${updated ? ", updated" : ""}`)}\n`;
  return head + details.join("") + (failed.length > 0 ? "\n" : "");
}

export function describeTotals(files: readonly FileOutcome[], style: Style): string {
  const outcomes = files.flatMap(({ outcomes }) => outcomes);
  const passed = outcomes.filter(isPassed).length;
  if (passed === outcomes.length) return `${style.good(`${plural(passed, "test")} passed.`)}\n`;
  const isFixable = outcomes.some(({ edits }) => edits.length > 0);
  const advice = isFixable ? " Where the + lines are right, --update writes them into the tests." : "";
  return `${style.bad(`${plural(outcomes.length - passed, "test")} failed`)}, ${passed} passed.${advice}\n`;
}
