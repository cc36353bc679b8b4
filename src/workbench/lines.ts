// How two versions of a text differ, line by line.
import { diffIndices } from "node-diff3";

/** The lines from `from` up to `to` give way to `lines`. */
export interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly lines: readonly string[];
}

/** The same in characters. */
export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** In order. Where as many lines come as go, each is a hunk of its own. */
export function hunksOf(old: readonly string[], now: readonly string[]): Hunk[] {
  return diffIndices(old, now).flatMap(({ buffer1: [from, length], buffer2Content: lines }) =>
    lines.length === length
      ? lines.map((line, i) => ({ from: from + i, to: from + i + 1, lines: [line] }))
      : { from, to: from + length, lines },
  );
}

/** The lines of `old` from `start` up to `end`, with the hunks in that stretch applied. */
export function patched(old: readonly string[], hunks: readonly Hunk[], start = 0, end = old.length): string[] {
  const parts = hunks.flatMap(({ from, lines }, i) => [old.slice(hunks[i - 1]?.to ?? start, from), lines]);
  return [...parts, old.slice(hunks.at(-1)?.to ?? start, end)].flat();
}

/** Without what `insert` has in common with `old` at either end. */
function narrowed(offset: number, old: string, insert: string): Edit {
  const most = Math.min(old.length, insert.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === insert[head]) head++;
  while (tail < most - head && old[old.length - 1 - tail] === insert[insert.length - 1 - tail]) tail++;
  return { from: offset + head, to: offset + old.length - tail, insert: insert.slice(head, insert.length - tail) };
}

/** The separate edits that turn `old` into `text`. What lies between them stays put, with its cursor and its history. */
export function editsOf(old: string, text: string): Edit[] {
  const [before, after] = [old, text].map((each) => each.split(/(?<=\n)/));
  const offsets = [0];
  for (const { length } of before) offsets.push(offsets[offsets.length - 1] + length);
  return hunksOf(before, after).map(({ from, to, lines }) =>
    narrowed(offsets[from], old.slice(offsets[from], offsets[to]), lines.join("")),
  );
}

const LINE_END = /\r\n?|\n/g;

export const withPlainEnds = (text: string): string => text.replace(LINE_END, "\n");

/** `text` with the line ends of `old`. A line keeps its own, and a new one takes that of the line in whose place it comes. */
export function withEndsOf(old: string, text: string): string {
  const ends = old.match(LINE_END) ?? [];
  const [before, after] = [old, text].map((each) => each.split(LINE_END));
  const endAt = (line: number) => ends[Math.min(line, ends.length - 1)] ?? "\n";
  const changes = hunksOf(before, after).map((hunk) => ({ ...hunk, lines: hunk.lines.map(() => endAt(hunk.from)) }));
  const kept = patched(
    before.map((_, i) => endAt(i)),
    changes,
  );
  return after.map((line, i) => (i + 1 < after.length ? line + kept[i] : line)).join("");
}
