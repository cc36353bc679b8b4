/** A place in a file. Lines and columns count from 1. */
export interface Span {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Diagnostic {
  /** Kebab-case, stable, and listed in docs/diagnostics.md. */
  readonly code: string;
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly span?: Span;
  /** What to do about it. */
  readonly hint?: string;
}

export function error(code: string, message: string, span?: Span, hint?: string): Diagnostic {
  return { code, severity: "error", message, span, hint };
}

export function warning(code: string, message: string, span?: Span, hint?: string): Diagnostic {
  return { code, severity: "warning", message, span, hint };
}

/** The place where `beginning`, the start of a file's text, ends. */
export function spanAfter(beginning: string, file: string): Span {
  const lines = beginning.split("\n");
  return { file, line: lines.length, column: lines[lines.length - 1].length + 1 };
}

export function formatSpan({ file, line, column }: Span): string {
  return `${file}:${line}:${column}`;
}

export function formatDiagnostic({ severity, message, span, hint }: Diagnostic): string {
  return `${span ? `${formatSpan(span)}: ` : ""}${severity}: ${message}${hint ? ` ${hint}` : ""}`;
}

/** The input is at fault, not the program: shown without a stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: Diagnostic | readonly Diagnostic[], options?: ErrorOptions) {
    const list = [diagnostics].flat();
    super(list.map(formatDiagnostic).join("\n"), options);
    this.diagnostics = list;
  }

  /** The same error, with `span` as the place of whatever had none. */
  at(span: Span): InputError {
    const placed = this.diagnostics.map((diagnostic) => ({ ...diagnostic, span: diagnostic.span ?? span }));
    return new InputError(placed, { cause: this.cause });
  }
}

export function fail(code: string, message: string, span?: Span, hint?: string): never {
  throw new InputError(error(code, message, span, hint));
}

/** What is wrong with the input. Any other failure is the program's, and is thrown on. */
export function faultsOf(cause: unknown): readonly Diagnostic[] {
  if (cause instanceof InputError) return cause.diagnostics;
  throw cause;
}

export const isError = ({ severity }: Diagnostic): boolean => severity === "error";
