import { fail, type Span } from "../../base/diagnostic.ts";
import { type Fragments, primarySubtag } from "../language.ts";
import { ENGLISH_FRAGMENTS } from "../languages/en/syntax/index.ts";
import type { Syntax } from "../text/syntax.ts";

export async function fragmentsOf(tag: string): Promise<Fragments | undefined> {
  // To classify English takes none of its kinds, so their grammar and dictionary are not loaded.
  if (primarySubtag(tag) === ENGLISH_FRAGMENTS.syntax.language) return ENGLISH_FRAGMENTS;
  return (await (await import("../languages/index.ts")).loadLanguage(tag)).fragments;
}

export async function syntaxOf(tag: string, span?: Span): Promise<Syntax> {
  const fragments = await fragmentsOf(tag);
  return fragments?.syntax ?? fail("nsu-model", `probdial cannot classify NSUs in the language "${tag}".`, span);
}
