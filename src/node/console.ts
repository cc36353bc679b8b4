import { SingleBar } from "cli-progress";
import { printable } from "./terminal.ts";

const BLOCK = 1 << 16;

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

/** Aligned columns: the first to the left, the others to the right. */
export function columns(rows: readonly (readonly (string | number)[])[], gap = "  "): string[] {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => String(row[at]).length)));
  return rows.map((row) =>
    row.map((cell, at) => (at === 0 ? String(cell).padEnd(widths[0]) : String(cell).padStart(widths[at]))).join(gap),
  );
}

export const figure = (value: number): string => (Number.isNaN(value) ? "-" : value.toFixed(3));

/** Shown on a terminal only. It is updated with the share that is done. */
export function progressBar(title: string): Pick<SingleBar, "update" | "stop"> {
  const bar = new SingleBar({ format: `${title} {bar} {percentage}%`, clearOnComplete: true, linewrap: true });
  bar.start(1, 0);
  return bar;
}

/** Runs `work`, which reports the share that is done, under a bar. */
export function withProgress<T>(title: string, work: (onProgress: (done: number) => void) => T): T {
  const bar = progressBar(title);
  try {
    return work((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}
