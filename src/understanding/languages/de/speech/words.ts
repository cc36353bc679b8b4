// Tokens with numbers as digits. In a code, "einundzwanzig vierzig" is 21 and 40, and no sum of them.
import { Grammar } from "../../../kinds/grammar/parser.ts";
import type { Edge } from "../../../kinds/grammar/site.ts";
import type { Quantity } from "../../../kinds/quantities/numbers.ts";
import { symbolsOf, type Word } from "../../../speech/transcription.ts";
import { forRecentTexts } from "../../../text/tokens.ts";
import { startsWithDigit } from "../../../text/words.ts";
import { CARDINAL_RULES } from "../kinds/quantities/cardinals.ts";
import { ORDINAL_RULES } from "../kinds/quantities/ordinals.ts";
import { speechOf } from "../speech.ts";

let grammar: Grammar | undefined;

const isNumber = ({ category }: Edge): boolean => category === "quantity" || category === "nth";

export const words: (text: string) => Word[] = forRecentTexts((text) => {
  grammar ??= new Grammar([...CARDINAL_RULES, ...ORDINAL_RULES]);
  const speech = speechOf(text);
  const chart = grammar.parse(speech);
  const result: Word[] = [];
  for (let at = 0; at < speech.length; at++) {
    const token = speech.tokens[at];
    const { start, gap } = token;
    // "Zweimal die Sieben".
    const isArticle = token.word === "die" && speech.word(at - 1).endsWith("mal");
    const number = chart[at].filter(isNumber).sort((a, b) => b.end - a.end)[0];
    if (number) {
      const isOrdinal = number.category === "nth";
      const value = isOrdinal ? number.meaning : (number.meaning as Quantity).value;
      const { end } = speech.tokens[number.end - 1];
      const word = startsWithDigit(token.word) ? token.word : String(value);
      result.push({ word, text: text.slice(start, end), start, end, gap, isOrdinal });
      at = number.end - 1;
    } else if (startsWithDigit(token.word)) {
      // "22.03.1935" is three words.
      for (const { 0: word, index } of token.word.matchAll(/\d+/g)) {
        const from = start + index;
        result.push({ word, text: word, start: from, end: from + word.length, gap: token.word[index - 1] ?? gap });
      }
    } else if (token.text !== "." && !isArticle) result.push({ ...token, word: symbolsOf(token.word) || token.word });
  }
  return result;
});
