import { type Diagnostic, formatDiagnostic } from "../base/diagnostic.ts";

/** Shows control characters as escapes, so that what a user said cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu, (char) => {
    return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

export function report(diagnostics: readonly Diagnostic[]): void {
  // The console ignores a stream that has closed, so results still arrive when nobody reads the warnings.
  for (const diagnostic of diagnostics) console.error("%s", printable(formatDiagnostic(diagnostic)));
}

export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
