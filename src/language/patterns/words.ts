import { separates, wordsOf } from "../../base/text.ts";
import type { Part, Pattern } from "./pattern.ts";

const NO_WORDS: string[] = [];

/** Longer words tend to be rarer. */
const longer = (a: string[], b: string[]): string[] => (a === NO_WORDS || b[0].length > a[0].length ? b : a);

/** Whether a word is sure to start where `parts[i]` does. `first` says so of the first part. */
function startsWord(parts: readonly Part[], i: number, first: boolean): boolean {
  if (i === 0) return first;
  const before = parts[i - 1];
  return before.type === "space" || (before.type === "literal" && separates(before.text, before.text.length - 1));
}

function endsWord(parts: readonly Part[], i: number, last: boolean): boolean {
  if (i === parts.length - 1) return last;
  const after = parts[i + 1];
  return after.type === "space" || (after.type === "literal" && separates(after.text, 0));
}

/** The suffixes that `parts[i]` can add to the word before it, if it is a choice such as the one in `lamp(s)?`. */
function endingsAt(parts: readonly Part[], i: number, last: boolean): string[] | undefined {
  const choice = parts[i];
  if (choice?.type !== "choice" || !endsWord(parts, i, last)) return undefined;
  const endings: string[] = [];
  for (const [only, more] of choice.options) {
    if (!only) endings.push("");
    else if (only.type === "literal" && !more && wordsOf(only.text)[0] === only.text) endings.push(only.text);
    else return undefined;
  }
  return endings;
}

function needsOf(parts: readonly Part[], left: boolean, right: boolean): string[][] {
  const needs: string[][] = [];
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    if (part.type !== "literal" && part.type !== "choice") continue;
    const starts = startsWord(parts, i, left);
    const ends = endsWord(parts, i, right);
    if (part.type === "literal") {
      const words = wordsOf(part.text);
      const cutStart = !starts && !separates(part.text, 0);
      const stem = !ends && !separates(part.text, part.text.length - 1) ? words.pop() : undefined;
      const endings = stem && (words.length > 0 || !cutStart) ? endingsAt(parts, i + 1, right) : undefined;
      if (cutStart) words.shift();
      if (endings) needs.push(endings.map((ending) => stem + ending));
      for (const word of words) needs.push([word]);
    } else if (part.options.every((option) => option.length > 0)) {
      const each = part.options.map((option) => needsOf(option, starts, ends).reduce(longer, NO_WORDS));
      if (!each.includes(NO_WORDS)) needs.push(each.flat());
    }
  }
  return needs;
}

/** Every match has, as a whole word, one word of each list. */
export function neededWords({ parts }: Pattern): string[][] {
  return needsOf(parts, true, true);
}

/** Whether every match fills the slot with whole words. */
export function isWordSlot({ parts }: Pattern, name: string): boolean {
  return parts.some(
    (part, i) => part.type === "slot" && part.name === name && startsWord(parts, i, true) && endsWord(parts, i, true),
  );
}
