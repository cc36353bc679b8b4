// A language that probdial does not have. It reads digits, and borrows no word from a language that it has.
import { type Language, primarySubtag, regionOf } from "../../language.ts";
import { spokenKinds } from "../../speech/kinds.ts";
import { plainSpeech } from "../../text/speech.ts";
import { tokenise } from "../../text/tokens.ts";
import { numberKind, SYMBOLS_ONLY } from "./numerals.ts";

const speechOf = plainSpeech(tokenise);

export function undetermined(tag: string): Language {
  const region = regionOf(tag) ?? "";
  // A date of birth needs the order of day and month, and a phone number its country.
  const isReadable = (name: string) => name !== "birthdate" && (name !== "phone" || region !== "");
  const spoken = spokenKinds(SYMBOLS_ONLY, { region, isMonthFirst: false }).filter(([name]) => isReadable(name));
  return {
    tag,
    tokenise,
    speechOf,
    bases: () => [],
    stem: (word) => word,
    isWord: () => true,
    kinds: new Map([["number", numberKind(primarySubtag(tag) + (region && `-${region}`))], ...spoken]),
    wordings: { lines: {} },
  };
}
