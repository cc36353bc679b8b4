import { type Diagnostic, formatDiagnostic } from "../base/diagnostic.ts";
import { printable, report } from "./terminal.ts";

const BATCH = 64 * 1024;
const PATIENCE_MS = 50;
const REMEMBERED_WARNINGS = 1000;

/** Stdout in batches, since a write costs more than a turn. Nothing waits long, so a slow replay still streams. */
export class Output {
  private pending = "";
  private due = 0;
  private readonly warnings = new Set<string>();

  /** Returns a promise when it wrote. Waiting for that keeps memory flat behind a slow reader. */
  write(text: string): Promise<void> | undefined {
    this.pending += text;
    return this.pending.length >= BATCH || Date.now() >= this.due ? this.flush() : undefined;
  }

  /** Writes the lines as text, and flushes. Those before a bad input line are still printed. */
  async print(lines: Iterable<string>): Promise<void> {
    try {
      for (const line of lines) await this.write(`${printable(line)}\n`);
    } finally {
      await this.flush();
    }
  }

  flush(): Promise<void> {
    const text = this.pending;
    this.pending = "";
    this.due = Date.now() + PATIENCE_MS;
    return new Promise((resolve) => process.stdout.write(text, () => resolve()));
  }

  /** To stderr, after the output so far. A warning is given once, and an error sets the exit status. */
  report(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) {
      const text = formatDiagnostic(diagnostic);
      if (this.warnings.has(text)) continue;
      if (diagnostic.severity === "error") process.exitCode = 1;
      else if (this.warnings.size < REMEMBERED_WARNINGS) this.warnings.add(text);
      this.flush();
      report([diagnostic]);
    }
  }
}
