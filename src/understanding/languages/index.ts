import type { Language } from "../language.ts";
import { tokenise } from "../text/tokens.ts";

/** By primary subtag. Each is imported when a domain first names it. */
const LANGUAGES: ReadonlyMap<string, (tag: string) => Promise<Language>> = new Map([
  ["en", async (tag: string) => (await import("./en/index.ts")).english(tag)],
]);

const loaded = new Map<string, Promise<Language>>();

/** A language that probdial does not have borrows nothing from one that it has. */
function unknownLanguage(tag: string): Language {
  return { tag, tokenise, stem: (word) => word, isWord: () => true, kinds: new Map() };
}

export function loadLanguage(tag: string): Promise<Language> {
  const load = LANGUAGES.get(tag.split("-")[0].toLowerCase());
  const language = loaded.get(tag) ?? load?.(tag) ?? Promise.resolve(unknownLanguage(tag));
  loaded.set(tag, language);
  return language;
}
