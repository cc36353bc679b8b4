// How a word is looked up in the table of vectors. The script that writes the table goes by this too.
import { bases } from "../inflection.ts";

export const DIMENSIONS = 96;

const CLITICS: ReadonlyMap<string, string> = new Map(
  Object.entries({ "'s": "is", "'re": "are", "'m": "am", "'ve": "have", "'d": "would", "'ll": "will", "let's": "let" }),
);
const VERB_ENDING = /(?<=...)(?:ed|ing)$/;

/** The best come first. Any number counts as one and the same. */
export function formsOf(word: string): string[] {
  if (/^\d/.test(word)) return ["twenty"];
  const root = word.replace(VERB_ENDING, "");
  const verbs = root === word ? [] : [`${root}e`, root, root.replace(/(.)\1$/, "$1").replace(/i$/, "y")];
  return [CLITICS.get(word) ?? word, ...bases(word), ...verbs];
}
