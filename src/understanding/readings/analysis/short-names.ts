// The words that only one value of a list has may stand for it: "Patel" for "Dr Patel".
import type { Kind, Mention } from "../../kinds/kind.ts";
import type { Language } from "../../language.ts";
import { isContentClass } from "../../text/word-classes.ts";
import { plainWord } from "../../text/words.ts";
import { DOUBTFUL } from "../doubtful.ts";
import type { Finder } from "./mentions.ts";
import { phraseFinders } from "./phrase-finder.ts";
import type { Tagger } from "./tagger.ts";

/** In a longer list, a part of a value says too little unless its question has just been asked. */
const SHORT_LIST = 12;

/** Gives the one value that has a word, or undefined if none or several do. */
type Owner = (word: string) => string | undefined;

/** A long list is indexed only when its question is first asked. */
function ownerAmong(values: readonly string[], language: Language): Owner {
  const owners = new Map<string, string | undefined>();
  return (wanted) => {
    for (const value of owners.size === 0 ? values : []) {
      for (const word of new Set(language.tokenise(value).map(({ word }) => plainWord(word))))
        owners.set(word, owners.has(word) ? undefined : value);
    }
    return owners.get(plainWord(wanted));
  };
}

/** "Kitchen", where the list has "kitchen speaker" and "bedroom speaker". It counts at any time. */
function beginnings(values: readonly string[], ownerOf: Owner, language: Language): Finder[] {
  const parts = values.flatMap((value) => {
    const words = language.tokenise(value).map(({ word }) => word);
    const own = words.filter((word) => ownerOf(word) === value);
    const isPart = own[0] === words[0] && own.length < words.length;
    return isPart ? [[own.join(" "), { value, probability: DOUBTFUL }] as const] : [];
  });
  return phraseFinders(new Map(parts), "inflected", language);
}

/** Any one word of a value. It counts only in reply to its question, and where `others` find nothing. */
function singleWords(ownerOf: Owner, others: readonly Finder[], language: Language, tagger: Tagger): Finder {
  return {
    find(text, situation) {
      if (!situation.isExpected) return [];
      const tokens = language.tokenise(text);
      if (!tokens.some(({ word }) => ownerOf(word))) return [];
      if (others.some((other) => other.find(text, situation).length > 0)) return [];
      const tags = tagger(tokens).map(({ tag }) => tag);
      const isContent = (at: number): boolean => at in tags && isContentClass(tags[at]);
      return tokens.flatMap(({ word, start, end }, at): Mention[] => {
        const value = ownerOf(word);
        // "Latin American" is not short for "North American".
        const standsAlone = isContent(at) && tags[at] !== "NUMERAL" && !isContent(at - 1) && !isContent(at + 1);
        return value && standsAlone ? [{ start, end, value, probability: DOUBTFUL, form: "shortened" }] : [];
      });
    },
  };
}

/** The finders for a kind: itself, the `further` ones, and for a list those of its short names. */
export function withShortNames(kind: Kind, further: readonly Finder[], language: Language, tagger: Tagger): Finder[] {
  const { values } = kind;
  if (!values) return [kind, ...further];
  const ownerOf = ownerAmong(values, language);
  const finders = [kind, ...(values.length > SHORT_LIST ? [] : beginnings(values, ownerOf, language)), ...further];
  return [...finders, singleWords(ownerOf, finders, language, tagger)];
}
