import { isEnglish } from "../../kinds/english.ts";
import type { Language } from "../../language.ts";
import { KINDS } from "./kinds/index.ts";
import { tokenise } from "./tokens.ts";

function stem(word: string): string {
  return word.length <= 3 ? word : word.replace(/(?:ies|y|es|e|(?<!s)s)$/, "");
}

export function english(tag: string): Language {
  return { tag, tokenise, stem, isWord: isEnglish, kinds: KINDS };
}
