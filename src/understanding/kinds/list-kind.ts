import type { Language } from "../language.ts";
import type { Kind, Mention } from "./kind.ts";

export interface Entry {
  readonly value: string;
  readonly synonyms: readonly string[];
}

export interface ListKind extends Kind {
  readonly values: readonly string[];
}

export function listKind(entries: readonly (string | Entry)[], language: Language): ListKind {
  const full = entries.map((entry) => (typeof entry === "string" ? { value: entry, synonyms: [] } : entry));
  const byFirstWord = new Map<string, { words: string[]; value: string }[]>();
  for (const { value, synonyms } of full) {
    for (const phrase of [value, ...synonyms]) {
      const words = language.tokenise(phrase).map(({ word }) => word);
      byFirstWord.set(words[0], [...(byFirstWord.get(words[0]) ?? []), { words, value }]);
    }
  }
  return {
    values: [...new Set(full.map(({ value }) => value))],
    say: (value) => value,
    find(text) {
      const tokens = language.tokenise(text);
      return tokens.flatMap(({ word, start }, at): Mention[] =>
        (byFirstWord.get(word) ?? [])
          .filter(({ words }) => words.every((each, i) => tokens[at + i]?.word === each))
          .map(({ words, value }) => ({
            start,
            end: tokens[at + words.length - 1].end,
            value,
            probability: 1,
            form: "listed",
          })),
      );
    },
  };
}
