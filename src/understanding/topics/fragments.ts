// "I want to order" is a part of both "I want to order food" and "I want to order a taxi", so it should favour neither.
// The chooser alone would favour one, because its weights were learnt from complete requests.
import { sum } from "../../base/sum.ts";
import type { Language } from "../language.ts";
import type { Topic } from "./features.ts";
import type { TopicLexicon } from "./lexicon.ts";

/** How often a user leaves out a word of full weight. */
const LEFT_OUT = 0.1;
/** How much of the choice goes by the examples that the text is a part of. */
const TRUST = 0.7;

/** Redistributes the topics' probabilities by the examples that have every word of the text. "None" keeps its own. */
export function fragmentsAmong(
  topics: readonly Topic[],
  language: Language,
  lexicon: TopicLexicon,
): (chances: number[], text: string) => number[] {
  const wordsOf = (text: string) => new Set(language.tokenise(text).map(({ word }) => word));
  const examples = topics.map((topic) => topic.examples.map(wordsOf));
  return (chances, text) => {
    const said = wordsOf(text);
    const words = [...said];
    const fitOf = (example: ReadonlySet<string>) => {
      if (!words.every((word) => example.has(word))) return 0;
      return LEFT_OUT ** sum([...example].map((word) => (said.has(word) ? 0 : lexicon.senseOf(word).weight)));
    };
    const fits = examples.map((own) => own.reduce((best, example) => Math.max(best, fitOf(example)), 0));
    // A whole example speaks against every other topic. A part of one says nothing of those that lack it.
    const isWhole = fits.includes(1);
    if (words.length === 0 || (!isWhole && fits.filter((fit) => fit > 0).length < 2)) return chances;
    const isRival = (at: number) => isWhole || fits[at] > 0;
    const scale = sum(chances.filter((_, at) => isRival(at))) / sum(fits);
    return chances.map((chance, at) => (isRival(at) ? (1 - TRUST) * chance + TRUST * scale * fits[at] : chance));
  };
}
