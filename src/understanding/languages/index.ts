import { type Language, primarySubtag } from "../language.ts";

/** By primary subtag. Each is imported when a domain first names it. */
const LANGUAGES: ReadonlyMap<string, (tag: string) => Promise<Language>> = new Map([
  ["en", async (tag: string) => (await import("./en/index.ts")).english(tag)],
  ["de", async (tag: string) => (await import("./de/index.ts")).german(tag)],
]);

const undetermined = async (tag: string) => (await import("./und/index.ts")).undetermined(tag);

const loaded = new Map<string, Promise<Language>>();

export function loadLanguage(tag: string): Promise<Language> {
  const language = loaded.get(tag) ?? (LANGUAGES.get(primarySubtag(tag)) ?? undetermined)(tag);
  loaded.set(tag, language);
  return language;
}
