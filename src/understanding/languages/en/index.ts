import type { Language } from "../../language.ts";
import { cuesOf } from "./cues.ts";
import { isEnglish } from "./dictionary.ts";
import { bases, stem } from "./inflection.ts";
import { englishKinds } from "./kinds/index.ts";
import { READINGS } from "./readings/index.ts";
import { speechOf } from "./speech.ts";
import { tokenise } from "./tokens.ts";
import { WORDINGS } from "./wordings.ts";

export function english(tag: string): Language {
  return {
    tag,
    tokenise,
    speechOf,
    bases,
    stem,
    isWord: isEnglish,
    kinds: englishKinds(tag),
    readings: READINGS,
    topics: async () => (await import("./topics/index.ts")).lexicon,
    wordings: WORDINGS,
    cues: cuesOf,
  };
}
