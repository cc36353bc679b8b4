import { type Habits, Speech } from "../../text/speech.ts";
import { forRecentTexts } from "../../text/tokens.ts";
import { forEachWord, oneSlipApart, wordSet } from "../../text/words.ts";
import { FUNCTION_WORDS, isListed, kindOfWord } from "./dictionary.ts";
import { tokenise } from "./tokens.ts";

const FILLER = /^(?:[äö]+h+m*|ae+hm*|e+hm+|a+h+|h+m+)$/;
/** "So." is left out, since it more often ends a sentence than it means Sunday. */
const ABBREVIATIONS = wordSet(`jan jän feb febr mär mrz apr jun jul aug sep sept okt nov dez mo di mi do fr sa
  hr dr prof st std min sek ca mio mrd tsd pers nr hl vorm nachm d`);
/** Words that are often mistyped, and too long to be one slip from a name. */
const CALENDAR_WORDS = [
  ...wordSet(`dienstag mittwoch donnerstag samstag februar september oktober november dezember übermorgen
    vorgestern vormittag nachmittag mitternacht viertel silvester`),
];

const HABITS: Habits = {
  dangling: wordSet("von vom nach bis um am an in im für mit und oder zum zur ab"),
  isAbbreviation: (word) => ABBREVIATIONS.has(word),
  // "Hm?" asks for a repeat.
  isFiller: (tokens, at) => FILLER.test(tokens[at].word) && !(tokens.length === 1 && tokens[at].mark === "?"),
  respell: forEachWord((word) => {
    if (word.length < 6 || isListed(word) || /(?:s|el|en)$/.test(word)) return word;
    return CALENDAR_WORDS.find((each) => each[0] === word[0] && oneSlipApart(word, each)) ?? word;
  }),
};

export const speechOf: (text: string) => Speech = forRecentTexts((text) => new Speech(text, tokenise(text), HABITS));

/** The dictionary has these as other words than nouns too. */
const MEASURES = wordSet("prozent grad euro leute leuten personen tage tagen stunden minuten wochen jahre jahren");

/** Whether the word at that place could be what a number before it counts. German verbs often follow a time. */
export function couldBeCounted(speech: Speech, at: number): boolean {
  const word = speech.joined(at);
  if (word === "%") return true;
  if (word < "a" || FUNCTION_WORDS.has(word)) return false;
  return speech.isCapitalised(at) || kindOfWord(word) !== "other" || MEASURES.has(word);
}
