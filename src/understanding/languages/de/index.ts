import { type Language, regionOf } from "../../language.ts";
import { spokenKinds } from "../../speech/kinds.ts";
import { cuesOf } from "./cues.ts";
import { isGerman } from "./dictionary.ts";
import { bases, stem } from "./inflection.ts";
import { germanKinds } from "./kinds/index.ts";
import { LEXICON } from "./readings/lexicon.ts";
import { VOCABULARY } from "./speech/vocabulary.ts";
import { speechOf } from "./speech.ts";
import { GERMAN_FRAGMENTS } from "./syntax/index.ts";
import { tokenise } from "./tokens.ts";
import { WORDINGS } from "./wordings.ts";

export function german(tag: string): Language {
  const region = regionOf(tag) ?? "DE";
  return {
    tag,
    tokenise,
    speechOf,
    bases,
    stem,
    isWord: isGerman,
    fragments: GERMAN_FRAGMENTS,
    readings: { lexicon: LEXICON, model: () => import("../../../generated/readings-de.js") },
    topics: async () => (await import("./topics.ts")).lexicon,
    wordings: WORDINGS,
    cues: cuesOf,
    kinds: new Map([...germanKinds(region), ...spokenKinds(VOCABULARY, { region, isMonthFirst: false })]),
  };
}
