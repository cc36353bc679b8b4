import { isContentClass } from "../../text/word-classes.ts";
import type { LexicalResources } from "./profile.ts";

/** What a system's turn means for the reply to it. */
export interface PromptWords {
  /** The stems of its words of content. A user who takes them up is not changing the subject. */
  readonly stems: ReadonlySet<string>;
  /** Its last sentence can be answered with a no: "Do you have a preferred airline?". */
  readonly isPolar: boolean;
  /** The stems of all words in that sentence. */
  readonly asked: ReadonlySet<string>;
}

const POLAR_OPENERS = new Set(["DO", "BE", "HAVE", "ANY"]);
/** A system says few different things, and says them often. */
const MOST_KEPT = 512;

export function promptReader({ language, tagger }: LexicalResources): (text: string) => PromptWords {
  const kept = new Map<string, PromptWords>();
  return (text) => {
    let words = kept.get(text);
    if (words) return words;
    const tokens = language.tokenise(text);
    const tagged = tagger(tokens);
    const opener = tokens.findLastIndex(({ mark }, at) => mark !== "" && at < tokens.length - 1) + 1;
    words = {
      stems: new Set(
        tagged.filter(({ tag }) => isContentClass(tag) && tag !== "NUMERAL").map(({ word }) => language.stem(word)),
      ),
      isPolar: POLAR_OPENERS.has(tagged[opener]?.tag),
      asked: new Set(tagged.slice(opener).map(({ word }) => language.stem(word))),
    };
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(text, words);
    return words;
  };
}
