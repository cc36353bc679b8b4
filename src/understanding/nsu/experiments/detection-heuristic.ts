// The rules by which Dragone (2015), section 3.5.1, picks likely NSUs. He gives no thresholds, so these are ours.
import { ENGLISH_SYNTAX } from "../../languages/en/syntax/index.ts";
import type { Tag } from "../../text/tags.ts";
import { analyse } from "../analysis.ts";
import type { Item, Utterance } from "../item.ts";

const MOST_WORDS = 8;
const LEAST_CHARACTERS = 2;
const EXCLUDED: readonly Tag[] = ["greeting", "be", "auxiliary", "verb", "verbS", "past", "participle"];

/** Short, with words in it, and with neither a greeting nor a verb. */
export function looksLikeNsu(utterance: Utterance): boolean {
  const { tokens, words, tags } = analyse(utterance, ENGLISH_SYNTAX);
  const sized = words.length > 0 && tokens.length <= MOST_WORDS && utterance.text.length >= LEAST_CHARACTERS;
  return sized && !EXCLUDED.some((tag) => tags.has(tag));
}

/** A likely NSU that follows a longer, whole clause, which is then taken for its antecedent. */
export function isThesisCandidate(item: Item): boolean {
  const previous = item.context.at(-1);
  if (!previous || !looksLikeNsu(item)) return false;
  const { tokens, clause } = analyse(previous, ENGLISH_SYNTAX);
  return (
    tokens.length > analyse(item, ENGLISH_SYNTAX).tokens.length &&
    (clause === "subject" || clause === "inverted" || clause === "nominal")
  );
}
