import type { Word } from "./tags.ts";

/** Without hesitations, broken-off words and stutters: "the uh the r remote" becomes "the remote". */
export function fluent(tokens: readonly Word[]): Word[] {
  const kept: Word[] = [];
  for (const token of tokens) {
    if (token.tag === "hesitation") {
      const last = kept.at(-1);
      if (last && token.mark === "?") kept[kept.length - 1] = { ...last, mark: "?" };
      continue;
    }
    for (let last = kept.at(-1); last && isRestart(last, token); last = kept.at(-1)) kept.pop();
    kept.push(token);
    for (const span of [2, 3]) {
      const start = kept.length - 2 * span;
      if (start >= 0 && repeats(kept, start, span)) kept.splice(start, span);
    }
  }
  return kept;
}

function isRestart(before: Word, token: Word): boolean {
  if (before.word === token.word) return before.mark !== "?";
  if (before.mark !== "") return false;
  return before.tag === "broken" || (before.tag === "noun" && token.word.startsWith(before.word));
}

function repeats(tokens: readonly Word[], start: number, span: number): boolean {
  for (let at = start; at < start + span; at++) if (tokens[at].word !== tokens[at + span].word) return false;
  return true;
}
