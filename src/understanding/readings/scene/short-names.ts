// "Patel" for "Dr Patel": in reply to its own question, one word of a longer value may stand for it.
import type { Mention } from "../../kinds/kind.ts";
import type { Language } from "../../language.ts";
import { isMatter } from "../../text/word-classes.ts";
import { plainWord } from "../../text/words.ts";
import type { Finder } from "./mentions.ts";
import type { Tagger } from "./tagger.ts";

/** Less than the policy goes on with, so that the value is checked. */
const PROBABILITY = 0.6;

/** For each word, the one value that has it. Undefined if several do. */
function ownersOf(values: readonly string[], language: Language): Map<string, string | undefined> {
  const owners = new Map<string, string | undefined>();
  for (const value of values) {
    for (const word of new Set(language.tokenise(value).map(({ word }) => plainWord(word))))
      owners.set(word, owners.has(word) ? undefined : value);
  }
  return owners;
}

/** It finds something only where `others` find nothing. */
export function shortNamesOf(
  values: readonly string[],
  others: readonly Finder[],
  language: Language,
  tagger: Tagger,
): Finder {
  let known: Map<string, string | undefined> | undefined;
  return {
    find(text, situation) {
      if (!situation.isExpected) return [];
      known ??= ownersOf(values, language);
      const owners = known;
      const tokens = language.tokenise(text);
      if (!tokens.some(({ word }) => owners.get(plainWord(word)))) return [];
      if (others.some((other) => other.find(text, situation).length > 0)) return [];
      const tags = tagger(tokens).map(({ tag }) => tag);
      const isContent = (at: number): boolean => at in tags && isMatter(tags[at]);
      return tokens.flatMap(({ word, start, end }, at): Mention[] => {
        const value = owners.get(plainWord(word));
        // "Latin American" is not short for "North American".
        const standsAlone = isContent(at) && tags[at] !== "NUMERAL" && !isContent(at - 1) && !isContent(at + 1);
        return value && standsAlone ? [{ start, end, value, probability: PROBABILITY, form: "shortened" }] : [];
      });
    },
  };
}
