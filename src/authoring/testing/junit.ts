import { escapeXml } from "../../base/escape.ts";
import { uniformStyle } from "../../base/style.ts";
import { describeFailure } from "./report.ts";
import { type FileOutcome, isPassed, type Outcome } from "./run.ts";

const PLAIN = uniformStyle((text) => text, Infinity);

function testCase(file: string, outcome: Outcome): string {
  const open = `    <testcase classname="${escapeXml(file)}" name="${escapeXml(outcome.name)}" file="${escapeXml(file)}" line="${outcome.span.line}"`;
  if (isPassed(outcome)) return `${open}/>\n`;
  const tag = outcome.errors.length > 0 ? "error" : "failure";
  const message = outcome.errors[0]?.message ?? `Expected ${outcome.failures[0].expected.join(" ")}`;
  const details = escapeXml(describeFailure(outcome, PLAIN));
  return `${open}>\n      <${tag} message="${escapeXml(message)}">${details}</${tag}>\n    </testcase>\n`;
}

function counts(outcomes: readonly Outcome[]): string {
  const errors = outcomes.filter(({ errors }) => errors.length > 0).length;
  const failures = outcomes.filter((outcome) => !isPassed(outcome)).length - errors;
  return `tests="${outcomes.length}" failures="${failures}" errors="${errors}"`;
}

export function junitXml(files: readonly FileOutcome[]): string {
  const suites = files.map(({ file, outcomes }) => {
    const cases = outcomes.map((outcome) => testCase(file, outcome)).join("");
    return `  <testsuite name="${escapeXml(file)}" ${counts(outcomes)}>\n${cases}  </testsuite>\n`;
  });
  const all = counts(files.flatMap(({ outcomes }) => outcomes));
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="probdial" ${all}>\n${suites.join("")}</testsuites>\n`;
}
