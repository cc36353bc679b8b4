import type { Language } from "../../language.ts";
import { hearingOf } from "../../speech/hearing.ts";
import { spokenKinds } from "../../speech/kinds.ts";
import { cuesOf } from "./cues.ts";
import { isEnglish } from "./dictionary.ts";
import { bases, stem } from "./inflection.ts";
import { englishKinds, localeOf } from "./kinds/index.ts";
import { READINGS } from "./readings/index.ts";
import { VOCABULARY } from "./speech/vocabulary.ts";
import { speechOf } from "./speech.ts";
import { ENGLISH_FRAGMENTS } from "./syntax/index.ts";
import { tokenise } from "./tokens.ts";
import { WORDINGS } from "./wordings.ts";

export function english(tag: string): Language {
  const locale = localeOf(tag);
  return {
    tag,
    tokenise,
    speechOf,
    bases,
    stem,
    isWord: isEnglish,
    fragments: ENGLISH_FRAGMENTS,
    readings: READINGS,
    topics: async () => (await import("./topics/index.ts")).lexicon,
    wordings: WORDINGS,
    cues: cuesOf,
    kinds: new Map([...englishKinds(tag), ...spokenKinds(VOCABULARY, locale)]),
    hearing: hearingOf(VOCABULARY, locale.isMonthFirst, () => import("../../../generated/english-speech.js")),
  };
}
