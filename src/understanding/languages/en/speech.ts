import { type Habits, Speech } from "../../text/speech.ts";
import { forRecentTexts } from "../../text/tokens.ts";
import { forEachWord, oneSlipApart, wordSet } from "../../text/words.ts";
import { FUNCTION_WORDS, isEnglish } from "./dictionary.ts";
import { tokenise } from "./tokens.ts";

const FILLER = /^(?:u+[hm]+|e+r+m*|a+h+|h+m+|e+h+m+)$/;
const BACKCHANNEL = /^(?:uh[- ]huh|uh-uh|mm?[- ]hmm?)$/;
const ABBREVIATIONS = wordSet(`jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed weds thu thur thurs fri
  sat sun st ste ft mt mr mrs ms mx dr prof rev hr hrs min mins approx`);
/** Words that are often mistyped, and too long to be one slip from a name. */
const CALENDAR_WORDS = [
  ...wordSet(`tuesday wednesday thursday saturday january february september october november december
    tomorrow yesterday tonight morning afternoon evening midnight quarter hundred thousand`),
];

/** "Yesss" is "yes", and "goood" is "good". */
function shortened(word: string): string {
  const single = word.replace(/(.)\1{2,}/g, "$1");
  const double = word.replace(/(.)\1{2,}/g, "$1$1");
  return FUNCTION_WORDS.has(single) || !isEnglish(double) ? single : double;
}

const isHesitation = forEachWord((word) => FILLER.test(word));

const HABITS: Habits = {
  dangling: wordSet("from to on at for with by of and or the a an is are before after in"),
  isAbbreviation: (word) => ABBREVIATIONS.has(word),
  isFiller(tokens, at) {
    // "Hmm?" asks for a repeat.
    if (!isHesitation(tokens[at].word) || (tokens.length === 1 && tokens[at].mark === "?")) return false;
    return ![at - 1, at].some((i) => BACKCHANNEL.test(`${tokens[i]?.word}${tokens[i + 1]?.gap}${tokens[i + 1]?.word}`));
  },
  respell: forEachWord((word) => {
    if (word < "a") return word;
    if (/(.)\1\1/.test(word)) return shortened(word);
    const meant = CALENDAR_WORDS.find((each) => each[0] === word[0] && oneSlipApart(word, each));
    return meant && !word.endsWith("s") && !isEnglish(word) ? meant : word;
  }),
};

export const speechOf: (text: string) => Speech = forRecentTexts((text) => new Speech(text, tokenise(text), HABITS));

const VERBS = wordSet(`suits suit sound seems looks work fine good great perfect best better ideal works sounds
  preferably ideally exactly precisely onwards onward til thru through whenever since cause though anyway total altogether`);

/** Whether the word could be what a number before it counts: "people" in "at 2 people", not "from" or "flying". */
export function couldBeCounted(word: string): boolean {
  return word >= "a" && !FUNCTION_WORDS.has(word) && !VERBS.has(word) && !word.endsWith("ing");
}
