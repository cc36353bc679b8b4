import { type Diagnostic, formatSpan, isError, type Span } from "../../base/diagnostic.ts";
import { plural } from "../../base/plural.ts";
import type { Style } from "../../base/style.ts";
import { SourceLines } from "./source-lines.ts";

/** schemas/check-report.schema.json describes it. */
export interface CheckReport {
  readonly version: 1;
  readonly errors: number;
  readonly warnings: number;
  readonly problems: readonly Problem[];
}

export interface Problem extends Omit<Diagnostic, "span">, Partial<Span> {
  /** The line of the source, or the part of a long one that begins at the column `excerptColumn`. */
  readonly excerpt?: string;
  readonly excerptColumn?: number;
}

const EXCERPT = 160;
/** Of a long line, this much is shown before the place. */
const LEAD = 40;

function excerptAt(lines: SourceLines, span: Span): Pick<Problem, "excerpt" | "excerptColumn"> {
  const line = lines.at(span);
  if (line === undefined) return {};
  const start = line.length > EXCERPT ? Math.max(0, span.column - 1 - LEAD) : 0;
  return { excerpt: line.slice(start, start + EXCERPT).trimEnd(), excerptColumn: start + 1 };
}

/** `sources` has the text of each file. */
export function reportOf(diagnostics: readonly Diagnostic[], sources: ReadonlyMap<string, string>): CheckReport {
  const lines = new SourceLines(sources);
  const errors = diagnostics.filter(isError).length;
  const problems = diagnostics.map(({ span, severity, code, message, hint }) => {
    return { ...span, severity, code, message, hint, ...(span && excerptAt(lines, span)) };
  });
  return { version: 1, errors, warnings: diagnostics.length - errors, problems };
}

/** The line without its indentation, and under it a mark for the tag at the place. */
function excerptLines(
  { excerpt = "", excerptColumn = 1, line, column = 1 }: Problem,
  paint: Style["plain"],
  style: Style,
): string[] {
  const indent = Math.min(excerpt.search(/\S/), column - excerptColumn);
  if (indent < 0) return [];
  const text = excerpt.slice(indent).replaceAll("\t", " ");
  const at = column - excerptColumn - indent;
  const tag = /^<[^\s<>](?:"[^"]*"|'[^']*'|[^>])*>?/.exec(text.slice(at))?.[0] ?? "^";
  const gutter = `${line}`.padStart(5);
  return [
    `${style.faint(`${gutter} |`)} ${style.plain(text)}`,
    `${style.faint(`${" ".repeat(gutter.length)} |`)} ${" ".repeat(at)}${paint("^".repeat(tag.length))}`,
  ];
}

function problemLines(problem: Problem, style: Style): string[] {
  const { file, line = 1, column = 1, severity, code, message, hint } = problem;
  const paint = severity === "error" ? style.bad : style.system;
  const place = file === undefined ? "" : `${style.strong(formatSpan({ file, line, column }))}: `;
  return [
    `${place}${paint(severity)}: ${style.plain(message.replace(/\s*\n\s*/g, " "))}`,
    ...excerptLines(problem, paint, style),
    `      ${style.faint("=")} ${hint ? `${style.plain(hint)} ` : ""}${style.faint(`[${code}]`)}`,
  ];
}

/** Each problem, with its line of the source, its hint and its code. */
export function formatProblems({ problems }: CheckReport, style: Style): string {
  return problems.map((problem) => `${problemLines(problem, style).join("\n")}\n\n`).join("");
}

export function formatTotals({ errors, warnings }: CheckReport): string {
  return errors + warnings === 0 ? "No problems." : `${plural(errors, "error")}, ${plural(warnings, "warning")}.`;
}
