import { type Language, primarySubtag } from "../language.ts";
import { type Habits, Speech } from "../text/speech.ts";
import { forLastText, tokenise } from "../text/tokens.ts";

/** By primary subtag. Each is imported when a domain first names it. */
const LANGUAGES: ReadonlyMap<string, (tag: string) => Promise<Language>> = new Map([
  ["en", async (tag: string) => (await import("./en/index.ts")).english(tag)],
  ["de", async (tag: string) => (await import("./de/index.ts")).german(tag)],
]);

const loaded = new Map<string, Promise<Language>>();

const NO_HABITS: Habits = {
  isFiller: () => false,
  dangling: new Set(),
  isAbbreviation: () => false,
  respell: (word) => word,
};
const speechOf = forLastText((text) => new Speech(text, tokenise(text), NO_HABITS));

/** A language that probdial does not have borrows nothing from one that it has. */
function unknownLanguage(tag: string): Language {
  return {
    tag,
    tokenise,
    speechOf,
    bases: () => [],
    stem: (word) => word,
    isWord: () => true,
    kinds: new Map(),
    wordings: { lines: {} },
  };
}

export function loadLanguage(tag: string): Promise<Language> {
  const load = LANGUAGES.get(primarySubtag(tag));
  const language = loaded.get(tag) ?? load?.(tag) ?? Promise.resolve(unknownLanguage(tag));
  loaded.set(tag, language);
  return language;
}
