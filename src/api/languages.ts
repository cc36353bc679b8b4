// A host's own languages.
import { fail } from "../base/diagnostic.ts";
import { didYouMean } from "../base/suggest.ts";
import { type Language, primarySubtag } from "../understanding/language.ts";
import { loadLanguage } from "../understanding/languages/index.ts";
import { plainSpeech } from "../understanding/text/speech.ts";

/**
 * Parts that are left out default to probdial's own for that tag. `kinds` and `wordings.lines` are merged with them.
 *
 * To add a language to probdial itself, copy the shape of `understanding/languages/de`, and name the folder in
 * `languages/index.ts`. data/README.md says how its models are trained.
 */
export type LanguageParts = Partial<Omit<Language, "tag">>;

/** By a whole tag, or by its primary subtag. */
export type Languages = Readonly<Record<string, LanguageParts>>;

const isFunction = (member: unknown) => typeof member === "function";
const having = (key: string) => (member: unknown) => typeof Object(member)[key] === "object";

const SHAPES: Readonly<Record<keyof LanguageParts, readonly [string, (member: unknown) => boolean]>> = {
  tokenise: ["a function", isFunction],
  speechOf: ["a function", isFunction],
  bases: ["a function", isFunction],
  stem: ["a function", isFunction],
  isWord: ["a function", isFunction],
  topics: ["a function", isFunction],
  cues: ["a function", isFunction],
  kinds: ["a Map", (member) => member instanceof Map],
  wordings: ["{ lines }", having("lines")],
  readings: ["{ lexicon }", having("lexicon")],
  fragments: ["{ syntax }", having("syntax")],
  hearing: ["{ vocabulary }", having("vocabulary")],
};

function checkParts(tag: string, parts: LanguageParts): void {
  for (const [name, member] of Object.entries(parts)) {
    const where = `"${name}" of the host's language ${tag}`;
    if (!Object.hasOwn(SHAPES, name))
      fail("module-file", `There is no use for ${where}.`, undefined, didYouMean(name, Object.keys(SHAPES)));
    const [shape, fits] = SHAPES[name as keyof LanguageParts];
    if (!fits(member)) fail("module-file", `The member ${where} must be ${shape}.`);
  }
}

export async function languageOf(tag: string, given: Languages = {}): Promise<Language> {
  const base = await loadLanguage(tag);
  const byTag = new Map(Object.entries(given).map(([key, parts]) => [key.toLowerCase(), parts]));
  const parts = byTag.get(tag.toLowerCase()) ?? byTag.get(primarySubtag(tag));
  if (!parts) return base;
  checkParts(tag, parts);
  return {
    ...base,
    ...(parts.tokenise && { speechOf: plainSpeech(parts.tokenise) }),
    ...parts,
    kinds: new Map([...base.kinds, ...(parts.kinds ?? [])]),
    wordings: { ...base.wordings, ...parts.wordings, lines: { ...base.wordings.lines, ...parts.wordings?.lines } },
  };
}
