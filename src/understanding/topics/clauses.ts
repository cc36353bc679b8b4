// Where an utterance may be two.
import type { Token } from "../text/tokens.ts";
import type { TopicLexicon } from "./lexicon.ts";

export interface Split {
  readonly clauses: readonly [string, string];
  /** At a word such as "and", or at the end of a sentence. A mere comma seldom parts two requests. */
  readonly isFirm: boolean;
}

const MOST_SPLITS = 4;

/** There are none if one part qualifies another: "yes, but I have to cancel" gives no yes. */
export function splitsOf(text: string, tokens: readonly Token[], { joints, contrasts }: TopicLexicon): Split[] {
  const splits: Split[] = [];
  for (let at = 1; at < tokens.length && splits.length < MOST_SPLITS; at++) {
    const { mark, end } = tokens[at - 1];
    let next = at;
    while (next < tokens.length - 1 && joints.has(tokens[next].word)) next++;
    if (mark === "" && next === at) continue;
    if (contrasts.has(tokens[next].word)) return [];
    const first = text.slice(0, end) + (mark === "?" ? mark : "");
    splits.push({ clauses: [first, text.slice(tokens[next].start)], isFirm: next > at || mark !== "," });
    at = next;
  }
  return splits;
}
