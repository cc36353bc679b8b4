// Keyboards without umlauts give "fuenf" or "funf", and the Swiss write no ß.
import { forEachWord, plainWord } from "../../text/words.ts";
import { isListed } from "./dictionary.ts";

const UMLAUTS: Readonly<Record<string, string>> = { ae: "ä", oe: "ö", ue: "ü" };
/** The grammar's own words, which are known with no umlaut at all too. */
const STEMS = "fünf zwölf märz jänner nächst übernächst übermorgen früh spätest für über gründonnerstag könig".split(
  " ",
);

export const withUmlauts = (word: string): string => word.replace(/ae|oe|(?<![aeq])ue/g, (pair) => UMLAUTS[pair]);

/** A folded word as the grammar and the lexicon write it. */
export const spelt: (word: string) => string = forEachWord((folded) => {
  const word = folded.replaceAll("ß", "ss");
  if (!/[aou]/.test(word) || isListed(word)) return word;
  const restored = withUmlauts(word);
  if (isListed(restored)) return restored;
  const plain = plainWord(restored);
  const stem = STEMS.find((each) => plain.startsWith(plainWord(each)));
  return stem ? stem + restored.slice(stem.length) : word;
});
