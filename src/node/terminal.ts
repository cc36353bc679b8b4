import { type Diagnostic, formatDiagnostic } from "../base/diagnostic.ts";

const BLOCK = 1 << 16;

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

/** Prints the lines in blocks. Those before a bad input line are still printed. */
export function printLines(lines: Iterable<string>): void {
  let block = "";
  try {
    for (const line of lines) {
      block += `${printable(line)}\n`;
      if (block.length < BLOCK) continue;
      process.stdout.write(block);
      block = "";
    }
  } finally {
    process.stdout.write(block);
  }
}

export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
