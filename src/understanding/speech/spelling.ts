// Letters and digits as people say them and recognisers write them.
import { BREAK } from "./grammar.ts";
import {
  isNumeral,
  type Piece,
  type SpokenVocabulary,
  type Transcription,
  UNKNOWN,
  type Word,
} from "./transcription.ts";

type Choice = readonly [symbols: string, form: string, literalWeight: number];

/** A homophone is read as a symbol only where nothing plainer fits. */
export const HOMOPHONE = 0.5;

/** "Sixty three" is often written "60 3", and "eleven" as a time. */
function numeralChoices({ word, gap }: Word, next: Word | undefined): Choice[] {
  const choices: Choice[] = [
    [word, "numeral", 1],
    ["", gap === ":" && word === "00" ? "no-minutes" : "no-numeral", 0],
  ];
  if (next && /[1-9]0$/.test(word)) choices.push([word.slice(0, -1), "tens", 0]);
  return choices;
}

function choicesOf(words: readonly Word[], at: number, vocabulary: SpokenVocabulary): Choice[] {
  const { word, text, gap } = words[at];
  if (isNumeral(word)) return numeralChoices(words[at], words[at + 1]);
  const each = (symbols = "", form: string, literalWeight: number) =>
    [...symbols].map((one): Choice => [one, form, literalWeight]);
  const named = [
    ...each(vocabulary.symbols.get(word), word.length === 1 ? "round" : "named", word.length === 1 ? HOMOPHONE : 1),
    ...each(vocabulary.homophones.get(word), "homophone", HOMOPHONE),
  ];
  if (word.length === 1) {
    const isEcho = words[at - 1]?.word.endsWith(word) || words[at + 1]?.word.startsWith(word);
    return [[word, "letter", 1], ["", isEcho ? "no-echo" : "no-letter", 0], ...named];
  }
  const isFiller = vocabulary.fillers.has(word);
  const isCommon = isFiller || vocabulary.carriers.has(word);
  const sort = named.length > 0 ? "known" : isCommon ? "common" : word.length > 3 ? "word" : `chunk${word.length}`;
  const isInCode = text === text.toUpperCase() || (at > 0 && gap === "") || words[at + 1]?.gap === "";
  const isChunk = sort.startsWith("chunk");
  return [
    ...named,
    [word, `${sort}-whole${isInCode ? "-capitals" : ""}`, isInCode ? 1 : isChunk ? 0.9 : word.length === 2 ? 0.2 : 0],
    [word[0], `${sort}-initial`, 0],
    ...(word.length === 2 ? [[word[1], `${sort}-final`, 0] as const] : []),
    [UNKNOWN, `${sort}-unknown`, 0],
    ["", `no-${sort}`, isFiller ? 1 : 0],
  ];
}

/** "T for Tommy". The example is heard better than the letter, so it decides. */
function examples(words: readonly Word[], from: number, own: readonly Choice[], vocabulary: SpokenVocabulary): Piece[] {
  return vocabulary.links.flatMap((link) => {
    const example = words[from + link.length + 1]?.word ?? "";
    if (!/^\p{L}{3}/u.test(example) || link.some((word, i) => words[from + 1 + i].word !== word)) return [];
    const agrees = own.some(([symbols, , literalWeight]) => literalWeight > 0 && symbols === example[0]);
    const form = agrees ? "example" : vocabulary.symbols.has(example) ? "other-named" : "other-example";
    return [{ from, to: from + link.length + 2, symbols: example[0], form, literalWeight: agrees ? 1 : 0 }];
  });
}

export function transcribeSpelling(text: string, vocabulary: SpokenVocabulary): Transcription {
  const units = vocabulary.words(text);
  const choices = units.map((_, at) => choicesOf(units, at, vocabulary));
  const pieces = units.flatMap(({ word }, from): Piece[] => {
    const longer = examples(units, from, choices[from], vocabulary);
    const phrase = vocabulary.phrases.get(`${word} ${units[from + 1]?.word}`);
    if (phrase) longer.push({ from, to: from + 2, symbols: phrase, form: "phrase", literalWeight: 1 });
    const times = vocabulary.repeats.get(word);
    for (const [symbols, , literalWeight] of (times && choices[from + 1]) || []) {
      if (!times || !symbols || literalWeight === 0) continue;
      longer.push({
        from,
        to: from + 2,
        symbols: symbols[0].repeat(times - 1) + symbols,
        form: "repeat",
        literalWeight,
      });
    }
    const hasLongerPiece = longer.some(({ literalWeight }) => literalWeight === 1);
    const own = choices[from].map(([symbols, form, literalWeight]) =>
      hasLongerPiece ? { symbols, form: "outdone", literalWeight: 0 } : { symbols, form, literalWeight },
    );
    return [...longer, ...own.map((choice) => ({ from, to: from + 1, ...choice }))];
  });
  return { units, pieces };
}

/** Whether most of the words are letters, or stand for them. */
export function isSpelt(text: string, vocabulary: SpokenVocabulary): boolean {
  if ((text.match(/[^\s,.-]+/g) ?? []).length < 3) return false;
  const words = withoutCarriers(vocabulary.words(text), vocabulary);
  const letters = words.filter(
    ({ word, text }) => /^(?:.|\p{Ll}.|.\p{Lu})$/u.test(text) || vocabulary.symbols.has(word),
  );
  // Two short words make no spelling: "to mr patel".
  const hasLetter = letters.length > 2 || letters.some(({ word }) => word.length !== 2);
  if (words.length >= 3 && letters.length >= words.length / 2 && hasLetter) return true;
  return words.length >= 3 && transcribeSpelling(text, vocabulary).pieces.some(({ form }) => form === "example");
}

/** Whether the text is hardly more than numbers, and letters or months, as all or part of a code or a date would be. */
export function isBare(text: string, vocabulary: SpokenVocabulary, isDate: boolean): boolean {
  const { symbols, homophones, months, dateFillers } = vocabulary;
  const words = withoutCarriers(vocabulary.words(text), vocabulary).filter(({ word }) => !dateFillers.has(word));
  const isOwn = (word: string) => (isDate ? months.has(word) : word.length === 1 || symbols.has(word));
  if (!isDate && words.some(({ word }) => months.has(word) && !symbols.has(word))) return false;
  const clear = words.filter(({ word }) => isNumeral(word) || isOwn(word));
  const likely = words.filter(({ word }) => (word.length === 2 && !isDate) || homophones.has(word));
  return (
    clear.length > 0 && new Set([...clear, ...likely]).size > words.length * 0.6 && clear.length >= words.length / 2
  );
}

function withoutCarriers(words: readonly Word[], { carriers, fillers }: SpokenVocabulary): readonly Word[] {
  const counts = ({ word }: Word) => !carriers.has(word) && !fillers.has(word);
  return words.slice(Math.max(0, words.findIndex(counts)), words.findLastIndex(counts) + 1);
}

/** The prefix of the forms for a word that was so misheard that only its rough length is evidence. */
export const GARBLED = "garbled";

/** Words that were said whole, as the letters that the recogniser gave them. */
export function transcribeWords(text: string, vocabulary: SpokenVocabulary): Transcription {
  const units = withoutCarriers(vocabulary.words(text), vocabulary);
  const pieces = units.flatMap(({ word, text }, from): Piece[] => {
    const sort = text === text.toLowerCase() ? "small" : "capital";
    const lead = from === 0 ? "" : BREAK;
    const garbled = [-1, 0, 1].map((more) => lead + UNKNOWN.repeat(Math.max(2, word.length) + more));
    return [
      { from, to: from + 1, symbols: lead + word, form: sort, literalWeight: 1 },
      ...garbled.map((symbols) => ({ from, to: from + 1, symbols, form: `${GARBLED}-${sort}`, literalWeight: 0 })),
      {
        from,
        to: from + 1,
        symbols: "",
        form: `no-${vocabulary.fillers.has(word) ? "filler" : sort}`,
        literalWeight: 0,
      },
    ];
  });
  return { units, pieces };
}
