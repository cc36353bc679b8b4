import type { Edit } from "./judge.ts";

/** The text of a test file after `edits`. Comments, indentation and line ends stay as they were. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const newline = /\r\n|\r/.exec(text)?.[0] ?? "\n";
  const old = text.split(/\r\n?|\n/);
  const pieces: (readonly string[])[] = [];
  let next = 0;
  for (const { line, count, lines } of edits.toSorted((a, b) => a.line - b.line)) {
    const indent = /^\s*/.exec(old[count > 0 ? line - 1 : line - 2] ?? "")?.[0];
    pieces.push(
      old.slice(next, line - 1),
      lines.map((added) => indent + added),
    );
    next = line - 1 + count;
  }
  return [...pieces, old.slice(next)].flat().join(newline);
}
